"""First rounds of Koi-Koi that show what a game played at random seldom does."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from handheld.resources.database import LANGUAGES, Language
from roms.hanafuda.deck import PLAINS
from roms.kit.questions import PORTABLE_LEVEL
from roms.koikoi import com
from roms.koikoi.com.baselines import greedy
from roms.koikoi.engine import Game, Result, Round
from roms.koikoi.engine.round import KOIKOI, STOP
from roms.koikoi.ui.layout import SPREAD_ROW_CARDS
from roms.koikoi.ui.yaku_window import PAGE_SIZE

PLAYER, COM = 0, 1  # the seats of a game against Com


class Scene(NamedTuple):
    name: str
    format: str
    first_seed: int  # a change to Com may move the scene to a later one
    wanted: Callable[[Round, Result], bool]
    languages: tuple[Language, ...] = ("en",)

    def rehearse(self) -> tuple[int, list[str]]:
        """The first seed whose round ends as wanted, and the player's moves in it."""
        for seed in count(self.first_seed):
            game, moves = Game(self.format, seed), []
            round = game.next_round()
            while round.result is None:
                if round.seat == COM:
                    round.play(com.choose(PORTABLE_LEVEL, game.view(), 0))
                    continue
                if round.phase == "offer":
                    moves.append(STOP if self.wanted(round, round.stopping_result(PLAYER)) else KOIKOI)
                else:
                    moves.append(greedy(game.view(), 0))
                round.play(moves[-1])
            if self.wanted(round, round.result):
                break
        return seed, moves


def _doubled_twice(round: Round, result: Result) -> bool:
    return result.winner == PLAYER and result.points == 4 * sum(result.yaku.values())


def _long_list(round: Round, result: Result) -> bool:
    """The bonus for the calls is one more line, and is a factor."""
    multiplies = round.calls[PLAYER] > round.rules.calls_add_up_to
    return result.winner == PLAYER and multiplies and len(result.yaku) >= PAGE_SIZE


def _drawn_with_long_piles(round: Round, result: Result) -> bool:
    long = all((pile & PLAINS).bit_count() > SPREAD_ROW_CARDS for pile in round.piles)
    return result.winner is None and long and round.condition.required == ("sanko", 1)


SCENES = (
    Scene("doubled", "modern-3", 180, _doubled_twice, LANGUAGES),
    Scene("pages", "study", 32744, _long_list),
    Scene("draw", "yaku", 106, _drawn_with_long_piles, LANGUAGES),
    Scene("oyaken", "200", 7765, lambda round, result: "oyaken" in result.yaku),
    Scene("lucky", "modern-3", 122, lambda round, result: result.winner == COM and not round.moves),
    Scene("both-lucky", "modern-3", 20677, lambda round, result: result.winner is None and not round.moves),
)
