"""Whole games of Koi-Koi, and the moves of the portable Com."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from roms.hanafuda.chance import Chance
from roms.kit.questions import ComQuestion, GameQuestion, com_question, game_answer
from roms.kit.vectors.case import Case, any_terms, traits_of_terms, true_of, varied
from roms.kit.vectors.explanations import explain_com, explain_game
from roms.kit.vectors.rounds import play_out
from roms.koikoi.com import baselines, regular
from roms.koikoi.engine import FORMATS, Format, Game
from roms.koikoi.engine.round import KOIKOI, STOP

# By default 30. A game of 200 is long, and the ends of the other two are rare.
GAMES_TRIED = {"200": 24, "tug": 60, "study": 120}
COM_GAMES = 40
FARTHEST_SHIFT = 90  # of a total, to bring an offer to the edge


def game_cases(rules: str) -> Iterator[Case]:
    for format in _formats(rules):
        for case, _ in varied(_games(format), each=6):
            yield case


def com_cases(rules: str) -> Iterator[Case]:
    for question, traits in varied(_positions(rules), each=60):
        yield Case(question, question.answer(), frozenset(traits), partial(explain_com, question))


def _formats(rules: str) -> list[Format]:
    return [format for format in FORMATS.values() if format.rules == rules]


def _games(format: Format) -> Iterator[tuple[Case, set[str]]]:
    chance = Chance(4)
    for _ in range(GAMES_TRIED.get(format.name, 30)):
        terms = any_terms(format.rules, chance, conditions=False)
        game = Game(format.name, chance.next(), terms.rules_in_force().options)
        while not game.standing.over:
            play_out(game.next_round(), chance, (-1, -1))
        moves = [round.moves for round in game.rounds]
        question = GameQuestion(**asdict(terms), format=format.name, seed=game.seed, moves=moves)
        expect = game_answer(game)
        traits = _traits_of_game(game, expect["rounds"])
        yield (
            Case(question, expect, frozenset(traits | traits_of_terms(terms)), partial(explain_game, game)),
            traits,
        )


def _traits_of_game(game: Game, rounds: list[dict[str, Any]]) -> set[str]:
    format, standing = game.format, game.standing
    totals = {total for round in rounds for total in round["totals"]}
    return {f"the game {format.name}"} | true_of(
        {
            "a second spin": len(game.spins) > 1,
            "a drawn game": standing.winner is None,
            "a round with no winner": any(round["winner"] is None for round in rounds),
            "a lucky hand": any(not round.moves for round in game.rounds),
            "an end before the last round": standing.played < format.rounds,
            "a total of exactly 0 at the end": format.start and 0 in standing.totals,
            "a total below 0": min(standing.totals) < 0,
            "a total of exactly the goal": format.goal and format.goal in totals,
            "a winner with the lower total": standing.winner is not None
            and standing.totals[standing.winner] < max(standing.totals),
            **{f"a total of exactly {start}": start in totals for start, _ in format.minimums[1:]},
        }
    )


def _positions(rules: str) -> Iterator[tuple[ComQuestion, set[str]]]:
    """Greedy plays the games, since it is quick, but calls koi-koi half the time."""
    chance = Chance(5)
    for number in range(COM_GAMES):
        format = _formats(rules)[number % len(_formats(rules))]
        terms = any_terms(rules, chance, conditions=False)
        game = Game(format.name, chance.next(), terms.rules_in_force().options)
        while not game.standing.over:
            round = game.next_round()
            while round.result is None:
                view = game.view()
                if round.phase == "offer" or (len(view.legal) > 1 and chance.below(8) == 0):
                    question = com_question(view)
                    last = {f"the last round of {format.name}": len(game.rounds) == format.rounds}
                    kind = {f"the phase {view.phase}", f"{view.phase} in the game {format.name}"}
                    yield question, traits_of_terms(question) | kind | true_of(last)
                    if round.phase == "offer":
                        yield from _at_the_edge(question)
                round.play(
                    chance.pick((KOIKOI, STOP)) if round.phase == "offer" else baselines.greedy(view, 0)
                )


def _at_the_edge(offer: ComQuestion) -> Iterator[tuple[ComQuestion, set[str]]]:
    """The offer with other totals, on which hope equals fear or is 1 more: any slip then changes the move."""
    format, weighing = FORMATS[offer.format], _weighing(offer)
    if weighing is None or format.goal or not offer.played:
        return
    for margin, name in enumerate(("hope equal to fear", "hope 1 above fear")):
        shift, totals = margin + weighing.fear - weighing.hope, list(offer.totals)
        gainer = offer.seat if shift < 0 else 1 - offer.seat
        paid = abs(shift) // 2 if format.start else 0
        totals[gainer] += paid if format.start else abs(shift)
        totals[1 - gainer] -= paid
        if abs(shift) > FARTHEST_SHIFT or min(totals) < bool(format.start) or not offer.wins[gainer]:
            continue
        moved = replace(offer, totals=(totals[0], totals[1]))
        if (edge := _weighing(moved)) and edge.hope - edge.fear == margin:
            yield moved, {name} | true_of({"prospects below 0 at an offer": edge.prospects < 0})


def _weighing(offer: ComQuestion) -> regular.Weighing | None:
    return regular.Judge(offer.view(), regular.WEIGHTS).weighing()
