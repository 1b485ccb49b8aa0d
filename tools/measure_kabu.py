"""Measure how Oicho-Kabu's opponents differ, how long they take, and how well the hint foretells."""

from collections import defaultdict
from random import Random
from statistics import fmean
from time import thread_time

from roms.kabu.com.coach import stand_or_draw
from roms.kabu.com.players import careful, daring
from roms.kabu.engine import RULE_SETS, Year
from roms.kabu.engine.deal import DRAW
from roms.kabu.engine.hands import total, values

YEARS = 500
TEMPERS = {"careful": careful, "daring": daring}
Samples = dict[str, list[float]]


def play_deal(year: Year, names: list[str], chance: Random, samples: Samples) -> None:
    deal, chosen = year.next_deal(), []
    while deal.result is None:
        view, name = year.view(), names[deal.seat]
        start = thread_time()
        move = TEMPERS[name](view, chance.getrandbits(32))
        samples["move ms"].append(1000 * (thread_time() - start))
        deal.play(move)
        if view.phase == "claim":
            samples[f"{name}: stake"].append(int(move.split()[-1]))
        elif view.column is not None:
            stand, draw = stand_or_draw(view).choice
            samples["hint: wins foretold"].append((draw if move == DRAW else stand).win)
            chosen.append(view.column)
            if (held := total(values(view.columns[view.column].cards))) in (5, 6):
                samples[f"{name}: draws on {held}"].append(move == DRAW)
    for place in chosen:
        samples["hint: wins seen"].append((deal.columns[place].pays or 0) > 0)


def main() -> None:
    for rules in RULE_SETS.values():
        samples: Samples = defaultdict(list)
        chance = Random(1)
        for seed in range(YEARS):
            year, names = Year(rules, seed), [list(TEMPERS)[seed % 2], *TEMPERS]
            while not year.over:
                play_deal(year, names, chance, samples)
        print(f"{rules.name}: the slowest move took {max(samples.pop('move ms')):.1f} ms of processor time")
        for label, found in sorted(samples.items()):
            print(f"  {label:<22}{fmean(found):6.3f} of {len(found)}")


if __name__ == "__main__":
    main()
