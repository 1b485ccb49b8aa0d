"""How an answer comes about, in lines that a porter can follow beside a trace of the port."""

from collections.abc import Iterator

from roms.hanafuda.deck import KINDS, Kind, cards_in
from roms.kabu import engine as kabu
from roms.kabu.engine.hands import dealer_special, total, values
from roms.kit.questions import ComQuestion
from roms.koikoi.com import regular
from roms.koikoi.com.position import placings
from roms.koikoi.engine import Game, Round, Step
from roms.koikoi.engine.scoring import Held


def tell_pile(pile: int, whose: str = "The") -> Iterator[str]:
    kinds = {kind: [card for card in cards_in(pile) if KINDS[card] == kind] for kind in Kind}
    parts = [f"{kind.name.lower()}s {cards}" for kind, cards in kinds.items() if cards]
    yield f"{whose} pile: {', '.join(parts) or 'empty'}."


def tell_round(finished: Round) -> Iterator[str]:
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
    steps = "".join(f", {f'+{b.add}' if b.add else f'x{b.times}'} ({b.reason})" for b in bonuses)
    how = "stops" if round.moves[-1] == "stop" else "has an offer and an empty hand, so stops"
    yield from tell_pile(round.piles[seat], f"Seat {seat}'s")
    yield f"Seat {seat} {how}: the sum is {sum(held.values())}{steps}; it wins {finished.result.points}."


def tell_game(game: Game) -> Iterator[str]:
    for number, round in enumerate(game.rounds, 1):
        assert round.result
        deal, result = round.deal, round.result
        outcome = "no winner" if result.winner is None else f"seat {result.winner}, {_yaku(result.yaku)}"
        yield f"rounds[{number - 1}]: seat {deal.dealer} deals the field {list(deal.field)}; {outcome}"


def tell_placings(question: ComQuestion) -> Iterator[str]:
    view = question.view()
    for placing in placings(view) if view.phase != "offer" else ():
        score = regular.Judge(view, regular.WEIGHTS).score(placing)
        yield f"{placing.move}, taking {cards_in(placing.taken)}, scores {score}"


def tell_deal(deal: kabu.Deal) -> Iterator[str]:
    hand = values(deal.dealer_cards)
    special = dealer_special(deal.rules, hand)
    yield f"The dealer has the cards {deal.dealer_cards}, worth {list(hand)}: {special or total(hand)}."
    for place, (column, paid) in enumerate(zip(deal.columns, deal.paid, strict=True)):
        worth = values(column.cards)
        yield (
            f"Column {place} has {list(column.cards)}, worth {list(worth)}: {total(worth)}. "
            f"Seat {column.backer} stakes {column.stake} at odds {column.pays} and gets {paid}."
        )


def _event(step: Step) -> str:
    if step.kind == "settle":
        return f"{step.card} takes {list(step.taken)}" if step.taken else f"{step.card} stays"
    return f"draws {step.card}" if step.kind == "draw" else ""


def _yaku(held: Held) -> str:
    return ", ".join(f"{name} {points}" for name, points in held.items()) or "no yaku"
