"""The buttons of the moves, in the colours that the moves have everywhere."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.views import theme
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import stretch_row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT
from blackjack_qt.wording.game import move_name

MOVE_ORDER = (Move.HIT, Move.INSURE, Move.DOUBLE, Move.SPLIT, Move.SURRENDER, Move.DECLINE, Move.STAND)
"""The moves run from left to right, so that the two main answers lie under the two thumbs."""
MAIN_MOVES = (Move.HIT, Move.STAND, Move.INSURE, Move.DECLINE)
ICONS = {
    Move.HIT: Icon.PLUS,
    Move.STAND: Icon.STOP,
    Move.DOUBLE: Icon.TWICE,
    Move.SPLIT: Icon.APART,
    Move.SURRENDER: Icon.FLAG,
    Move.INSURE: Icon.SHIELD,
    Move.DECLINE: Icon.CLOSE,
}
COLOURS = theme.MOVE_COLOURS | {
    Move.INSURE: theme.MOVE_COLOURS[Move.DOUBLE],
    Move.DECLINE: theme.MOVE_COLOURS[Move.SURRENDER],
}


class MoveButton(Button):
    """A bar button with its move's name, colour and icon."""

    def __init__(self, name: str, move: Move, on_tap: Callable[[], object]) -> None:
        size = 27 if move in MAIN_MOVES else 21
        if metrics.narrow:
            size -= 4
        super().__init__(name, move_name(move), on_tap, height=BAR_HEIGHT, text_size=size)
        self.colour, self.label_icon = COLOURS[move], ICONS[move]
        self.stretch = 12 if move in MAIN_MOVES else 10 if move is Move.SURRENDER and metrics.narrow else 8


class MoveBar(QWidget):
    """A button for every move, and room for others between the two thumbs."""

    def __init__(self, play: Callable[[Move], object], *middle: Button) -> None:
        super().__init__()
        self.buttons = {move: MoveButton(move, move, partial(play, move)) for move in MOVE_ORDER}
        parts: list[tuple[QWidget, int]] = [(button, button.stretch) for button in self.buttons.values()]
        for button in reversed(middle):
            parts.insert(MOVE_ORDER.index(Move.DECLINE), (button, 8))
        self.setLayout(stretch_row(*parts, gap=6 if metrics.narrow else 12))
        for button in self.findChildren(Button):
            button.set_available(False)

    def offer(self, shown: Sequence[Move], legal: Sequence[Move], keep_look: bool) -> None:
        for move, button in self.buttons.items():
            button.setVisible(move in shown)
            button.set_available(move in legal, keep_look=keep_look)
