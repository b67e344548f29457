"""The pictures on the tiles. Each draws on the tiles' canvas, which is 360 by 200."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import Card, read_cards
from blackjack_qt.game.career import Career
from blackjack_qt.game.faces import Look
from blackjack_qt.game.moves import Move
from blackjack_qt.game.prizes import Back, Cloth
from blackjack_qt.game.venues import VENUES
from blackjack_qt.training.badges import Badge
from blackjack_qt.training.daily import Answer
from blackjack_qt.views import art, theme
from blackjack_qt.views.painting import LEFT, centred_on, fill, inset, outline, write
from blackjack_qt.views.widgets.answer_dots import draw_answer_dots
from blackjack_qt.views.widgets.emblems import draw_emblem
from blackjack_qt.views.widgets.figures import draw_cards
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.tile import CANVAS
from blackjack_qt.wording.advice import move_letter
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.numbers import tone_of

CHART_SAMPLE = ("HDDDDHHHH", "DDDDDDDDH", "HHSSSHHHH", "SSSSSHHHH", "SSSSSHHRR")
CHART_MOVES = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "R": Move.SURRENDER}
SAMPLE_PROFIT = (0, 2, 1, 5, 4, 3, 7, 6, 10, 8, 9, 13)
SAND, GRASS = QColor("#ecd29a"), QColor("#7cb95c")
FAINT = theme.translucent(theme.TEXT, 34)


def play(painter: QPainter) -> None:
    art.draw_stack(painter, QPointF(46, 138), 76, 190)
    art.draw_stack(painter, QPointF(104, 168), 76, 41)
    _fan(painter, read_cards("AS KH"), QPointF(256, 100), 172, 62)


def career(painter: QPainter, progress: Career) -> None:
    """Draw the venue to play next on an islet, between its neighbours."""
    middle = min(max(progress.next_venue.number - 1, 1), len(VENUES) - 2)
    others = [venue for venue in VENUES[middle - 1 : middle + 2] if venue != progress.next_venue]
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, rim, colour in ((6, 0, FAINT), (5, 8, SAND.darker(160)), (0, 8, SAND), (-1, 14, GRASS)):
        painter.setBrush(colour)
        painter.drawEllipse(inset(QRectF(0, 96 + drop, 360, 98), rim, rim * 0.7))
    for left, venue in zip((14, 234), others, strict=True):
        art.draw_venue(painter, QRectF(left, 52, 112, 98), venue)
    art.draw_venue(painter, QRectF(90, 20, 180, 158), progress.next_venue)


def ramp(painter: QPainter) -> None:
    """Draw bets that rise with the count."""
    for place, height in enumerate((22, 22, 48, 86, 130, 160)):
        left = 12 + place * 57
        fill(painter, QRectF(left, 164 - height, 48, height), 8, theme.GOLD if place > 1 else theme.DISABLED)
        write(painter, QRectF(left, 168, 48, 30), signed(place - 1), theme.font(22, bold=True))


def rising_stacks(painter: QPainter) -> None:
    for place, amount in enumerate((5, 41, 190)):
        art.draw_stack(painter, QPointF(64 + place * 116, 156), 106, amount)


def podium(painter: QPainter, leaders: Sequence[tuple[int, Look]]) -> None:
    """Draw three leaders, each on the step of their rank. A step with nobody on it has a stack of chips."""
    for place, left in enumerate((126, 10, 242)):
        rank, look = leaders[place] if place < len(leaders) else (place + 1, None)
        height = {1: 122, 2: 88}.get(rank, 62)
        step = QRectF(left, 198 - height, 108, height)
        fill(painter, step, 12, theme.translucent(theme.TEXT, 48))
        write(painter, QRectF(left, step.top(), 108, 58), str(rank), theme.serif(38), theme.GOLD)
        if look:
            art.draw_face(painter, centred_on(QPointF(step.center().x(), step.top() - 39), 66, 66), look)
        else:
            art.draw_stack(painter, QPointF(step.center().x(), step.top() - 15), 56, (190, 41, 10)[place])


def chart(painter: QPainter) -> None:
    """Draw a corner of a strategy chart, with no headings so that it is not taken for advice."""
    for line, letters in enumerate(CHART_SAMPLE):
        for column, letter in enumerate(letters):
            cell, move = inset(QRectF(column * 40, line * 40, 40, 40), 2), CHART_MOVES[letter]
            fill(painter, cell, 7, theme.MOVE_COLOURS[move])
            write(painter, cell, move_letter(move), theme.font(16, bold=True))


def index_cells(painter: QPainter) -> None:
    """Draw three cells with an index each, with no headings so that they are not taken for advice."""
    for place, (move, index) in enumerate(((Move.STAND, 0), (Move.DOUBLE, 4), (Move.SPLIT, 5))):
        cell = QRectF(20 + place * 108, 44, 100, 112)
        fill(painter, cell, 14, theme.MOVE_COLOURS[move])
        write(painter, cell.adjusted(0, 0, 0, -44), move_letter(move), theme.font(42, bold=True))
        write(painter, cell.adjusted(0, 56, 0, 0), f"≥ {signed(index)}", theme.font(27, bold=True))


def tagged_cards(painter: QPainter, system: CountingSystem) -> None:
    for place, card in enumerate(read_cards("5H 8S KD")):
        centre, tag = QPointF(66 + place * 114, 74), system.tag(card)
        _card(painter, card, centre, 138, 4 * (place - 1))
        colour = theme.TONES[tone_of(tag)]
        _pill(painter, centred_on(centre + QPointF(0, 102), 68, 40), signed(tag), colour)


def discard_tray(painter: QPainter) -> None:
    tray = QRectF(20, 8, 130, 184)
    fill(painter, tray, 12, theme.SHADE)
    for level in range(26):
        edge = QRectF(32 + level * level % 3, 176 - level * 4, 104, 3)
        fill(painter, edge, 1, theme.TEXT if level % 5 else theme.MUTED)
    outline(painter, tray, 12, theme.translucent(theme.TEXT, 110), 2)
    write(painter, QRectF(170, 40, 180, 56), f"{signed(6)} ÷ 3", theme.font(42, bold=True))
    _pill(painter, QRectF(210, 108, 100, 52), signed(2), theme.GOLD)


def switch(painter: QPainter, is_on: bool) -> None:
    painter.setOpacity(1 if is_on else 0.4)
    for place, count in enumerate((-4, -3, -2, -1, 1, 2, 3, 4, 5)):
        bar = QRectF(14 + place * 38, 118, 28, -count * 20).normalized()
        fill(painter, bar, 5, theme.TONES[tone_of(count)])
    painter.setOpacity(1)
    track = QRectF(14, 18, 104, 56)
    fill(painter, track, 28, theme.GOLD if is_on else theme.DISABLED)
    knob = centred_on(track.center() + QPointF(24 if is_on else -24, 0), 44, 44)
    fill(painter, knob, 22, theme.GROUND)


def profit_line(painter: QPainter, amounts: Sequence[int]) -> None:
    """Draw the recent profit as a line, or a faint sample until there is a round to show."""
    amounts, ink = (amounts, theme.GOLD) if len(amounts) > 1 else (SAMPLE_PROFIT, theme.DISABLED)
    area, low, high = inset(CANVAS, 10, 18), min(amounts), max(amounts)
    heights = [(amount - low) / (high - low) if high > low else 0.5 for amount in amounts]
    step = area.width() / (len(amounts) - 1)
    points = [area.bottomLeft() + QPointF(at * step, -up * area.height()) for at, up in enumerate(heights)]
    glow = QLinearGradient(CANVAS.topLeft(), CANVAS.bottomLeft())
    glow.setStops([(0, theme.translucent(ink, 90)), (1, theme.translucent(ink, 0))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawPolygon([*points, QPointF(area.right(), 200), QPointF(area.left(), 200)])
    painter.setPen(QPen(FAINT, 1.5, Qt.PenStyle.DashLine))
    painter.drawLine(points[0], QPointF(area.right(), points[0].y()))
    painter.setPen(QPen(ink, 3.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(points)
    fill(painter, centred_on(points[-1], 14, 14), 7, ink)


def twenty_one(painter: QPainter) -> None:
    _fan(painter, read_cards("7C 4D QS"), QPointF(160, 98), 160, 66)
    _pill(painter, QRectF(272, 126, 76, 56), "21", theme.GOLD)


def question(painter: QPainter) -> None:
    _fan(painter, read_cards("AS 7H"), QPointF(140, 100), 164, 62)
    _pill(painter, QRectF(262, 62, 76, 76), "?", theme.GOLD)


def daily(painter: QPainter, answers: Sequence[Answer]) -> None:
    _fan(painter, read_cards("9D 7C"), QPointF(180, 78), 142, 56)
    draw_answer_dots(painter, QRectF(20, 168, 320, 30), answers)


def badges(painter: QPainter, earned: Sequence[Badge]) -> None:
    """Draw three badges: the player's own, and then some still to earn."""
    shown = list(dict.fromkeys([*reversed(earned), Badge.RUN_50, Badge.SOFT_LEARNT, Badge.DECK_IN_20]))
    for badge, across, size in zip(shown, (180, 54, 306), (150, 104, 104), strict=False):
        draw_emblem(painter, centred_on(QPointF(across, 100), size, size), badge, badge in earned)


