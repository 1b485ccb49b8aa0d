"""How an answer comes about, in lines that a porter can follow beside a trace of the port."""

from collections.abc import Iterator

import msgspec

from roms.hanafuda.deck import KINDS, Kind, cards_in
from roms.kabu import engine as kabu
from roms.kabu.engine.hands import OPENINGS, dealer_special, total, values
from roms.kabu.engine.records import record_of
from roms.kit.questions import ComQuestion, YearQuestion
from roms.koikoi.com import regular
from roms.koikoi.com.position import placings, standing_on_stopping
from roms.koikoi.engine import Game, Round, Step
from roms.koikoi.engine.scoring import Held


def explain_pile(pile: int, whose: str = "The") -> Iterator[str]:
    kinds = {kind: [card for card in cards_in(pile) if KINDS[card] == kind] for kind in Kind}
    parts = [f"{kind.name.lower()}s {cards}" for kind, cards in kinds.items() if cards]
    yield f"{whose} pile: {', '.join(parts) or 'empty'}."


def explain_round(finished: Round) -> Iterator[str]:
    assert finished.result
    if not finished.moves:
        yield "The hands decide the round as they are dealt, with no move."
        return
    round = Round(finished.rules, finished.deal, finished.condition)
    for number, move in enumerate(finished.moves, 1):
        seat, told, held = round.seat, len(round.steps), round.yaku(round.seat)
        round.play(move)
        events = [text for step in round.steps[told:] if (text := _event(step))]
        if round.card is not None:
            events.append(f"{round.card} matches {round.matches(round.card)}, so a take is due")
        elif round.yaku(seat) != held or round.phase == "offer":
            events.append(f"holds {_yaku(round.yaku(seat))}")
            if round.result is None and move != "koikoi":
                events.append("an offer" if round.phase == "offer" else "no offer")
        yield f"move {number:>2}, seat {seat}, {move + ':':<9}{'; '.join(events)}".rstrip()
    seat = round.steps[-1].seat
    if round.steps[-1].kind != "stop":
        yield "Both hands are empty, and nobody has stopped."
        return
    held = round.yaku(seat)
    bonuses = round.scorer.bonuses(sum(held.values()), round.calls[seat], round.calls[1 - seat])
    steps = "".join(f", {b} ({b.reason})" for b in bonuses)
    how = "stops" if round.moves[-1] == "stop" else "has an offer and an empty hand, so stops"
    yield from explain_pile(round.piles[seat], f"Seat {seat}'s")
    yield f"Seat {seat} {how}: the sum is {sum(held.values())}{steps}; it wins {finished.result.points}."


def explain_game(game: Game) -> Iterator[str]:
    for number, round in enumerate(game.rounds, 1):
        assert round.result
        deal, result = round.deal, round.result
        outcome = "no winner" if result.winner is None else f"seat {result.winner}, {_yaku(result.yaku)}"
        yield f"rounds[{number - 1}]: seat {deal.dealer} deals the field {list(deal.field)}; {outcome}"


def explain_com(question: ComQuestion) -> Iterator[str]:
    view = question.view()
    judge = regular.Judge(view, regular.WEIGHTS)
    if view.phase == "offer":
        yield from _explain_offer(judge)
        return
    own, other = (
        judge.promise(view.seat, judge.mine, judge.theirs),
        judge.promise(1 - view.seat, judge.theirs, judge.mine),
    )
    yield f"As it stands, Com's pile promises {own} and the other seat's {other}."
    for placing in placings(view):
        lead, prospects = judge.after(placing)
        working = f"lead {lead}, prospects {prospects}, score {judge.score(placing)}"
        yield f"{placing.move}, taking {cards_in(placing.taken)}: {working}"


def _explain_offer(judge: regular.Judge) -> Iterator[str]:
    view = judge.view
    result, standing = view.stopping_result(view.seat), standing_on_stopping(view)
    yield f"Com holds {_yaku(result.yaku)}, so stopping wins {result.points}."
    yield f"With that win counted, the totals are {list(standing.totals)} and the wins {list(standing.wins)}."
    choice = "calls koi-koi" if judge.plays_on() else "stops"
    if weighing := judge.weighing():
        mine, theirs = judge.mine.bit_count(), judge.theirs.bit_count()
        yield f"|mine| is {mine}, |theirs| {theirs} and |hand| {len(view.hand)}."
        yield f"behind is {weighing.behind}, prospects {weighing.prospects} and threat {weighing.threat}."
        yield f"Step 3 decides: hope is {weighing.hope} and fear {weighing.fear}, so Com {choice}."
    elif standing.over:
        outcome = "drawn" if standing.winner is None else f"won by seat {standing.winner}"
        yield f"Step 1 decides: the game would be over, {outcome}, so Com {choice}."
    else:
        yield f"Step 2 decides: this is the yaku game, so Com {choice}."


def explain_deal(finished: kabu.Deal) -> Iterator[str]:
    deal = kabu.Deal(finished.rules, finished.dealer, finished.points, finished.stock)
    yield f"Cards are given by value. The columns start with {list(values(deal.stock[: len(deal.columns)]))}."
    for number, move in enumerate(finished.moves, 1):
        seat, told = deal.seat, len(deal.steps)
        deal.play(move)
        events = [text for place in range(told, len(deal.steps)) if (text := _deal_event(deal, place))]
        yield f"move {number:>2}, seat {seat}, {move + ':':<12}{'; '.join(events)}".rstrip()
    for place, (column, paid) in enumerate(zip(deal.columns, deal.paid, strict=True)):
        yield (
            f"Column {place} has {_hand(values(column.cards))}. "
            f"Seat {column.backer} stakes {column.stake} at odds {column.pays} and gets {paid}."
        )


def explain_year(question: YearQuestion) -> Iterator[str]:
    year = question.played()
    for draw in year.draws:
        yield f"The draw for the dealer gives the seats {list(draw)} the cards {list(draw.values())}."
    for place, deal in enumerate(year.deals):
        yield f"deals[{place}], as a record to replay: {msgspec.json.encode(record_of(deal)).decode()}"


def _deal_event(deal: kabu.Deal, place: int) -> str:
    step = deal.steps[place]
    if step.kind == "take":
        hand = values(deal.dealer_cards)[: sum(before.kind == "take" for before in deal.steps[: place + 1])]
        special = dealer_special(deal.rules, hand)
        if not special and hand[::-1] in OPENINGS:
            return f"the dealer has {_hand(hand)}: a 1 and then a {hand[1]} is not special under these rules"
        return f"the dealer has {_hand(hand)}{f': {special}' if special else ''}"
    column = deal.columns[step.column]
    if step.kind in ("hole", "draw"):
        return f"column {step.column} has {_hand(values(column.cards)[: 2 + (step.kind == 'draw')])}"
    if step.kind == "settle":
        return f"column {step.column} settles at {column.pays}"
    return f"column {step.column} stands" if step.kind == "stand" else ""


def _hand(worth: tuple[int, ...]) -> str:
    return f"{list(worth)} = {total(worth)}"


def _event(step: Step) -> str:
    if step.kind == "settle":
        return f"{step.card} takes {list(step.taken)}" if step.taken else f"{step.card} stays"
    return f"draws {step.card}" if step.kind == "draw" else ""


def _yaku(held: Held) -> str:
    return ", ".join(f"{name} {points}" for name, points in held.items()) or "no yaku"
