"""A year as it is seen, whoever plays it. The table adds the player's part; the demo adds none."""

from handheld.ui.form import Form
from roms.hanafuda.chance import Chance
from roms.kabu.com.players import careful, daring
from roms.kabu.engine import Deal
from roms.kabu.session import PLAYER, Session, Sitting
from roms.kabu.ui.stage import Stage
from roms.kabu.ui.words import about_seat

TEMPERS = (careful, careful, daring)  # the first plays only in the demo


class Scene(Form):
    def __init__(self, session: Session, sitting: Sitting) -> None:
        super().__init__(session.system)
        self.session, self.saved, self.year = session, sitting.saved, sitting.year
        self.stage = Stage(session, self.year)

    @property
    def deal(self) -> Deal:
        return self.year.deal

    def com_move(self) -> None:
        """Its seed comes from the place in the year, so a restart buys no other move."""
        view = self.year.view()
        seed = Chance(~self.saved.seed + 100 * view.number + len(view.steps)).next()
        self.deal.play(TEMPERS[view.seat](view, seed))

    def verdict(self) -> str:
        """How the finished deal went for the player."""
        deal, t = self.deal, self.system.text
        assert deal.result
        gain = deal.result.gains[PLAYER]
        for column, paid in zip(deal.columns, deal.paid, strict=True):
            if (owed := column.stake * (column.pays or 0)) != paid and column.backer is not None:
                return about_seat(self.system, deal.dealer if owed > 0 else column.backer, "run-short")
        return t("you-gain" if gain > 0 else "you-pay" if gain else "you-break-even", points=abs(gain))

    def sound_verdict(self) -> None:
        gain = self.deal.result.gains[PLAYER] if self.deal.result else 0
        self.session.sound("gain" if gain > 0 else "loss" if gain else "tie")
