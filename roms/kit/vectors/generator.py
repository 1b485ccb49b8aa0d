"""The generator's outputs."""

from collections.abc import Iterator

from roms.hanafuda.chance import WORD, Chance
from roms.hanafuda.deck import DECK
from roms.kit.questions import ChanceQuestion
from roms.kit.vectors.case import Case

# Their first words are the last that `below(48)` takes, the first that it passes over, and the highest.
EDGE_SEEDS = (96_135_498, 534_565_907, 938_589_107)


def chance_cases(rules: str) -> Iterator[Case]:
    chance = Chance(0)
    for seed in (0, 1, 2, 2**31, WORD, *(chance.next() for _ in range(20))):
        yield _case(seed, [1 + chance.below(len(DECK)) for _ in range(12)] + [1, len(DECK)])
    for seed in EDGE_SEEDS:
        for count in (len(DECK), 4, 1):
            yield _case(seed, [count, len(DECK), len(DECK)], "a first word at the limit of below()")


def _case(seed: int, counts: list[int], *traits: str) -> Case:
    question = ChanceQuestion(seed, counts)
    return Case(question, question.answer(), frozenset(traits))
