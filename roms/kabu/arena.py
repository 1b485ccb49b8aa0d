"""Oicho-Kabu's side of `handheld arena`. A match is a year, and a round is a deal."""

from collections.abc import Callable
from functools import partial

import msgspec

from handheld.arena.contest import Contest, Match, Player
from handheld.errors import UserError
from roms.kabu.com.players import careful, daring, random
from roms.kabu.engine import RULE_SETS, Options, Rules, View, Year, rules_for
from roms.kabu.engine.rules import SEATS, START_POINTS

PLAYERS: dict[str, Player[View]] = {"careful": careful, "daring": daring, "random": random}
GAMES = {"year": Options(), "dealer-ties": Options(ties_to_dealer=True)}


def contest(rules: str | None, game: str | None) -> Contest[View]:
    name = next((name for name in RULE_SETS if rules in (None, name)), None)
    if name is None:
        raise UserError(f"no rule set is called {rules!r}: choose from {', '.join(RULE_SETS)}")
    if game not in (None, *GAMES):
        raise UserError(f"no game is called {game!r}: choose from {', '.join(GAMES)}")
    return Contest(SEATS, PLAYERS, partial(play, rules_for(name, GAMES[game or "year"])), describe)


def play(rules: Rules, seed: int, ask: Callable[[View], str]) -> Match:
    year = Year(rules, seed)
    while not year.over:
        deal = year.next_deal()
        while deal.result is None:
            deal.play(ask(year.view()))
    winner = year.winners[0] if len(year.winners) == 1 else None
    return Match(winner, [held - START_POINTS for held in year.points], len(year.deals))


def describe(view: View) -> dict[str, object]:
    fields: dict[str, object] = msgspec.to_builtins(view)
    return fields | {"rules": view.rules.name, "options": msgspec.to_builtins(view.rules.options)}
