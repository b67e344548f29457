"""The bet drill in progress."""

from functools import partial

from blackjack_qt.counting.ramps import Bet, Ramp
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.bets import BetDrill, Clue, table_and_ramp
from blackjack_qt.services.drills.progress import method_variant
from blackjack_qt.viewmodels.drills.base import QuizViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.wording import counting_drills as wording
from blackjack_qt.wording.counter import bet_name
from blackjack_qt.wording.language import tr


class BetsViewModel(QuizViewModel[BetDrill]):
    def start(self) -> None:
        read = partial(table_and_ramp, self.setup.player, self.setup.table_id, self.setup.counting)
        LatestJob(self._workers.storage, self).start(read, self._begin)

    @property
    def shows_tray(self) -> bool:
        return self.has_question and self.drill_run.question.clue is Clue.TRAY

    @property
    def offered(self) -> dict[Bet, str]:
        return {bet: bet_name(bet) for bet in self.drill_run.bets} if self.is_asking else {}

    @property
    def message(self) -> str:
        if self.table is None:
            return tr("One moment…")
        if not self.has_question:
            return tr("Your ramp at this table bets the same at every count. Shape it in the bet planner.")
        if self.shows_verdict:
            return wording.bet_verdict(self.drill_run.answers[-1], self.setup.counting.system)
        return tr("Right! And now?") if self.was_right else tr("What does your ramp bet?")

    @property
    def variant(self) -> str:
        return method_variant(self.setup.table_id, self.setup.counting.system)

    def remark(self, _best_before: float | None, /) -> str:
        return wording.bets_remark(self.drill_run.answers, self.setup.counting.system)

    def answer(self, bet: Bet) -> None:
        self.drill_run.answer(bet)
        self._follow_answer()

    def _begin(self, found: tuple[Table, Ramp]) -> None:
        self.drill_run = BetDrill(*found, self.setup.counting, self.setup.rng)
        self.table, self.has_question = self.drill_run.table, len(self.drill_run.bets) > 1
        self._show_stage()
