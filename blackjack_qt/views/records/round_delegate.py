"""A row of the history."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.game.cards import Card
from blackjack_qt.viewmodels.records.history import HandsSummary, RoundSummary
from blackjack_qt.viewmodels.support.item_models import SUMMARY_ROLE, Index
from blackjack_qt.views import theme
from blackjack_qt.views.art import CARD_ASPECT, Face, card_picture
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.wording.language import tr

ROW_HEIGHT, ROW_GAP = 104, 6
CARD_HEIGHT, CARD_STEP = 52, 31
HAND_GAP, SEAT_GAP = 13, 28
WIDEST_NAME, DEALER_WIDTH, OTHERS_WIDTH, PROFIT_COLUMN = 110, 200, 64, 96


class RoundDelegate(QStyledItemDelegate):
    """Draws a round as a tile: the dealer's cards in a fixed column, then each player's."""

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, px(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary: RoundSummary = index.data(SUMMARY_ROLE)
        rect = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP))
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        fill(painter, rect, px(16), theme.PANEL)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, rect, px(16), theme.TEXT, 3)
        inner = inset(rect, px(18), px(10))
        top = inner.adjusted(0, 0, 0, -px(CARD_HEIGHT + 8))
        taken = write(painter, top, summary.mistakes, theme.text_font(16, bold=True), theme.LOSS, RIGHT)
        top.setRight(top.right() - taken - px(HAND_GAP))
        write(painter, top, summary.titles, theme.text_font(15), theme.MUTED, LEFT)
        cards = inner.adjusted(0, inner.height() - px(CARD_HEIGHT), 0, 0)
        dealer = QRectF(cards.left(), cards.top(), px(DEALER_WIDTH), cards.height())
        _draw_hands(painter, dealer, summary.dealer)
        room, players = cards.adjusted(dealer.width() + px(SEAT_GAP), 0, 0, 0), summary.players
        if len(players) == 1:  # the profits of one round after another make a column
            width = max(px(PROFIT_COLUMN), _profit_width(players[0]))
            _draw_profit(painter, room.adjusted(room.width() - width, 0, 0, 0), players[0])
            room, players = room.adjusted(0, 0, -width - px(HAND_GAP), 0), (players[0]._replace(profit=""),)
        _draw_players(painter, room, players)


def _draw_players(painter: QPainter, room: QRectF, players: Sequence[HandsSummary]) -> None:
    """Draw as many players as fit, and then how many more there were."""
    for place, player in enumerate(players):
        divider = QRectF(round(room.left() - px(SEAT_GAP) / 2), room.top(), 1, room.height())
        fill(painter, divider, 0, theme.DISABLED)
        after = px(OTHERS_WIDTH + SEAT_GAP) if place < len(players) - 1 else 0
        if place and _cards_width(player) + _words_width(player) + after > room.width():
            others = len(players) - place
            texts = (tr("{count} more").format(count=others), f"+{others}")
            write(painter, room, texts, theme.text_font(16), theme.MUTED, LEFT)
            return
        taken = _draw_hands(painter, room.adjusted(0, 0, -after, 0), player)
        room = room.adjusted(taken + px(SEAT_GAP), 0, 0, 0)


def _draw_hands(painter: QPainter, room: QRectF, summary: HandsSummary) -> float:
    """Draw hands and return their width. If room is short, drop details, then close up the cards."""
    covered = sum(len(hand) - 1 for hand in summary.hands)
    if _cards_width(summary) + _words_width(summary) > room.width():
        summary = summary._replace(side_bets="")
    if len(summary.hands) > 1 and _cards_width(summary) + _words_width(summary) > room.width():
        summary = summary._replace(totals="")
    words, left = _words_width(summary), room.left()
    lacking = max(0, _cards_width(summary) + words - room.width())
    step = max(0, px(CARD_STEP) - lacking / max(1, covered))
    for hand in summary.hands:
        left += _draw_hand(painter, QRectF(left, room.top(), 0, room.height()), hand, step) + px(HAND_GAP)
    name = QRectF(left, room.top(), _name_width(summary), room.height() * 0.45)
    write(painter, name, summary.heading, theme.text_font(15), theme.MUTED, LEFT)
    figure = QRectF(left, name.bottom(), name.width(), room.height() * 0.55)
    write(painter, figure, summary.totals, theme.text_font(20, bold=True), theme.TEXT, LEFT)
    if summary.profit:
        width = _profit_width(summary)
        _draw_profit(painter, QRectF(left + words - width, room.top(), width, room.height()), summary)
    return left + words - room.left()


def _draw_profit(painter: QPainter, room: QRectF, summary: HandsSummary) -> None:
    """Draw the profit in a pill, as on the felt, so that nobody takes it for a total."""
    pill, ink = inset(room, 0, room.height() * 0.14), theme.TONES[summary.tone]
    fill(painter, pill, pill.height() / 2, theme.translucent(ink, 30))
    write(painter, pill, summary.profit, theme.text_font(19, bold=True), ink)


def _draw_hand(painter: QPainter, start: QRectF, hand: Sequence[Card], step: float) -> float:
    size = QSize(round(start.height() * CARD_ASPECT), round(start.height()))
    for place, card in enumerate(hand):
        face = Face.of(is_small=True, is_clear=place == len(hand) - 1 or step > 0.78 * size.width())
        pixmap = card_picture(card, size, painter.device().devicePixelRatio(), face)
        painter.drawPixmap(
            round(start.left() + place * step), round(start.top()), size.width(), size.height(), pixmap
        )
    return size.width() + step * (len(hand) - 1)


def _cards_width(summary: HandsSummary) -> float:
    last_card = px(CARD_HEIGHT) * CARD_ASPECT + px(HAND_GAP)
    return sum(last_card + px(CARD_STEP) * (len(hand) - 1) for hand in summary.hands)


def _words_width(summary: HandsSummary) -> float:
    return _name_width(summary) + (px(HAND_GAP) + _profit_width(summary) if summary.profit else 0)


def _name_width(summary: HandsSummary) -> float:
    font = theme.text_font(15)
    name = text_width(summary.heading, font) - max(0, text_width(summary.name, font) - px(WIDEST_NAME))
    return 1 + max(name, text_width(summary.totals, theme.text_font(20, bold=True)))


def _profit_width(summary: HandsSummary) -> float:
    return max(px(46), text_width(summary.profit, theme.text_font(19, bold=True)) + px(24))
