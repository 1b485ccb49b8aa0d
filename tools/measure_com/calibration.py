"""The stated chance of winning the game, against how games of self-play end.

Thousands of games are played in step, by the net with no search, since master's own would take hours.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from roms.koikoi.com.batch import Ints, dealt, ints
from roms.koikoi.com.clues import after_laying
from roms.koikoi.com.endings import CERTAIN
from roms.koikoi.com.knowledge import odds_under, prospects_of, seat_of
from roms.koikoi.com.outlook import Seat
from roms.koikoi.com.stakes import SURE, mirrored
from roms.koikoi.engine import FORMATS, Condition, Game, Result
from roms.koikoi.engine.house_values import HOUSE_GAMES
from tools.measure_com.houses import drawn_houses

TENTHS = 10
LEAST_GAMES = 100  # a tenth that fewer games reach is left out


def measure(size: int, seed: int) -> None:
    print(
        "game       outcome less stated chance, in points, for each tenth        worst   its standard error"
    )
    for name, format in FORMATS.items():
        count = size // 2 if format.goal else size
        _compare(name, [Game(name, seed * size + number) for number in range(count)])
    for place, (base, house) in enumerate(drawn_houses(seed), 1):
        games = [Game(HOUSE_GAMES[base], seed * size + number, house=house) for number in range(size // 2)]
        _compare(f"house {place}", games)


def _compare(name: str, games: list[Game]) -> None:
    # By game, seat and tenth: how many statements, and their sum.
    said, summed = np.zeros((2, len(games), 2, TENTHS))
    while going := [number for number, game in enumerate(games) if not game.standing.over]:
        for condition, numbers in _dealt(games, going).items():
            for which, seats, chances in _play([games[number] for number in numbers], condition):
                cells = ints(numbers)[which], seats, np.minimum(chances * TENTHS, TENTHS - 1).astype(int)
                said[cells] += 1
                summed[cells] += chances
    won = np.array([[game.standing.winner == seat for seat in (0, 1)] for game in games])
    errors, totals = (said * won[:, :, None] - summed).sum(axis=1), np.maximum(said.sum(axis=(0, 1)), 1)
    is_met = said.any(axis=1).sum(axis=0) >= LEAST_GAMES
    gaps, spread = (
        100 * errors.sum(axis=0) / totals * is_met,
        100 * errors.std(axis=0) * len(games) ** 0.5 / totals,
    )
    worst = np.abs(gaps).argmax()
    row = " ".join(f"{gap:+5.1f}" if met else "    -" for gap, met in zip(gaps, is_met, strict=True))
    print(f"{name:<10}{row}   {abs(gaps[worst]):5.1f}   {spread[worst]:.1f}", flush=True)


def _dealt(games: list[Game], going: list[int]) -> dict[Condition, list[int]]:
    """Deal each game's next round, and group those that are to be played by the dealer's condition."""
    groups = defaultdict(list)
    for number in going:
        round = games[number].next_round()
        if round.result is None:
            minimum, dealer = round.condition.minimum, round.deal.dealer
            groups[Condition((minimum[dealer], minimum[1 - dealer]), round.condition.required)].append(number)
    return groups


def _play(games: list[Game], condition: Condition) -> list[tuple[Ints, Ints, NDArray[np.float64]]]:
    """Play each game's round. Returns, by turn, which games stated a chance, for which seat, and what."""
    views, deals = [game.view() for game in games], [game.round.deal for game in games]
    stakes = np.concatenate([seat_of(view, view.seat).stakes for view in views])
    prospects, dealers = (
        np.array([prospects_of(view) for view in views]),
        ints([deal.dealer for deal in deals]),
    )
    wins, rules = (prospects[:, 0], prospects[:, 1, ::-1]), games[0].rules
    seats = [
        Seat(odds_under(rules).net, rules, condition, each, not at)
        for at, each in enumerate((stakes, mirrored(stakes)))
    ]
    hand, waiting, field = (
        (1 << ints(cards)).sum(axis=1)
        for cards in zip(
            *((deal.hands[deal.dealer], deal.hands[1 - deal.dealer], deal.field) for deal in deals),
            strict=True,
        )
    )
    given, stock = np.zeros_like(hand), ints([deal.stock for deal in deals])
    positions = dealt(hand, field)._replace(stakes=np.arange(len(games)))
    points, statements = np.full(len(games), seats[0].points_on_running_out), []
    for turn in range(2 * rules.hand_size):
        seat, which = seats[turn % 2], positions.stakes
        if not len(which):
            break
        laid, best, chances = seat.best_lays(positions)
        statements.append(
            (
                which,
                dealers[which] ^ turn % 2,
                (chances * wins[turn % 2][which]).sum(axis=1) / (CERTAIN * SURE),
            )
        )
        clues = after_laying(given, positions.field, laid.card[best])
        end, best = seat.draw(laid.positions, best, stock[which, turn])
        goes_on = end.goes_on[best]
        points[which[~goes_on]] = end.points[best[~goes_on]] * (-1 if turn % 2 else 1)
        ended = end.positions.pick(best[goes_on])
        positions, waiting, given = ended.turned(waiting[goes_on], clues[goes_on]), ended.hand, ended.clues
    for game, won in zip(games, points.tolist(), strict=True):
        game.round.result = Result(game.round.deal.dealer ^ (won < 0) if won else None, abs(won), {})
    return statements
