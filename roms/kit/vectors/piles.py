"""Piles to yaku and points."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import asdict

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import ANIMALS, CUP, DECK, PLAINS, RAIN_MAN, cards_in, mask_of
from roms.kit.questions import YakuQuestion
from roms.kit.vectors.case import Case, any_terms, traits_of_terms, true_of
from roms.kit.vectors.explanations import explain_pile
from roms.koikoi.engine import Rules
from roms.koikoi.engine.scoring import Held

PILES = 700
CUP_PILES = 40  # of those


def yaku_cases(rules: str) -> Iterator[Case]:
    chance = Chance(1)
    for number in range(PILES):
        terms = any_terms(rules, chance)
        pile = near_yaku(terms.rules_in_force(), chance) | mask_of(chance.shuffled(DECK)[: chance.below(12)])
        if number < CUP_PILES:
            pile = _torn_by_the_cup(chance)
        seat, own, other = chance.pick((0, 1)), chance.pick((0, 0, 0, 1, 2, 3, 4, 5)), chance.below(3)
        calls = (other, own) if seat else (own, other)
        question = YakuQuestion(**asdict(terms), seat=seat, pile=cards_in(pile), calls=calls)  # type: ignore[arg-type]
        expect = question.answer()
        traits = traits_of_terms(terms) | traits_of_score(pile, expect["yaku"], own, other)
        yield Case(question, expect, frozenset(traits), partial(explain_pile, pile))


def near_yaku(rules: Rules, chance: Chance) -> int:
    """The cards of one to three yaku, each of them just short, just made or more than made."""
    cards = mask_of(card for card in (CUP, RAIN_MAN) if chance.below(3) == 0)
    for _ in range(1 + chance.below(3)):
        yaku = chance.pick(rules.yaku)
        cards |= mask_of(chance.shuffled(cards_in(yaku.cards))[: yaku.need - 1 + chance.below(4)])
    return cards


def _torn_by_the_cup(chance: Chance) -> int:
    """The cup adds as much to the animals as to the plains, so the two readings often tie."""
    animals = chance.shuffled(cards_in(ANIMALS & ~(1 << CUP)))[: 4 + chance.below(2)]
    return mask_of([CUP, *animals, *chance.shuffled(cards_in(PLAINS))[: 9 + chance.below(3)]])


def traits_of_score(pile: int, held: Held, own_calls: int, opponent_calls: int) -> set[str]:
    return set(held) | true_of(
        {
            "the sake cup in the pile": pile >> CUP & 1,
            "the rain man in the pile": pile >> RAIN_MAN & 1,
            "an own koi-koi call": own_calls,
            "four own calls or more": own_calls >= 4,
            "a call by the opponent": opponent_calls,
            "a sum of exactly 7": sum(held.values()) == 7,
        }
    )
