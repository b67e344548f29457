"""The planner, the comparison and the exam's report share these widgets."""

from PySide6.QtWidgets import QWidget

from blackjack_qt.views import theme
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, keep_room_when_hidden
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.planner import Figure


class SimulationBar(ProgressBar):
    """This bar keeps its room when hidden, so that nothing moves under a finger when the work ends."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Simulating…"))
        keep_room_when_hidden(self)

    def show_progress(self, share: float, is_running: bool) -> None:
        self.show_share(share)
        self.setVisible(is_running)


class FigureLabel(QWidget):
    """This label shows an amount over its detail. A screen reader hears its title too."""

    def __init__(self, title: str, size: int) -> None:
        super().__init__()
        self._title = title
        self._amount = LineLabel(size=size, bold=True)
        self._detail = (Paragraph if metrics.narrow else LineLabel)("", 15, theme.MUTED)
        self.setLayout(column(self._amount, self._detail, 1, gap=0))

    def show_figure(self, figure: Figure) -> None:
        self._amount.set_text(figure.amount, theme.TONES[figure.tone])
        self._amount.setAccessibleName(f"{self._title}: {figure.amount}")
        self._detail.set_text(figure.detail)