def move_values(painter: QPainter) -> None:
    for place, (move, length) in enumerate(((Move.DOUBLE, 340), (Move.HIT, 260), (Move.STAND, 170))):
        bar = QRectF(10, 12 + place * 62, length, 52)
        fill(painter, bar, 12, theme.MOVE_COLOURS[move])
        write(painter, inset(bar, 16, 0), move_name(move), theme.font(22, bold=True), align=LEFT)
    outline(painter, QRectF(10, 12, 340, 52), 12, theme.GOLD, 3)


def remark(painter: QPainter) -> None:
    _fan(painter, read_cards("8S 8D"), QPointF(100, 118), 142, 52)
    bubble = QPainterPath()
    bubble.addRoundedRect(QRectF(212, 8, 140, 104), 24, 24)
    bubble.addPolygon([QPointF(232, 112), QPointF(216, 142), QPointF(268, 112)])
    painter.fillPath(bubble, theme.GOLD)
    write(painter, QRectF(224, 8, 116, 104), move_name(Move.SPLIT), theme.font(32, bold=True), theme.GROUND)


def rounds(painter: QPainter) -> None:
    hands = (
        ("AH QC", "9S 8D", theme.WIN),
        ("10S 6D 9C", "KH 7S", theme.LOSS),
        ("5C 6H JD", "10C 9H", theme.WIN),
    )
    for place, (mine, dealers, colour) in enumerate(hands):
        line = QRectF(6, 2 + place * 67, 348, 62)
        fill(painter, line, 12, theme.GLOW)
        draw_cards(painter, QRectF(16, line.top() + 8, 110, 46), read_cards(mine), 1.05)
        draw_cards(painter, QRectF(170, line.top() + 8, 80, 46), read_cards(dealers), 1.05)
        icon = Icon.PLUS if colour == theme.WIN else Icon.MINUS
        draw_icon(painter, icon, centred_on(QPointF(316, line.center().y()), 58, 58), colour)


