"""All that `replay` answers: round records, deal records, and the questions that have an "ask" field."""

import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from roms.hanafuda.chance import WORD, Chance
from roms.hanafuda.deck import DECK, cards_in, mask_of
from roms.hanafuda.records import decode_record
from roms.kabu import engine as kabu
from roms.kabu.engine import records as deal_records
from roms.kabu.engine.rules import RuleSetName as KabuRuleSetName
from roms.koikoi import com
from roms.koikoi.engine import FORMATS, NO_HOUSE, Format, Game, Round, Scorer, Standing, View, deal_cards
from roms.koikoi.engine import records as round_records
from roms.koikoi.engine.records import Terms
from roms.koikoi.engine.round import KOIKOI, PLAY, STOP, TAKE

if TYPE_CHECKING:
    from roms.kit.small.sitting import Sitting

SmallGame = Literal["five", "200", "tug", "yaku"]
Answer = dict[str, Any]
Word = Annotated[int, Meta(ge=0, le=WORD)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Seat = Literal[0, 1]
Cards = list[Annotated[int, Meta(ge=DECK[0], le=DECK[-1])]]
WORDS_SHOWN = 8
PORTABLE_LEVEL = "regular"


class ChanceQuestion(Struct, tag_field="ask", tag="chance"):
    seed: Word
    counts: list[Annotated[int, Meta(ge=1, le=len(DECK))]]

    def answer(self) -> Answer:
        for_words, for_counts, for_deck = (Chance(self.seed) for _ in range(3))
        return {
            "words": [for_words.next() for _ in range(WORDS_SHOWN)],
            "below": [for_counts.below(count) for count in self.counts],
            "shuffled": for_deck.shuffled(DECK),
        }


class YakuQuestion(Terms, kw_only=True, tag_field="ask", tag="yaku"):
    seat: Seat
    pile: Cards
    calls: tuple[Count, Count]

    def answer(self) -> Answer:
        scorer, seat = Scorer(self.rules_in_force(), self.condition()), self.seat
        held = scorer.yaku(mask_of(self.pile), seat, self.calls[seat])
        return {
            "yaku": held,
            "meets": scorer.meets_condition(held, seat),
            "points": scorer.points(sum(held.values()), self.calls[seat], self.calls[1 - seat]),
        }


class DealQuestion(Terms, kw_only=True, tag_field="ask", tag="deal"):
    seed: Word
    dealer: Seat

    def answer(self) -> Answer:
        chance = Chance(self.seed)
        deal = deal_cards(self.rules_in_force(), chance, self.dealer, self.condition())
        return {
            "exchanges": [[exchange.seat, exchange.gave, exchange.got] for exchange in deal.exchanges],
            "hands": [list(hand) for hand in deal.hands],
            "field": list(deal.field),
            "stock": list(deal.stock),
            "state": chance.state,
        }


class GameQuestion(Terms, kw_only=True, tag_field="ask", tag="game"):
    format: str
    seed: Word
    moves: list[list[str]]

    def played(self) -> Game:
        format = _format(self.format, self.rules).name
        game = Game(format, self.seed, self.options_in_force(), self.house or NO_HOUSE)
        for number, moves in enumerate(self.moves, 1):
            round = game.next_round()
            for move in moves:
                round.play(move)
            if round.result is None:
                raise ValueError(f"round {number} is unfinished")
        return game

    def answer(self) -> Answer:
        return game_answer(self.played())


class ComQuestion(Terms, kw_only=True, tag_field="ask", tag="com"):
    format: str
    played: Count
    totals: tuple[int, int]
    wins: tuple[Count, Count]
    seat: Seat
    phase: Literal["play", "take", "offer"]
    hand: Cards
    field: Cards
    piles: tuple[Cards, Cards]
    calls: tuple[Count, Count]
    card: Annotated[int, Meta(ge=DECK[0], le=DECK[-1])] | None

    def view(self) -> View:
        """The portable level reads nothing of the round's past, so that is left empty."""
        waiting = [] if self.card is None else [self.card]
        cards = [*self.hand, *self.field, *self.piles[0], *self.piles[1], *waiting]
        matches = [card for card in sorted(self.field) if waiting and card // 4 == waiting[0] // 4]
        legal = {
            "play": [PLAY[card] for card in sorted(self.hand)],
            "take": [TAKE[card] for card in matches],
            "offer": [KOIKOI, STOP],
        }[self.phase]
        if len(set(cards)) < len(cards) or not legal or bool(waiting) != (self.phase == "take"):
            raise ValueError("no round comes to this position")
        format = _format(self.format, self.rules).in_house(self.house or NO_HOUSE)
        return View(
            rules=self.rules_in_force(),
            condition=self.condition(),
            standing=Standing(format, self.totals, self.wins, self.played),
            seat=self.seat,
            dealer=self.seat,
            phase=self.phase,
            legal=tuple(legal),
            hand=tuple(sorted(self.hand)),
            opponent_hand_size=len(self.hand),
            field=mask_of(self.field),
            piles=(mask_of(self.piles[0]), mask_of(self.piles[1])),
            calls=self.calls,
            held_at_call=({}, {}),
            pile_before_turn=0,
            card=self.card,
            first_field=(),
            steps=(),
        )

    def answer(self) -> Answer:
        return {"move": com.choose(PORTABLE_LEVEL, self.view(), 0)}


class YearQuestion(Struct, kw_only=True, tag_field="ask", tag="year"):
    game: Literal["kabu"]
    rules: KabuRuleSetName
    options: kabu.Options = kabu.Options()
    seed: Word
    moves: list[list[str]]

    def played(self) -> kabu.Year:
        year = kabu.Year(kabu.rules_for(self.rules, self.options), self.seed)
        for number, moves in enumerate(self.moves, 1):
            deal = year.next_deal()
            for move in moves:
                deal.play(move)
            if deal.result is None:
                raise ValueError(f"deal {number} is unfinished")
        return year

    def answer(self) -> Answer:
        year = self.played()
        deals = [
            {"dealer": deal.dealer, "stock": list(deal.stock), "gains": list(deal.result.gains)}
            for deal in year.deals
            if deal.result
        ]
        return {"deals": deals, "points": list(year.points), "over": year.over, "winners": year.winners}


class TableQuestion(Terms, kw_only=True, tag_field="ask", tag="table"):
    format: SmallGame
    language: Literal["en", "ja"]
    seed: Word
    date: tuple[Count, Count, Count]
    input: list[str]
    show: bool = False  # also give the last frame itself

    def played(self) -> tuple["Sitting", list[int]]:
        """With the checksum of its first frame, and of the frame after each input."""
        # The other questions need no device.
        from roms.kit.small.sitting import Sitting

        _format(self.format, self.rules)
        sitting = Sitting(
            self.format, self.options_in_force(), self.language, self.seed, datetime.date(*self.date)
        )
        frames = [sitting.checksum]
        for line in self.input:
            sitting.do(line)
            frames.append(sitting.checksum)
        return sitting, frames

    def answer(self) -> Answer:
        sitting, frames = self.played()
        return {"frames": frames} | ({"frame": sitting.packed.hex()} if self.show else {})


Question = (
    ChanceQuestion | YakuQuestion | DealQuestion | GameQuestion | ComQuestion | YearQuestion | TableQuestion
)
QUESTIONS: dict[str, type[Question]] = {str(kind.__struct_config__.tag): kind for kind in get_args(Question)}


class _Heading(Struct):
    game: Any = None
    ask: Any = None


def answer(line: str) -> Answer:
    """What `replay` prints for a line. A malformed, impossible or unfinished one raises ValueError."""
    try:
        heading = msgspec.json.decode(line, type=_Heading)
    except (msgspec.DecodeError, RecursionError):
        heading = _Heading()  # The reader of round records says what is wrong with it.
    if heading.ask is None:
        return asdict(deal_records.replay(line) if heading.game == "kabu" else round_records.replay(line))
    if (ask := str(heading.ask)) not in QUESTIONS:
        raise ValueError(f"no question is called {ask!r:.40}: choose from {', '.join(QUESTIONS)}")
    return decode_record(line, QUESTIONS[ask], "question").answer()


def game_answer(game: Game) -> Answer:
    rounds = []
    standing = Standing(game.format, (game.format.start, game.format.start))
    for round in game.rounds:
        assert round.result
        standing = standing.after(round.result)
        rounds.append(_round_in_game(round, standing))
    return {"spins": [list(spin) for spin in game.spins], "rounds": rounds, "winner": standing.winner}


def com_question(view: View) -> ComQuestion:
    fields = {
        "game": "koikoi",
        "rules": view.rules.name,
        "options": asdict(view.rules.options),
        "format": view.standing.format.name,
        "field": cards_in(view.field),
        "piles": [cards_in(pile) for pile in view.piles],
    }
    return msgspec.convert(
        asdict(view) | asdict(view.condition) | asdict(view.standing) | fields, ComQuestion
    )


def _format(name: str, rules: str) -> Format:
    if name not in (names := [entry.name for entry in FORMATS.values() if entry.rules == rules]):
        raise ValueError(f"no game under {rules} is called {name!r}: choose from {', '.join(names)}")
    return FORMATS[name]


def _round_in_game(round: Round, after: Standing) -> Answer:
    assert round.result
    required = round.condition.required
    return {
        "dealer": round.deal.dealer,
        "minimum": list(round.condition.minimum),
        "required": list(required) if required else None,
        "winner": round.result.winner,
        "points": round.result.points,
        "totals": list(after.totals),
        "over": after.over,
    }
