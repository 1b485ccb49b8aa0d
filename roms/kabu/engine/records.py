"""Deal records: one deal as plain data, from its shuffled stock to its last move."""

from typing import Literal

from msgspec import Struct

from roms.hanafuda.records import decode_record, play_moves
from roms.kabu.engine.deal import Deal, Result
from roms.kabu.engine.hands import Points
from roms.kabu.engine.rules import Options, RuleSetName, rules_for


class DealRecord(Struct, kw_only=True):
    game: Literal["kabu"]
    rules: RuleSetName
    options: Options = Options()
    dealer: int
    points: Points  # before the deal
    stock: tuple[int, ...]  # all 40 cards, top first; the first four start the columns
    moves: list[str]


def record_of(deal: Deal) -> DealRecord:
    return DealRecord(
        game="kabu",
        rules=deal.rules.name,
        options=deal.rules.options,
        dealer=deal.dealer,
        points=deal.points,
        stock=deal.stock,
        moves=list(deal.moves),
    )


def deal_of(record: DealRecord) -> Deal:
    """Play a record's moves. An impossible deal or move raises ValueError."""
    deal = Deal(rules_for(record.rules, record.options), record.dealer, record.points, record.stock)
    play_moves(deal.play, record.moves)
    return deal


def replay(line: str) -> Result:
    """Score one line of JSON. A malformed, impossible or unfinished record raises ValueError."""
    deal = deal_of(decode_record(line, DealRecord, "deal record"))
    if deal.result is None:
        raise ValueError(f"the deal is unfinished: {deal.describe_turn()}")
    return deal.result