def prizes(painter: QPainter) -> None:
    art.draw_prize(painter, QRectF(10, 40, 340, 150), Cloth.STARS)
    for place, back in enumerate((Back.LILY, Back.BEE, Back.PEACOCK), -1):
        painter.save()
        painter.translate(180 + place * 74, 92 + abs(place) * 8)
        painter.rotate(place * 12)
        art.draw_prize(painter, centred_on(QPointF(), 150, 150), back)
        painter.restore()


def _pill(painter: QPainter, rect: QRectF, text: str, colour: QColor) -> None:
    fill(painter, rect, rect.height() / 2, colour)
    write(painter, rect, text, theme.font(rect.height() * 0.56, bold=True), theme.GROUND)


def _fan(painter: QPainter, cards: Sequence[Card], centre: QPointF, height: int, step: float) -> None:
    for place, card in enumerate(cards):
        side = place - (len(cards) - 1) / 2
        _card(painter, card, centre + QPointF(side * step, side * side * 6), height, side * 11)


def _card(painter: QPainter, card: Card, centre: QPointF, height: int, angle: float) -> None:
    size = QSize(round(height * art.CARD_ASPECT), height)
    ratio = painter.device().devicePixelRatio()
    face = art.card_picture(card, size, ratio)
    painter.save()
    painter.translate(centre)
    painter.rotate(angle)
    painter.drawPixmap(centred_on(QPointF(), size.width(), height), face, QRectF(face.rect()))
    painter.restore()
