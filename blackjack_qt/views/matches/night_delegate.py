"""A row of the past nights."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.viewmodels.matches.past import NightSummary
from blackjack_qt.viewmodels.matches.podium import Place
from blackjack_qt.viewmodels.support.item_models import SUMMARY_ROLE, Index
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import LEFT, fill, inset, outline, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.tables import table_name

ROW_HEIGHT, ROW_GAP, CORNER = 176, 10, 20
WINNER_SIZE, MOST_WINNERS = 72, 3
STANDINGS_HEIGHT, PLACE_WIDTH, WIDEST_PLACE, OTHERS_WIDTH = 62, 186, 220, 64


class NightDelegate(QStyledItemDelegate):
    """Draws a night as a tile lit in its winner's colour, with the standings along its foot."""

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, px(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        night: NightSummary = index.data(SUMMARY_ROLE)
        winners = [place for place in night.places if place.rank == 1]
        colour = theme.PLAYER_COLOURS[winners[0].look.colour] if len(winners) == 1 else theme.PALE_GOLD
        rect = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        light = QLinearGradient(rect.topLeft(), rect.topRight())
        light.setStops([(0, theme.blend(theme.PANEL, colour, 0.2)), (0.7, theme.PANEL)])
        fill(painter, rect, px(CORNER), light)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, rect, px(CORNER), theme.TEXT, 3)
        top = inset(rect, px(20), px(16))
        top.setHeight(px(WINNER_SIZE))
        arrow = top.adjusted(top.width() - px(40), 0, 0, 0)
        draw_icon(painter, Icon.NEXT, inset(arrow, 0, px(16)), theme.MUTED)
        words = top.adjusted(_draw_winners(painter, top, winners) + px(16), 0, -arrow.width(), 0)
        write(painter, words.adjusted(0, 0, 0, -px(32)), night.headline, theme.serif(px(30)), colour, LEFT)
        _draw_occasion(painter, words.adjusted(0, words.height() - px(28), 0, 0), night)
        foot = inset(rect, px(10))
        foot.setTop(foot.bottom() - px(STANDINGS_HEIGHT))
        fill(painter, foot, px(13), theme.SHADE)
        _draw_standings(painter, inset(foot, px(10), px(9)), night.places)


def _draw_winners(painter: QPainter, room: QRectF, winners: Sequence[Place]) -> float:
    """Draw the winners' avatars, overlapping, and return the width that they took."""
    side, shown = room.height(), winners[:MOST_WINNERS]
    step = side * 0.75
    for number, winner in enumerate(shown):
        disc = QRectF(room.left() + number * step, room.top(), side, side)
        draw_face(painter, disc, winner.look)
        outline(painter, inset(disc, -1), side / 2 + 1, theme.PANEL, px(3))
    return side + step * (len(shown) - 1)


def _draw_occasion(painter: QPainter, room: QRectF, night: NightSummary) -> None:
    """Draw the table's name on a scrap of its cloth, and then the date."""
    name, font, cloth = table_name(night.table), theme.text_font(15, bold=True), QRectF(room)
    cloth.setWidth(min(text_width(name, font) + px(28), room.width() * 0.4))
    fill(painter, cloth, cloth.height() / 2, theme.cloth_colour(night.table))
    write(painter, inset(cloth, px(10), 0), name, font)
    rest = room.adjusted(cloth.width() + px(12), 0, 0, 0)
    write(painter, rest, night.when, theme.text_font(16), theme.MUTED, LEFT)


def _draw_standings(painter: QPainter, room: QRectF, places: Sequence[Place]) -> None:
    """Draw as many places as fit, and then how many more there were."""
    width, shown = px(PLACE_WIDTH), places
    if len(places) * width > room.width():
        shown = places[: int((room.width() - px(OTHERS_WIDTH)) // width)]
    else:
        width = int(min(px(WIDEST_PLACE), room.width() / len(places)))
    for number, place in enumerate(shown):
        _draw_place(painter, QRectF(room.left() + number * width, room.top(), width, room.height()), place)
    if others := len(places) - len(shown):
        rest = room.adjusted(len(shown) * width, 0, 0, 0)
        words = tr("{count} more").format(count=others), f"+{others}"
        write(painter, rest, words, theme.text_font(16), theme.MUTED, LEFT)


def _draw_place(painter: QPainter, room: QRectF, place: Place) -> None:
    numeral = QRectF(room.left(), room.top(), px(20), room.height())
    write(painter, numeral, whole(place.rank), theme.serif(px(22)), theme.GOLD)
    disc = QRectF(numeral.right() + px(4), room.center().y() - px(17), px(34), px(34))
    draw_face(painter, disc, place.look)
    name = QRectF(disc.right() + px(8), room.top(), 0, room.height() / 2)
    name.setRight(room.right() - px(6))
    write(painter, name, place.name, theme.text_font(16, bold=True), align=LEFT)
    write(painter, name.translated(0, name.height()), place.chips, theme.text_font(15), theme.PALE_GOLD, LEFT)
