"""Seeds to settled deals."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import asdict

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import DECK, month_counts
from roms.kit.cases.case import Case, any_terms, traits_of_terms, true_of, varied
from roms.kit.questions import DealQuestion
from roms.koikoi.engine import Deal
from roms.koikoi.engine.deal import first_deal, lucky_result, redeal_reason

SEEDS_TRIED = 3000
PLAIN = "a first shuffle that stands"


def deal_cases(rules: str) -> Iterator[Case]:
    for question, traits in varied(_candidates(rules), each=25):
        expect = question.answer()
        seats = [seat for seat, _, _ in expect["exchanges"]]
        traits |= traits_of_terms(question) | true_of(
            {
                "an exchange": seats,
                "exchanges by both seats": len(set(seats)) == 2,
                "two exchanges in one hand": len(set(seats)) < len(seats),
            }
        )
        yield Case(question, expect, frozenset(traits - {PLAIN}), partial(_tell, question))


def _candidates(rules: str) -> Iterator[tuple[DealQuestion, set[str]]]:
    chance = Chance(3)
    for _ in range(SEEDS_TRIED):
        terms = any_terms(rules, chance)
        question = DealQuestion(**asdict(terms), seed=chance.next(), dealer=chance.pick((0, 1)))
        deal, in_force = _first_shuffle(question), terms.rules_in_force()
        if reason := redeal_reason(in_force, deal, terms.condition()):
            yield question, {f"a redeal because {reason}"}
        elif lucky := lucky_result(in_force, deal):
            yield question, {"a lucky hand", *lucky.yaku}
        else:
            threes = [month_counts(hand).count(3) for hand in deal.hands]
            yield (
                question,
                {PLAIN}
                | true_of(
                    {"three of a month in both hands": all(threes), "two threes in a hand": max(threes) > 1}
                ),
            )


def _first_shuffle(question: DealQuestion) -> Deal:
    return first_deal(question.rules_in_force(), Chance(question.seed).shuffled(DECK), question.dealer)


def _tell(question: DealQuestion) -> Iterator[str]:
    deal = _first_shuffle(question)
    yield f"The first shuffle gives the hands {list(deal.hands[0])} and {list(deal.hands[1])},"
    yield f"the field {list(deal.field)} and the stock {list(deal.stock)}."
    if reason := redeal_reason(question.rules_in_force(), deal, question.condition()):
        yield f"It is dealt again, because {reason}."
