"""What the tiles, the plots and the table's fades put on the screen."""

from functools import partial

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from blackjack_qt.views import theme
from blackjack_qt.views.table.felt.sprites import Key, Sprite, Sprites
from blackjack_qt.views.widgets.plots import LinePlot
from blackjack_qt.views.widgets.tile import CANVAS, Tile
from blackjack_qt.wording.plots import Series

pytestmark = pytest.mark.usefixtures("qapp")


def columns_with(colour, widget, size):
    widget.setFixedSize(*size)
    image = widget.grab().toImage()
    return sum(
        any(image.pixelColor(x, y) == colour for y in range(image.height())) for x in range(image.width())
    )


@pytest.mark.parametrize(("points", "has_line"), [([(0, 0.8)], False), ([(0, 0.8), (1, 0.8)], True)])
def test_a_single_point_is_not_passed_off_as_a_trend(points, has_line):
    plot = LinePlot()
    plot.show_series(Series("Accuracy", "", points, str, "", (1,)))
    assert (columns_with(theme.GOLD, plot, (300, 120)) > 0) == has_line


def test_a_low_tile_has_its_picture_beside_the_title():
    red = QColor("red")
    tile = Tile("play", "Play", list, lambda painter: painter.fillRect(CANVAS, red), caption="Casino")
    assert columns_with(red, tile, (300, 134)) > 125


def test_words_have_faded_out_before_others_fade_in():
    scene = QGraphicsScene()
    sprites, sprite = Sprites(scene), Sprite(partial(QPixmap, 4, 4), QPointF(), 0)
    for tween in sprites.move_to({Key("lettering"): sprite}):
        tween(1)
    old = sprites.items["lettering", 0, 0, 0]
    tweens = sprites.move_to({Key("headline"): sprite})
    new = sprites.items["headline", 0, 0, 0]
    seen = []
    for progress in (0.25, 0.5, 0.75, 1):
        for tween in tweens:
            tween(progress)
        seen.append((old.opacity(), new.opacity()))
    assert seen == [(0.5, 0), (0, 0), (0, 0.5), (0, 1)]
