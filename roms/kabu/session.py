"""The current player's Oicho-Kabu: which year Start begins, and what a finished one counts for."""

from roms.hanafuda.shell.session import CardSession
from roms.kabu import saves
from roms.kabu.careers import with_year
from roms.kabu.engine import Options, Rules, rules_for
from roms.kabu.playing import KabuGame
from roms.kabu.saves import Careers, SavedYear, Settings


class Session(CardSession[Settings, KabuGame]):
    settings_document, game_document = saves.SETTINGS, saves.GAME

    @property
    def chosen_rules(self) -> Rules:
        return rules_for(self.settings.rules, Options(self.settings.ties_to_dealer))

    @property
    def rules_in_force(self) -> Rules:
        return self.on_screen.engine.rules if self.on_screen else self.chosen_rules

    def new_game(self, id: str, seed: int, demo: bool) -> KabuGame:
        rules = self.chosen_rules
        return KabuGame(SavedYear(id=id, seed=seed, rules=rules.name, options=rules.options), demo)

    def replay(self, saved: SavedYear) -> KabuGame:
        return KabuGame(saved)

    def careers(self) -> Careers:
        return self.system.load(saves.CAREERS) or Careers()

    def erase_careers(self) -> None:
        # A finished year that is still saved must not come back into them.
        self.system.save(saves.CAREERS, Careers(last_year=self.careers().last_year))

    def add_to_records(self, game: KabuGame) -> None:
        if game.is_over:
            self.system.save(saves.CAREERS, with_year(self.careers(), game.saved.id, game.engine))
