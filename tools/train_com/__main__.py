"""Train Com's value net from nothing by self-play, and write the weights that expert and master read.

uv run --group train python -m tools.train_com --minutes 45
"""

from argparse import ArgumentParser
from pathlib import Path
from time import monotonic

import numpy as np
import torch

from roms.koikoi.com.net import WEIGHTS
from roms.koikoi.com.stakes import Odds
from roms.koikoi.engine import CLASSIC, MODERN, STUDY
from tools.train_com.export import export
from tools.train_com.model import TABLES, Model, frozen, layers, logits, new_model, table
from tools.train_com.selfplay import Casino, Lessons

# Between two spells of learning: this many settings of each rule set, of this many rounds each.
SETTINGS = {STUDY: 6, CLASSIC: 6, MODERN: 2}
ROUNDS = 768
BATCH = 4096
RATES = (0.02, 0.03, 0.003)  # for the hidden layers, the tables and the rest
DECAY = 0.02
VALUE_WEIGHT = 1.5  # of the error in the value, beside the cross-entropy of the endings
AVERAGING = 0.015  # how fast the net that plays follows the net that learns
RESTAKE_EVERY = 40


class Learner:
    def __init__(self, model: Model) -> None:
        self.average = model
        self._model = {name: values.clone().requires_grad_() for name, values in model.items()}
        weights, biases = zip(*layers(self._model), strict=True)
        rest = [{"params": [self._model[name] for name in TABLES]}, {"params": [weights[-1], *biases]}]
        self._optimisers = (
            torch.optim.Muon(weights[:-1], weight_decay=DECAY, momentum=0.9),
            torch.optim.AdamW(rest, weight_decay=DECAY, betas=(0.9, 0.99), fused=True),
        )

    def learn(self, lessons: Lessons, pace: float) -> float:
        """One pass over the lessons at this share of the full rates. Returns the mean loss."""
        groups = [group for optimiser in self._optimisers for group in optimiser.param_groups]
        for group, rate in zip(groups, RATES, strict=True):
            group["lr"] = rate * pace
        columns, losses = [torch.from_numpy(column) for column in lessons], []
        for batch in torch.randperm(len(lessons.rows)).split(BATCH)[:-1]:
            rows, stakes_read, stakes, chances = (column.index_select(0, batch) for column in columns)
            guess = logits(table(self._model), layers(self._model), rows, stakes_read).log_softmax(dim=1)
            value_error = ((guess.exp() - chances) * stakes).sum(dim=1).square().mean()
            loss = VALUE_WEIGHT * value_error - (guess * chances).sum() / BATCH
            loss.backward()
            for optimiser in self._optimisers:
                optimiser.step()
                optimiser.zero_grad()
            for name, values in self.average.items():
                values.lerp_(self._model[name].detach(), AVERAGING)
            losses.append(loss.item())
        return sum(losses) / len(losses)


def self_play(casinos: list[Casino], model: Model, rounds: int) -> Lessons:
    net = frozen(model)
    parts = [
        part for casino in casinos for _ in range(SETTINGS[casino.rules]) for part in casino.play(net, rounds)
    ]
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=45, help="how long to train (default: 45)")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the weights file (default: Com's own)")
    parser.add_argument("--checkpoint", type=Path, help="keep the unrounded model here, and go on from it")
    parser.add_argument("--pace", type=float, default=1, help="the first share of the full learning rates")
    args = parser.parse_args()

    torch.set_num_threads(1)
    random = np.random.default_rng()
    casinos = [Casino(rules, random) for rules in SETTINGS]
    resumed = args.checkpoint and args.checkpoint.exists()
    learner = Learner(torch.load(args.checkpoint) if resumed else new_model())
    start, spells = monotonic(), 0
    while (done := (monotonic() - start) / (60 * args.minutes)) < 1:
        spells += 1
        pace = args.pace * min(spells / 3, 1 - done)
        loss = learner.learn(self_play(casinos, learner.average, ROUNDS), pace)
        if spells % RESTAKE_EVERY == 5:
            print(
                f"{done:4.0%} {spells * ROUNDS * sum(SETTINGS.values()):,} rounds, loss {loss:.4f}",
                flush=True,
            )
            for casino in casinos:
                casino.restake()
            if args.checkpoint:
                torch.save(learner.average, args.checkpoint)
    if args.checkpoint:
        torch.save(learner.average, args.checkpoint)
    odds: dict[str, Odds] = {casino.rules.name: casino.odds for casino in casinos}
    export(learner.average, odds, self_play(casinos, learner.average, ROUNDS // 8), args.out)


if __name__ == "__main__":
    main()
