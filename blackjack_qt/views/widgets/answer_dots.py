"""A dot for each of a day's ten hands."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from blackjack_qt.training.daily import HANDS_A_DAY, Answer
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on, fill, inset, outline
from blackjack_qt.views.widgets.icons import Icon, draw_icon


def draw_answer_dots(painter: QPainter, rect: QRectF, answers: Sequence[Answer]) -> None:
    """Draw a tick or a cross for each answer, and a ring for each hand still to come."""
    step = rect.width() / HANDS_A_DAY
    size = min(step * 0.84, rect.height())
    for place in range(HANDS_A_DAY):
        dot = centred_on(QPointF(rect.left() + (place + 0.5) * step, rect.center().y()), size, size)
        if place >= len(answers):
            outline(painter, dot, size / 2, theme.translucent(theme.TEXT, 110), 1.5)
            continue
        colour, icon = (theme.LOSS, Icon.CLOSE) if answers[place].cost else (theme.WIN, Icon.TICK)
        fill(painter, dot, size / 2, colour)
        draw_icon(painter, icon, inset(dot, -size * 0.1), theme.GROUND)
