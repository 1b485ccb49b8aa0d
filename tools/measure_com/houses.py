"""The levels against each other, in six-round matches under ten houses that are drawn at random."""

import msgspec
import numpy as np
from msgspec.structs import replace

from handheld.arena.contest import Terms
from handheld.arena.figures import figures
from handheld.arena.jobs import Plan, play_sets
from roms.koikoi.engine import House
from roms.koikoi.engine.rules import RuleSetName
from tools.train_com.houses import random_house

BASES: tuple[RuleSetName, ...] = ("classic", "modern") * 5
PAIRS = (("master", "regular"), ("master", "expert"), ("expert", "regular"), ("regular", "novice"))
ROUNDS, JOBS = 6, 2


def drawn_houses(seed: int) -> list[tuple[RuleSetName, House]]:
    random = np.random.default_rng(seed)
    return [(base, replace(random_house(base, random), rounds=ROUNDS)) for base in BASES]


def measure(size: int, seed: int) -> None:
    """`size` is the number of matches in each house."""
    houses = drawn_houses(seed)
    for pair in PAIRS:
        plans = [
            Plan(Terms("koikoi", base, None, msgspec.to_builtins(house)), pair, seed + number, 10)
            for number, (base, house) in enumerate(houses)
        ]
        sets = [list(play_sets(plan, size // 2, JOBS)) for plan in plans]
        total, _ = figures(each for played in sets for each in played)
        by_house = " ".join(f"{figures(played)[0].win_rate:.0%}" for played in sets)
        print(
            f"{pair[0]} against {pair[1]}: {total.matches} matches, won {total.win_rate:.1%} "
            f"± {100 * (total.win_rate_se or 0):.1f}, lost {total.loss_rate:.1%}; by house {by_house}",
            flush=True,
        )
