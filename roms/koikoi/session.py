"""The current player's settings and game, kept in step with storage."""

import os
import zlib
from collections.abc import Callable

from handheld.system.services import System
from roms.hanafuda.session import CardSession
from roms.koikoi.com import Level
from roms.koikoi.engine import FORMATS, Game, Options, Rules, rules_for
from roms.koikoi.engine.rules import RuleSetName
from roms.koikoi.saves import Records, SavedGame, SavedRound, Score, Scores, Settings
from roms.koikoi.tally import count_rounds, score_value, with_score


class Sitting:
    """A game against Com, with all that is saved about it."""

    def __init__(self, saved: SavedGame, keep: Callable[["Sitting"], None] | None = None) -> None:
        """Raises ValueError if the saved game is impossible."""
        self.saved, self._keep = saved, keep
        self.game = Game(saved.format, saved.seed, saved.options)
        for saved_round in saved.rounds:
            round = self.game.next_round(saved_round.deal)
            for move in saved_round.moves:
                round.play(move)
        if not saved.rounds:
            self.game.next_round()
        if saved.screen == "game-over" and not self.game.standing.over:
            raise ValueError("the game is not over")

    @classmethod
    def new(
        cls,
        format: str,
        seed: int,
        options: Options,
        level: Level,
        keep: Callable[["Sitting"], None] | None = None,
    ) -> "Sitting":
        return cls(SavedGame(os.urandom(8).hex(), format, seed, options, level), keep)

    def save(self) -> None:
        self.saved.rounds = [SavedRound(round.deal, round.moves) for round in self.game.rounds]
        if self._keep:
            self._keep(self)

    def thinking_seed(self) -> int:
        """For Com's next move. It is the same after a restart, so restarting buys no other move."""
        place = f"{self.saved.seed} {len(self.game.rounds)} {len(self.game.round.moves)}"
        return zlib.crc32(place.encode())


class Session(CardSession[Settings]):
    def __init__(self, system: System) -> None:
        super().__init__(system, Settings)
        self.sitting = system.storage.load(
            system.document("game"), SavedGame, lambda s: Sitting(s, self._keep)
        )
        # The program may have ended between saving a round and entering it.
        if self.sitting and self.sitting.game.round.result:
            self.sitting.save()

    @property
    def picked_format(self) -> str:
        return self.settings.match if self.settings.mode == "match" else self.settings.mode

    @property
    def game_on_screen(self) -> Game | None:
        return self.sitting.game if self.sitting and self.sitting.saved.screen != "title" else None

    @property
    def rules_in_force(self) -> Rules:
        """Those of the game on screen, or else of the game that Start would begin."""
        game = self.game_on_screen
        return game.rules if game else self.chosen_rules(FORMATS[self.picked_format].rules)

    def chosen_rules(self, name: RuleSetName) -> Rules:
        return rules_for(name, self.settings.options.get(name))

    def start(self, format: str, level: Level, guided: bool = False) -> Sitting:
        options = self.chosen_rules(FORMATS[format].rules).options
        self.sitting = Sitting.new(format, self.system.new_seed(), options, level, self._keep)
        self.sitting.saved.lessons = [] if guided else None
        self.sitting.save()
        self.change(coach_offered=True)
        return self.sitting

    def scores(self) -> Scores:
        return self.system.load("scores", Scores, shared=True) or {}

    def save_scores(self, scores: Scores) -> None:
        self.system.save("scores", scores, shared=True)

    def records(self) -> Records:
        return self.system.load("records", Records) or Records()

    def _keep(self, sitting: Sitting) -> None:
        system, saved, game = self.system, sitting.saved, sitting.game
        system.save("game", saved)
        if not game.round.result:
            return
        records = self.records()
        count_rounds(records, saved.id, game)
        system.save("records", records)
        if game.standing.over and not saved.ranked:
            if (value := score_value(game)) is not None:
                score = Score(
                    saved.id, system.player_name(), value, saved.level, saved.hinted, system.today()
                )
                scores = self.scores()
                self.save_scores(
                    scores | {saved.format: with_score(scores.get(saved.format, []), score, game)}
                )
            saved.ranked = True
            system.save("game", saved)
            system.count_game()
