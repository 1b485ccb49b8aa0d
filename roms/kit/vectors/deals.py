"""Seeds to settled deals."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import DECK, month_counts
from roms.kit.questions import DealQuestion
from roms.kit.vectors.case import Case, T, any_terms, traits_of_terms, true_of, varied
from roms.koikoi.engine import Deal, deal_cards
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


class _Noting(Chance):
    """Notes each shuffle, and the candidates of each pick."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.shuffles: list[Any] = []
        self.picks: list[str] = []

    def shuffled(self, items: Sequence[T]) -> list[T]:
        self.shuffles.append(order := super().shuffled(items))
        return order

    def pick(self, choices: Sequence[T]) -> T:
        place = choices.index(picked := super().pick(choices))
        self.picks.append(f"{picked}: of {list(choices)}, below({len(choices)}) is {place}")
        return picked


def _tell(question: DealQuestion) -> Iterator[str]:
    rules, condition, chance = question.rules_in_force(), question.condition(), _Noting(question.seed)
    settled = deal_cards(rules, chance, question.dealer, condition)
    for number, cards in enumerate(chance.shuffles, 1):
        deal = first_deal(rules, cards, question.dealer)
        yield f"Shuffle {number} gives the hands {list(deal.hands[0])} and {list(deal.hands[1])},"
        yield f"the field {list(deal.field)} and the stock {list(deal.stock)}."
        if reason := redeal_reason(rules, deal, condition):
            yield f"It is dealt again, because {reason}."
    for exchange, gave, got in zip(settled.exchanges, chance.picks[::2], chance.picks[1::2], strict=True):
        role = "the dealer" if exchange.seat == question.dealer else "not the dealer"
        yield f"Seat {exchange.seat}, {role}, gives {gave}."
        yield f"It gets {got}."
