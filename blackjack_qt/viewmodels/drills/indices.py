"""The index drill in progress."""

from functools import partial

from blackjack_qt.counting.plays import Progress
from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.hands import moves_offered
from blackjack_qt.services.drills.indices import IndexDrill, IndexProgress, index_progress, prepare_indices
from blackjack_qt.services.drills.progress import method_variant
from blackjack_qt.storage.queries.index_skills import save_index_skill
from blackjack_qt.storage.queries.methods import IndexSetKey
from blackjack_qt.viewmodels.drills.base import QuizViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.wording import counting_drills as wording
from blackjack_qt.wording.counting import system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent

SHOWN_STEP = 0.04
"""Redrawing after every cell would slow the deriving."""


class IndicesViewModel(QuizViewModel[IndexDrill]):
    def start(self) -> None:
        self._key = key = IndexSetKey(self.setup.player, self.setup.table_id, self.setup.counting.system)
        self._derived = 0.0
        derive = partial(prepare_indices, key.table, key.system, self.setup.counting.rounding)
        LatestJob(self._workers.charts, self).stream(derive, self._follow_deriving)

    @property
    def title(self) -> str:
        return f"{super().title} · {system_name(self._key.system)}" if self.table else super().title

    @property
    def progress(self) -> float:
        return super().progress if self.table else self._derived

    @property
    def offered(self) -> tuple[Move, ...]:
        if not self.is_asking:
            return ()
        return moves_offered(self.drill_run.known.table.rules, self.drill_run.question.dealt.cell)

    @property
    def message(self) -> str:
        if self.table is None:
            return tr("Working out the indices… {share}").format(share=percent(self._derived, 0))
        if not self.has_question:
            return tr("You learn no indices at this table. Choose some on the Indices page.")
        if self.shows_verdict:
            return wording.index_verdict(*self.drill_run.answers[-1], self.is_wrong, self._key.system)
        return tr("Right! And this hand?") if self.was_right else tr("What is your move at this count?")

    @property
    def variant(self) -> str:
        return method_variant(self.setup.table_id, self.setup.counting.system)

    def remark(self, _best_before: float | None, /) -> str:
        drill_run = self.drill_run
        return wording.indices_remark(drill_run.missed, drill_run.learnt, len(drill_run.known.indices.plays))

    def answer(self, move: Move) -> None:
        side, skill = self.drill_run.question.side, self.drill_run.answer(move)
        self._workers.storage.run(partial(save_index_skill, self._key, side, skill))
        self._follow_answer()

    def _follow_deriving(self, progress: Progress) -> None:
        if progress.share == 1:
            read = partial(index_progress, self._key, progress.indices, self.setup.counting.rounding)
            LatestJob(self._workers.storage, self).start(read, self._begin)
        elif progress.share >= self._derived + SHOWN_STEP:
            self._derived = progress.share
            self.changed.emit()

    def _begin(self, known: IndexProgress) -> None:
        self.table, self.has_question = known.table, bool(known.indices.plays)
        if self.has_question:
            self.drill_run = IndexDrill(known, self.setup.rng, self.setup.habit)
        self._show_stage()
