"""Deal records: one deal as plain data, from its shuffled stock to its last move."""

from typing import Literal

import msgspec
from msgspec import Struct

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
    for number, move in enumerate(record.moves, 1):
        try:
            deal.play(move)
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from None
    return deal


def replay(line: str) -> Result:
    """Score one line of JSON. A malformed, impossible or unfinished record raises ValueError."""
    try:
        deal = deal_of(msgspec.json.decode(line, type=DealRecord))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"not a deal record: {error}") from None
    if deal.result is None:
        raise ValueError(f"the deal is unfinished: {deal.describe_turn()}")
    return deal.result
