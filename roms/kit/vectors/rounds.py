"""Round records. The deals are stacked, so that rare yaku and lucky hands come up often."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product

from msgspec.structs import asdict, replace

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import BRIGHTS, DECK, RIBBONS, month_of
from roms.kit.vectors.case import Case, any_terms, traits_of_terms, true_of
from roms.kit.vectors.explanations import explain_round
from roms.kit.vectors.piles import near_yaku, traits_of_score
from roms.koikoi.engine import Deal, Round
from roms.koikoi.engine.deal import FIELD_SIZE
from roms.koikoi.engine.records import RoundRecord, Terms
from roms.koikoi.engine.round import KOIKOI, PLAY, STOP
from roms.koikoi.engine.rules import HANAMI, RAIN_MAN, SIX_RIBBONS, TSUKIMI

ROUNDS = {"classic": 800, "modern": 350, "study": 350}
BOLD_ROUNDS = 40  # of each kind
MONTHS = [DECK[first : first + 4] for first in DECK[::4]]
# How many cards of each of some months a hand or the field is given.
SHAPES = ((), (3,), (4,), (2, 2, 2), (2, 2, 2, 2))


def round_cases(rules: str) -> Iterator[Case]:
    chance = Chance(2)
    for _ in range(ROUNDS[rules]):
        yield _case(terms := any_terms(rules, chance), usual_round(terms, chance))
    yield from _rare_rounds(rules, chance)
    for shapes in product(SHAPES, repeat=3):
        for _ in range(1 + 3 * (not shapes[2])):
            yield _shaped_round(any_terms(rules, chance), shapes, chance)


def play_out(round: Round, chance: Chance, wanted: Sequence[int] = (0, 0), bold: bool = False) -> None:
    """Each seat mostly takes the cards that it wants, and is as bold as a die says."""
    boldness = chance.pick((0, 2, 3, 4)), chance.pick((0, 2, 3, 4))
    while round.result is None:
        seat, moves = round.seat, round.legal_moves()
        if round.phase == "offer":
            moves = [KOIKOI if bold or chance.below(4) < boldness[seat] else STOP]
        elif round.phase == "play" and wanted[seat]:
            prizes = [
                PLAY[card]
                for card in round.hands[seat]
                if (lying := round.field & month_of(card)) and (lying | 1 << card) & wanted[seat]
            ]
            moves = prizes or moves
        round.play(chance.pick(moves))


def usual_round(terms: Terms, chance: Chance) -> Round:
    return _aimed_round(terms, near_yaku(terms.rules_in_force(), chance), chance)


def _rare_rounds(rules: str, chance: Chance) -> Iterator[Case]:
    """Both seats always call koi-koi: that is how large yaku come about, and hands run out."""
    for _ in range(BOLD_ROUNDS):
        for wanted in (BRIGHTS, SIX_RIBBONS, RIBBONS, HANAMI | TSUKIMI | RAIN_MAN):
            yield _case(terms := any_terms(rules, chance), _aimed_round(terms, wanted, chance, bold=True))
        terms = replace(any_terms(rules, chance, conditions=False), minimum=(10, 10))
        yield _case(terms, _aimed_round(terms, 0, chance, bold=True))


def _aimed_round(terms: Terms, wanted: int, chance: Chance, bold: bool = False) -> Round:
    """One seat is dealt the wanted cards, and the field their mates."""
    rules, seat, round = terms.rules_in_force(), chance.below(2), None
    while round is None:
        hand, field = list[int](), list[int]()
        for month in chance.shuffled(MONTHS):
            cards = sorted(chance.shuffled(month), key=lambda card: not wanted >> card & 1)
            if wanted >> cards[0] & 1 and len(field) < FIELD_SIZE and chance.below(8):
                hand.append(cards[0])
                field.append(cards[1])
        deal = _stacked(terms, ([], hand, field) if seat else (hand, [], field), chance)
        with suppress(ValueError):
            round = Round(rules, deal, terms.condition())
    rival = chance.pick((0, ~wanted))
    play_out(round, chance, (rival, wanted) if seat else (wanted, rival), bold)
    return round


def _shaped_round(terms: Terms, shapes: Sequence[Sequence[int]], chance: Chance) -> Case:
    """A lucky hand, a deal that is not settled, or a near miss of either."""
    months = chance.shuffled(MONTHS)
    given = [[card for count in shape for card in chance.shuffled(months.pop())[:count]] for shape in shapes]
    deal = _stacked(terms, given, chance)
    try:
        round = Round(terms.rules_in_force(), deal, terms.condition())
    except ValueError as error:
        return _unsettled(terms, deal, str(error), chance)
    play_out(round, chance)
    return _case(terms, round)


def _unsettled(terms: Terms, deal: Deal, error: str, chance: Chance) -> Case:
    """With moves that would finish the round, so that the deal is all that is wrong."""
    round = Round(terms.rules_in_force(), deal, terms.condition(), checked=False)
    play_out(round, chance)
    traits = traits_of_terms(terms) | {error}
    return Case(record_under(terms, round), {"error": error}, frozenset(traits))


def _stacked(terms: Terms, given: Sequence[Sequence[int]], chance: Chance) -> Deal:
    """The two hands and the field hold the given cards, and others to fill them."""
    size, placed = terms.rules_in_force().hand_size, {card for cards in given for card in cards}
    rest = chance.shuffled([card for card in DECK if card not in placed])
    first, second, field = (
        tuple(chance.shuffled([*cards, *(rest.pop() for _ in range(count - len(cards)))]))
        for cards, count in zip(given, (size, size, FIELD_SIZE), strict=True)
    )
    return Deal(chance.below(2), (first, second), field, tuple(rest))


def record_under(terms: Terms, round: Round) -> RoundRecord:
    deal = round.deal
    return RoundRecord(
        **asdict(terms),
        dealer=deal.dealer,
        hands=deal.hands,
        field=deal.field,
        stock=deal.stock,
        moves=round.moves,
    )


def _case(terms: Terms, round: Round) -> Case:
    assert round.result
    result, steps = round.result, round.steps
    traits = traits_of_terms(terms) | set(result.yaku)
    if stopped := bool(steps) and steps[-1].kind == "stop":
        seat = steps[-1].seat
        traits |= traits_of_score(round.piles[seat], result.yaku, round.calls[seat], round.calls[1 - seat])
    traits |= true_of(
        {
            "a lucky hand": not steps,
            "hands that run out": steps and not stopped,
            "a yaku with the last hand card": stopped and round.moves[-1] != STOP,
            "a koi-koi call": any(round.calls),
            "a choice of two": any(move.startswith("take") for move in round.moves),
            "three taken at once": any(len(step.taken) == 3 for step in steps),
        }
    )
    return Case(record_under(terms, round), asdict(result), frozenset(traits), partial(explain_round, round))
