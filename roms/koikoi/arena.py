"""Koi-Koi's side of `handheld arena`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict

from handheld.arena.contest import Contest, Match, Player
from handheld.errors import UserError
from roms.hanafuda.deck import cards_in
from roms.koikoi.com import LEVELS, baselines, choose
from roms.koikoi.engine import FORMATS, RULE_SETS, Game, View

PLAYERS: dict[str, Player[View]] = {
    **{level: partial(choose, level) for level in LEVELS},
    "random": baselines.random,
    "greedy": baselines.greedy,
}


def contest(rules: str | None, game: str | None) -> Contest[View]:
    if rules not in (None, *RULE_SETS):
        raise UserError(f"no rule set is called {rules!r}: choose from {', '.join(RULE_SETS)}")
    games = [name for name, format in FORMATS.items() if rules in (None, format.rules)]
    if game not in (None, *games):
        under = f" under {rules}" if rules else ""
        raise UserError(f"no game{under} is called {game!r}: choose from {', '.join(games)}")
    return Contest(2, PLAYERS, partial(play, game or games[0]), describe)


def play(format: str, seed: int, ask: Callable[[View], str]) -> Match:
    game, points = Game(format, seed), 0
    while not game.standing.over:
        round = game.next_round()
        while round.result is None:
            round.play(ask(game.view()))
        points += -round.result.points if round.result.winner else round.result.points
    return Match(game.standing.winner, (points, -points), len(game.rounds))


def describe(view: View) -> dict[str, object]:
    return {
        "legal": view.legal,
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": view.hand,
        "field": cards_in(view.field),
        "piles": [cards_in(pile) for pile in view.piles],
        "calls": view.calls,
        "totals": view.standing.totals,
        "wins": view.standing.wins,
        "round": view.standing.played + 1,
        "game": view.standing.format.name,
        "rules": view.rules.name,
        "options": asdict(view.rules.options),
        "minimum": view.condition.minimum,
        "required": view.condition.required,
        "card": view.card,
        "history": {"field": sorted(view.first_field), "turns": _turns(view)},
    }


def _turns(view: View) -> list[dict[str, object]]:
    """The round's turns. In the one under way, what has not happened yet is None."""
    turns: list[dict[str, object]] = []
    for step in view.steps:
        if step.kind == "lay":
            to_come = dict.fromkeys(("laid_took", "drawn", "drawn_took", "call"))
            turns.append({"seat": step.seat, "laid": step.card, **to_come})
        elif step.kind == "draw":
            turns[-1]["drawn"] = step.card
        elif step.kind == "settle":
            turns[-1]["laid_took" if turns[-1]["drawn"] is None else "drawn_took"] = step.taken
        else:
            turns[-1]["call"] = step.kind
    return turns
