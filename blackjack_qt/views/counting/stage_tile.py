"""Each step of the counter's path is a tile."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from blackjack_qt.training.path import Stage, StageProgress
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, centred_on, fill, inset, one_line_or_two, outline, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.tile import Picture, Tile, paint_lit_cloth
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.path import stage_name, standard, standing_text

DISC, RAIL, GUTTER = 44, 4, 58
PICTURE_WIDTH, STANDING_WIDTH = 132, 150


class StageTile(Tile):
    """A tile has a numbered disc on a rail, and a card. Stacked with no gap, the rails join."""

    def __init__(self, stage: Stage, on_tap: Callable[[], object], picture: Picture) -> None:
        super().__init__(stage, stage_name(stage), on_tap, picture, caption=standard(stage))
        self._number = 1
        self._standing, self._is_next = StageProgress(stage), False
        self.setMinimumHeight(theme.SMALLEST_TARGET)

    def show_standing(self, standing: StageProgress, number: int, is_next: bool) -> None:
        self._standing, self._number, self._is_next = standing, number, is_next
        passed = tr("Passed") if standing.is_passed else ""
        parts = (f"{self._number}. {self.label}", standing_text(standing), passed)
        self.setAccessibleName(", ".join(filter(None, parts)))
        self.update()

    def corner(self) -> float:
        return px(16)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self._paint_rail(painter, QRectF(0, 0, px(DISC), rect.height()))
        card = inset(rect, 0, px(4)).adjusted(px(GUTTER), 0, 0, 0)
        paint_lit_cloth(painter, card, theme.FELT_CENTRE if self._is_next else theme.PANEL, self)
        if self._is_next:
            outline(painter, card, self.corner(), theme.GOLD, 2)
        words = inset(card, px(18), 0)
        if not metrics.small:
            picture = QRectF(words.left(), card.top(), px(PICTURE_WIDTH), card.height())
            self._paint_picture(painter, inset(picture, 0, px(9)))
            words.setLeft(picture.right() + px(18))
        if metrics.tall:  # the standard may take a second line
            words.translate(0, -px(7))
        height = min(words.height() - 10, px(66))
        self._paint_lines(painter, centred_on(words.center(), words.width(), height))

    def _paint_rail(self, painter: QPainter, rect: QRectF) -> None:
        top = rect.center().y() if self._number == 1 else rect.top()
        bottom = rect.center().y() if self._standing.stage is Stage.EXAM else rect.bottom()
        painter.fillRect(QRectF(rect.center().x() - px(RAIL) / 2, top, px(RAIL), bottom - top), theme.BUTTON)
        disc = centred_on(rect.center(), rect.width(), rect.width())
        is_lit = self._is_next or self._standing.is_passed
        fill(painter, disc, disc.width() / 2, self._accent if is_lit else theme.BUTTON)
        if self._standing.is_passed:
            draw_icon(painter, Icon.TICK, inset(disc, -px(3)), theme.GROUND)
        else:
            ink = theme.GROUND if is_lit else theme.TEXT
            write(painter, disc, str(self._number), theme.text_font(21, bold=True), ink)

    def _paint_lines(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the step's name and progress, over its standard and a bar."""
        upper = rect.adjusted(0, 0, 0, -rect.height() * 0.42)
        lower = rect.adjusted(0, upper.height(), 0, 0)
        taken = px(STANDING_WIDTH * (0.7 if metrics.narrow else 1))
        ink = theme.TEXT if self._is_next else theme.MUTED
        self._paint_standard(painter, lower.adjusted(0, 0, -taken - px(12), 0), ink)
        figure, left = theme.text_font(18, bold=True), rect.width() - taken
        ink = theme.WIN if self._standing.is_passed else ink
        right_half = upper.adjusted(upper.width() / 2, 0, 0, 0)
        written = write(painter, right_half, standing_text(self._standing), figure, ink, RIGHT)
        name = upper.adjusted(0, 0, -written - px(12), 0)
        write(painter, name, self.label, theme.serif(px(25)), align=LEFT)
        bar = centred_on(lower.adjusted(left, 0, 0, 0).center(), taken, px(8))
        fill(painter, bar, bar.height() / 2, theme.DEEP_SHADE)
        if self._standing.progress:
            bar.setWidth(max(bar.height(), taken * self._standing.progress))
            fill(painter, bar, bar.height() / 2, self._accent)

    def _paint_standard(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        """Paint what passes the step, on two lines in a window that is tall and narrow."""
        font = theme.text_font(16)
        if metrics.tall:
            top_left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
            write(painter, rect, one_line_or_two(self.caption), font, ink, top_left)
        else:
            write(painter, rect, self.caption, font, ink, LEFT)

    @property
    def _accent(self) -> QColor:
        return theme.WIN if self._standing.is_passed else theme.GOLD
