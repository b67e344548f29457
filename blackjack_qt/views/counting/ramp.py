"""The bet ramp has a slider for each step of the count, drawn as a bar."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QSlider, QWidget

from blackjack_qt.counting.plans import STEPS
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.counting.plan import PlanViewModel
from blackjack_qt.viewmodels.counting.planner import RampStep
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, fill, inset, outline, smooth_painter, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import ENTER_KEYS
from blackjack_qt.views.widgets.layouts import row
from blackjack_qt.wording.counter import bet_name, on_hands
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, shortened, whole
from blackjack_qt.wording.planner import bet_title

LINE = 25
LINES_BELOW = 3
HEADROOM = 1.15
TALLEST_LINE, COUNTS_WIDTH = 104, 76
FEWEST_UNITS = 12
"""The bars' height stands for at least so many minimum bets."""


class BetSlider(QSlider):
    """A drag or the arrow keys change this bet, and a tap or Enter asks to type it."""

    tapped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._step, self._tallest = RampStep("", 0), 1.0
        self._pressed_at, self._pressed_value = QPointF(), 0

    def show_step(self, step: RampStep, rules: Rules, tallest: float) -> None:
        self._step, self._tallest = step, tallest
        with QSignalBlocker(self):
            self.setRange(0, rules.max_bet)
            self.setValue(step.bet)
        self.setSingleStep(rules.min_bet)
        self.setPageStep(min(rules.max_bet, 5 * rules.min_bet))
        self.setAccessibleName(bet_title(step.sign))
        figures = f"{tr('Edge')} {step.edge}, {tr('How often')} {step.frequency}"
        if step.hands > 1:
            figures = f"{tr('%n hand(s)', None, step.hands)}, {figures}"
        self.setAccessibleDescription(f"{tr('Leaving')}, {figures}" if step.leaves else figures)
        self.setEnabled(not step.leaves)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.SMALLEST_TARGET, px(LINE) * (LINES_BELOW + 3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._pressed_value = event.position(), self.value()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Change the bet by how far the finger has moved, so that it need not cover the bar's amount."""
        rise = self._pressed_at.y() - event.position().y()
        if abs(rise) >= QApplication.startDragDistance():
            self.setSliderDown(True)
        if self.isSliderDown():
            bet = self._pressed_value + rise / self._track().height() * self._tallest
            self.setValue(min(max(0, round(bet / self.singleStep()) * self.singleStep()), self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setSliderDown(False)
        elif self.rect().contains(event.position().toPoint()):
            self.tapped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.tapped.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        step, track, line = self._step, self._track(), px(LINE)
        bet, hands = (0, 1) if step.leaves else (step.bet, step.hands)
        amounts = [on_hands(each, hands) for each in shortened(from_chips(bet))]
        if step.leaves:
            amounts = [tr("Leaving")]
        height = max(px(4), track.height() * min(1, bet / self._tallest))
        bar = QRectF(track.left(), track.bottom() - height, track.width(), height)
        colour = theme.GOLD if step.tone is Tone.GOOD else theme.DISABLED
        with smooth_painter(self) as painter:
            fill(painter, track, px(8), theme.translucent(theme.TEXT, 8))
            for part in _side_by_side(bar, hands):
                fill(painter, part, px(8) / hands, colour.lighter(115) if self.isSliderDown() else colour)
            above = QRectF(0, bar.top() - line, self.width(), line)
            write(painter, above, amounts, theme.text_font(14 if step.leaves else 19, bold=True))
            self._paint_figures(painter, QRectF(0, track.bottom() + px(4), self.width(), line))
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), px(8), theme.TEXT, 2)

    def _paint_figures(self, painter: QPainter, first: QRectF) -> None:
        step, small = self._step, theme.font(px(14))
        write(painter, first, step.sign, theme.text_font(18, bold=True))
        edges = step.edge, step.edge.rstrip("%\u00a0")
        write(painter, first.translated(0, first.height()), edges, small, theme.TONES[step.tone])
        write(painter, first.translated(0, 2 * first.height()), step.frequency, small, theme.MUTED)

    def _track(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(0, px(LINE), 0, -LINES_BELOW * px(LINE) - px(4))
        return inset(room, self.width() * 0.1, 0)


class RampEditor(QWidget):
    """The sliders stand side by side, with a name for each line of figures under them."""

    def __init__(self, editor: PlanViewModel) -> None:
        super().__init__()
        self._editor, self._tallest = editor, 1.0
        self._names, self._font = (tr("Count"), tr("Edge"), tr("How often")), theme.font(px(14))
        self._sliders = [BetSlider(f"bet_{step}_slider") for step in range(STEPS)]
        for step, slider in enumerate(self._sliders):
            slider.valueChanged.connect(partial(self._change, step))
            slider.sliderReleased.connect(lambda: editor.set_plan(editor.plan))
            slider.tapped.connect(partial(self._ask, step))
        self.setLayout(row(*((slider, 1) for slider in self._sliders), gap=0))
        self.setContentsMargins(round(max(text_width(name, self._font) for name in self._names)) + 4, 0, 0, 0)

    def show_steps(self, steps: Sequence[RampStep]) -> None:
        rules = self._editor.table.rules
        if not any(slider.isSliderDown() for slider in self._sliders):  # the scale holds still under a finger
            highest = max(FEWEST_UNITS * rules.min_bet, *(step.bet for step in steps))
            self._tallest = min(rules.max_bet, HEADROOM * highest)
        for slider, step in zip(self._sliders, steps, strict=True):
            slider.show_step(step, rules, self._tallest)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for place, name in enumerate(self._names):
                top = self.height() - (LINES_BELOW - place) * px(LINE)
                line = QRectF(0, top, self.contentsMargins().left(), px(LINE))
                write(painter, line, name, self._font, theme.MUTED, LEFT)

    def _change(self, step: int, bet: int) -> None:
        self._editor.drag_bet(step, bet)
        if not self._sliders[step].isSliderDown():
            self._editor.save()

    def _ask(self, step: int) -> None:
        self._editor.ask_bet(step, self._sliders[step].accessibleName())


class RampPicture(QWidget):
    """This picture lists a ramp's different bets, each as a bar beside the counts that it is made at."""

    def __init__(self) -> None:
        super().__init__()
        self.show_bets((), 0)

    def show_bets(self, bets: Sequence[tuple[str, Bet]], largest: int) -> None:
        """Show the bets on a scale that ends at `largest`, so that two pictures can be compared."""
        self._bets, self._largest = bets, largest
        self.setAccessibleName(", ".join(f"{counts}: {bet_name(bet)}" for counts, bet in bets))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._bets:
            return
        font, height = theme.text_font(19, bold=True), min(px(TALLEST_LINE), self.height() / len(self._bets))
        gap, left = px(8), px(COUNTS_WIDTH)
        scale = (self.width() - left - 2 * gap - text_width(whole(self._largest), font)) / self._largest
        with smooth_painter(self) as painter:
            for place, (counts, bet) in enumerate(self._bets):
                bar = QRectF(left, place * height, bet.chips * scale, height)
                write(painter, QRectF(0, bar.top(), left - gap, height), counts, font, theme.MUTED, LEFT)
                fill(painter, inset(bar, 0, height / 8), px(6), theme.GOLD)
                beside = QRectF(bar.topRight() + QPointF(gap, 0), QPointF(self.width(), bar.bottom()))
                write(painter, beside, bet_name(bet), font, theme.TEXT, LEFT)


def _side_by_side(bar: QRectF, hands: int) -> list[QRectF]:
    gap = px(3)
    pitch = (bar.width() + gap) / hands
    return [QRectF(bar.left() + hand * pitch, bar.top(), pitch - gap, bar.height()) for hand in range(hands)]
