"""Entering games in the high scores and the records. Entering one twice changes nothing."""

from roms.koikoi.engine import Game
from roms.koikoi.saves import Records, Score

PLAYER, COM = 0, 1
TABLE_SIZE = 10


def score_value(game: Game) -> int | None:
    """What a finished game is ranked by, if it is ranked at all."""
    standing = game.standing
    if game.format.ranking == "most-mon":
        return standing.totals[PLAYER] if standing.totals[PLAYER] > 0 else None
    if standing.winner != PLAYER:
        return None
    return standing.totals[COM] if game.format.ranking == "com-total" else standing.played


def with_score(table: list[Score], score: Score, game: Game) -> list[Score]:
    """Of equal scores the earlier stays ahead."""
    if any(entry.game == score.game for entry in table):
        return table
    highest_first = game.format.ranking == "most-mon"
    return sorted([*table, score], key=lambda entry: entry.value, reverse=highest_first)[:TABLE_SIZE]


def count_rounds(records: Records, game_id: str, game: Game) -> None:
    """Add the finished rounds that the records do not hold yet, and the game once it is over."""
    if records.counted_game != game_id:
        records.counted_game, records.counted_rounds = game_id, 0
    standing = game.standing
    if records.counted_rounds >= standing.played:
        return
    for round in game.rounds[records.counted_rounds : standing.played]:
        records.rounds += 1
        if round.result and round.result.winner == PLAYER:
            records.rounds_won += 1
            records.best_round = max(records.best_round, round.result.points)
            for name in round.result.yaku:
                records.yaku[name] = records.yaku.get(name, 0) + 1
    records.counted_rounds = standing.played
    records.games += standing.over
    records.wins += standing.winner == PLAYER
