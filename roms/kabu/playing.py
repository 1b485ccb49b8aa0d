"""A year of Oicho-Kabu in play."""

from roms.hanafuda.chance import Chance
from roms.hanafuda.shell.game import GameInPlay
from roms.hanafuda.shell.seats import Computer, Person
from roms.kabu.com.players import careful, daring
from roms.kabu.engine import View, Year, rules_for
from roms.kabu.engine.table_view import TableView, table_view
from roms.kabu.saves import SavedDeal, SavedYear


class KabuGame(GameInPlay[SavedYear, View]):
    def __init__(self, saved: SavedYear, demo: bool = False) -> None:
        super().__init__(saved)
        self.seats = (Computer(careful) if demo else Person(), Computer(careful), Computer(daring))
        self.engine = year = Year(rules_for(saved.rules, saved.options), saved.seed)
        for kept in saved.deals:
            year.next_deal(kept.stock)
            for move in kept.moves:
                year.deal.play(move)
        if not saved.deals:
            self.next_deal()

    @property
    def to_move(self) -> int | None:
        return None if self.engine.deal.result else self.engine.deal.seat

    @property
    def is_over(self) -> bool:
        return self.engine.over

    @property
    def has_begun(self) -> bool:
        return any(column.backer is not None for column in self.engine.deals[0].columns)

    def view(self, seat: int) -> View:
        return self.engine.view(seat)

    def table_view(self) -> TableView:
        return table_view(self.engine, self.viewer)

    def play(self, move: str) -> None:
        self.engine.deal.play(move)
        self.saved.deals[-1].moves.append(move)
        self.saved.picked = None

    def next_deal(self) -> None:
        self.saved.deals.append(SavedDeal(self.engine.next_deal().stock, []))

    def thinking_seed(self) -> int:
        return Chance(~self.saved.seed + 100 * len(self.engine.deals) + len(self.engine.deal.steps)).next()
