"""The rule sets and their options, as data."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from roms.hanafuda import deck
from roms.hanafuda.deck import ANIMALS, BLUE_RIBBONS, BRIGHTS, PLAINS, POETRY_RIBBONS, RIBBONS, mask_of

RuleSetName = Literal["classic", "modern", "study"]

CUP = 1 << deck.CUP
RAIN_MAN = 1 << deck.RAIN_MAN
DRY_BRIGHTS = BRIGHTS ^ RAIN_MAN
HANAMI = mask_of((deck.CURTAIN, deck.CUP))
TSUKIMI = mask_of((deck.MOON, deck.CUP))
INOSHIKACHO = mask_of((deck.BOAR, deck.DEER, deck.BUTTERFLIES))
SIX_RIBBONS = POETRY_RIBBONS | BLUE_RIBBONS
VIEWING = ("hanami", "tsukimi")


class Yaku(Struct, frozen=True):
    """Held by a pile with `need` of `cards`. All sets of cards are masks."""

    name: str
    cards: int
    need: int
    points: int
    extra: int = 0  # one more point for each of these cards beyond `need`
    replaces: tuple[str, ...] = ()  # later yaku of the table that then do not count
    call_bonus: int = 0  # more points once the holder has called koi-koi
    spoiled_by: int = 0


class Options(Struct, frozen=True):
    viewing: bool = True
    rain: bool = False
    cup_as_plain: bool = False


class Rules(Struct, frozen=True):
    name: RuleSetName
    hand_size: int
    yaku: tuple[Yaku, ...]
    options: Options
    teshi: int = 0  # points for four of a month in hand; 0: such a hand is dealt again
    kuttsuki: int = 0  # points for four pairs in hand; 0: an ordinary hand
    lucky_hands_draw: bool = False  # when both seats have one; otherwise the dealer's counts
    redeal_four_pairs: bool = False  # on the field
    exchange_threes: bool = False
    cup_is_either: bool = False  # as a plain, the cup is no animal
    offer_on_higher_sum: bool = False  # otherwise: on a yaku that is new or has grown
    double_from: int = 0
    double_after_opponent_call: bool = False
    calls_add_up_to: int = 0  # each own call adds a point up to this many; more calls multiply
    oyaken: int = 0  # what the dealer wins when both hands run out; 0: a draw


def _brights(goko: int, shiko: int, ame_shiko: int, sanko: int) -> tuple[Yaku, ...]:
    return (
        Yaku("goko", BRIGHTS, 5, goko, replaces=("shiko", "ame-shiko", "sanko")),
        Yaku("shiko", DRY_BRIGHTS, 4, shiko, replaces=("ame-shiko", "sanko")),
        Yaku("ame-shiko", BRIGHTS, 4, ame_shiko, replaces=("sanko",)),
        Yaku("sanko", DRY_BRIGHTS, 3, sanko),
    )


def _viewing(points: int, call_bonus: int = 0) -> tuple[Yaku, ...]:
    return (
        Yaku("hanami", HANAMI, 2, points, call_bonus=call_bonus),
        Yaku("tsukimi", TSUKIMI, 2, points, call_bonus=call_bonus),
    )


_COUNTED = (
    Yaku("tane", ANIMALS, 5, 1, extra=ANIMALS),
    Yaku("tan", RIBBONS, 5, 1, extra=RIBBONS),
    Yaku("kasu", PLAINS, 10, 1, extra=PLAINS),
)

CLASSIC = Rules(
    name="classic",
    hand_size=10,
    yaku=(
        *_brights(15, 13, 12, 6),
        *_viewing(3),
        Yaku("inoshikacho", INOSHIKACHO, 3, 6),
        Yaku("akatan", POETRY_RIBBONS, 3, 6),
        Yaku("aotan", BLUE_RIBBONS, 3, 6),
        *_COUNTED,
    ),
    options=Options(),
    teshi=1,
    exchange_threes=True,
    cup_is_either=True,
    oyaken=6,
)

MODERN = Rules(
    name="modern",
    hand_size=8,
    yaku=(
        *_brights(10, 8, 7, 5),
        *_viewing(5),
        Yaku("inoshikacho", INOSHIKACHO, 3, 5, extra=ANIMALS, replaces=("tane",)),
        Yaku("akatan-aotan", SIX_RIBBONS, 6, 10, extra=RIBBONS, replaces=("akatan", "aotan", "tan")),
        Yaku("akatan", POETRY_RIBBONS, 3, 5, extra=RIBBONS, replaces=("tan",)),
        Yaku("aotan", BLUE_RIBBONS, 3, 5, extra=RIBBONS, replaces=("tan",)),
        *_COUNTED,
    ),
    options=Options(cup_as_plain=True),
    teshi=6,
    kuttsuki=6,
    lucky_hands_draw=True,
    redeal_four_pairs=True,
    double_from=7,
    double_after_opponent_call=True,
)

STUDY = Rules(
    name="study",
    hand_size=8,
    yaku=(
        *_brights(10, 8, 7, 5),
        *_viewing(1, call_bonus=2),
        Yaku("inoshikacho", INOSHIKACHO, 3, 5),
        Yaku("akatan-aotan", SIX_RIBBONS, 6, 10),
        Yaku("akatan", POETRY_RIBBONS, 3, 5),
        Yaku("aotan", BLUE_RIBBONS, 3, 5),
        *_COUNTED,
    ),
    options=Options(cup_as_plain=True),
    offer_on_higher_sum=True,
    calls_add_up_to=3,
    oyaken=1,
)

RULE_SETS: dict[RuleSetName, Rules] = {rules.name: rules for rules in (CLASSIC, MODERN, STUDY)}


def rules_for(name: RuleSetName, options: Options | None = None) -> Rules:
    """A rule set with the given options, or with its own defaults."""
    return RULE_SETS[name] if options is None else replace(RULE_SETS[name], options=options)


@cache
def readings(rules: Rules) -> tuple[tuple[Yaku, ...], ...]:
    """The yaku table with the options applied. Where the cup must choose, the table with it as an
    animal and then the table with it as a plain."""
    options = rules.options
    table = tuple(
        replace(yaku, spoiled_by=RAIN_MAN) if options.rain and yaku.name in VIEWING else yaku
        for yaku in rules.yaku
        if options.viewing or yaku.name not in VIEWING
    )
    if not options.cup_as_plain:
        return (table,)
    leaves = CUP if rules.cup_is_either else 0
    as_plain = tuple(
        replace(yaku, cards=yaku.cards | CUP, extra=yaku.extra | CUP)
        if yaku.name == "kasu"
        else replace(yaku, cards=yaku.cards & ~leaves, extra=yaku.extra & ~leaves)
        for yaku in table
    )
    return (table, as_plain) if rules.cup_is_either else (as_plain,)
