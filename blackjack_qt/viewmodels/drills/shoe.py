"""The running count through a whole shoe: hands are dealt, and now and then the count is asked."""

from collections.abc import Iterator

from blackjack_qt.services.drills.hands import prepare_chart
from blackjack_qt.services.drills.shoe import ShoeDrill, deal_shoe
from blackjack_qt.storage.queries.tables import table_with_id
from blackjack_qt.training.records import DrillResult
from blackjack_qt.viewmodels.drills.base import DealingStage, DealingViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.counting_drills import check_verdict, shoe_remark
from blackjack_qt.wording.language import tr


class ShoeViewModel(DealingViewModel):
    drill_run: ShoeDrill

    def start(self) -> None:
        super().start()
        self.stage = DealingStage.SHUFFLING
        LatestJob(self._workers.charts, self).stream(self._shuffle, self._begin)

    @property
    def is_wrong(self) -> bool:
        return self.stage is DealingStage.CHECKED and self.drill_run.checks[-1].error != 0

    @property
    def is_over(self) -> bool:
        return self.stage is DealingStage.CHECKED and len(self.drill_run.checks) == self.drill_run.length

    @property
    def known_count(self) -> float:
        return self.drill_run.checked_count

    @property
    def progress(self) -> float:
        return 0 if self.stage is DealingStage.SHUFFLING else self.drill_run.progress

    @property
    def turn_label(self) -> str:
        if self.stage is DealingStage.CHECKED and not self.is_over:
            return tr("Go on from {count}").format(count=signed(self.known_count))
        return super().turn_label

    @property
    def message(self) -> str:
        if self.stage is DealingStage.SHUFFLING:
            return tr("One moment…")
        if self.stage is DealingStage.READY:
            return tr("Count every card as it is shown. Now and then you will be asked for the count.")
        if self.stage is DealingStage.CHECKED:
            return check_verdict(self.drill_run.checks[-1])
        return super().message

    @property
    def figure(self) -> str:
        return signed(self.known_count) if self.stage is DealingStage.CHECKED else super().figure

    @property
    def result(self) -> DrillResult:
        errors = [abs(check.error) for check in self.drill_run.checks]
        return DrillResult(errors.count(0), len(errors), sum(errors))

    def remark(self, _best_before: float | None, /) -> str:
        return shoe_remark(self.drill_run.checks)

    def turn(self) -> None:
        if self.is_over:
            self.finished.emit()
        else:
            super().turn()

    def answer(self) -> None:
        self.drill_run.check(self.entry.value)
        self._reach(DealingStage.CHECKED)

    def step_through(self) -> None:
        self.recount_requested.emit(self.drill_run.checks[-1])

    def _turn_cards(self) -> bool:
        return self.drill_run.turn()

    def _shuffle(self) -> Iterator[ShoeDrill | None]:
        """Deal the shoe on a worker's thread, yielding None wherever that can be cancelled."""
        setup = self.setup
        yield from (None for _ in prepare_chart(setup.table_id))
        rules = table_with_id(setup.table_id).rules
        yield ShoeDrill(deal_shoe(rules, setup.rng), setup.counting.system, rules.decks, setup.cards_at_once)

    def _begin(self, drill_run: ShoeDrill | None) -> None:
        if drill_run:
            self.drill_run = drill_run
            self._reach(DealingStage.READY)
