"""The strategy page shows this panel with a chart that has indices."""

from collections.abc import Callable

from blackjack_qt.advice.rows import Cell
from blackjack_qt.viewmodels.counting.indices import IndicesViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.indices import signs_key
from blackjack_qt.wording.language import tr

WIDTH = 370


def is_beside() -> bool:
    """Say whether the panel has room beside the chart, rather than under it."""
    return not metrics.upright and not metrics.narrow


class IndexPanel(Panel):
    """This panel explains the tapped cell's plays, insurance and the signs, and leads to the ranked list."""

    def __init__(self, open_list: Callable[[], object]) -> None:
        beside = is_beside()
        cell, plays = LineLabel(size=19, bold=True), MessageLabel(19, 170 if beside else 72, align=LEFT)
        insurance, progress = LineLabel(size=17, colour=theme.GOLD, bold=True), ProgressBar()
        self._key = key = MessageLabel(15, 120 if beside else 48, align=LEFT)
        summary = MessageLabel(16, 56, align=LEFT)
        ranked = Button("ranked_list", "", open_list, text_size=17)
        foot = column(summary, ranked, gap=4) if beside else stretch_row(summary, ranked)
        super().__init__(column(cell, plays, insurance, 1, key, progress, foot, gap=4, margin=14))
        self._cell, self._plays, self._insurance = cell, plays, insurance
        self._progress, self._summary, self._ranked = progress, summary, ranked
        if beside:
            self.setFixedWidth(px(WIDTH))

    def show_cell(self, indices: IndicesViewModel, cell: Cell) -> None:
        self._cell.set_text(cell_name(cell))
        self._plays.set_text(indices.explanation(cell))
        self._key.set_text(" ".join(signs_key(indices.system)), theme.MUTED)
        self._insurance.set_text(indices.insurance)
        self._progress.show_share(indices.progress)
        self._progress.setVisible(not indices.is_complete)
        self._summary.set_text(indices.summary)
        self._ranked.set_label(tr("Choose your indices"), indices.owner)
