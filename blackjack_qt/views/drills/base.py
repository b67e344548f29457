"""The base classes of a drill's view, and of its tab on the page where drills are chosen."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills.base import DealingStage, DealingViewModel, DrillViewModel
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.drills.indices import IndicesViewModel
from blackjack_qt.viewmodels.drills.picker import DrillsViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import TappableCloth, cloth
from blackjack_qt.views.page import letter_of
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.layouts import Item, column, stacked, stretch_row
from blackjack_qt.views.widgets.move_button import MOVE_ORDER, MoveButton
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording.game import MOVE_KEYS, move_for_key, move_name
from blackjack_qt.wording.language import tr

AnyDrill = TypeVar("AnyDrill", bound=DrillViewModel)
MovesDrill = TypeVar("MovesDrill", bound=HandsViewModel | IndicesViewModel)
DealingDrill = TypeVar("DealingDrill", bound=DealingViewModel)


class DrillTab(QWidget):
    def __init__(self, drills: DrillsViewModel, subject: Drill) -> None:
        super().__init__()
        self.drills, self._subject = drills, subject
        self.setLayout(self.build())

    def build(self) -> QLayout:
        raise NotImplementedError

    def refresh(self) -> None:
        """Copy the settings into the tab's controls, if it has any."""

    def arrange(self, picture: QWidget, about: str, *controls: Item) -> QLayout:
        self._about = MessageLabel(19, 56, about)
        return column((cloth(1, (picture, 1000), 1, self._about), 1), *controls, gap=8)

    def start_button(self, label: str = "") -> Button:
        start = partial(self.drills.start, self._subject)
        return Button("start", label or tr("Start"), start, look=ButtonStyle.PRIMARY, height=72, text_size=26)


class DrillView(QWidget, Generic[AnyDrill]):
    """The drill page shows this below its title and progress bar."""

    sound_requested = Signal(str)

    def __init__(self, drill: AnyDrill) -> None:
        super().__init__()
        self.drill = drill
        self.setLayout(self.build())

    def build(self) -> QLayout:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def takes(self, _event: QKeyEvent, /) -> bool:
        """Act on a key, and return whether it was one of this drill's."""
        return False


class MovesView(DrillView[MovesDrill]):
    """The drill is answered with a move. While a verdict is read, Next replaces the moves."""

    def answer_bar(self) -> QLayout:
        self._moves = {
            move: MoveButton(f"answer_{move}", move, partial(self._answer, move)) for move in MOVE_ORDER
        }
        self._next = bar_button("next", tr("Next"), self.drill.move_on, ButtonStyle.PRIMARY)
        return stretch_row(*((button, button.stretch) for button in self._moves.values()), self._next, gap=8)

    def show_moves(self, legal: Collection[Move]) -> None:
        offered = self.drill.offered
        for move, button in self._moves.items():
            button.setVisible(move in offered)
            button.set_available(move in legal)
            button.set_label(move_name(move), MOVE_KEYS[move][0] if self.drill.uses_keys else "")
        self._next.setVisible(self.drill.shows_verdict)

    def takes(self, event: QKeyEvent, /) -> bool:
        if letter_of(event) and not self.drill.uses_keys:
            self.drill.uses_keys = True
            self.refresh()
        if move := move_for_key(letter_of(event), self.drill.offered):
            self._moves[move].click()
        return move is not None

    def _answer(self, move: Move) -> None:
        self.drill.answer(move)
        self.sound_requested.emit("lose" if self.drill.is_wrong else "card")


class DealingView(DrillView[DealingDrill]):
    """The view shows cards to count, and in their place the question and its verdict."""

    def arrange(self, cards: Sequence[Item], *buttons: Button) -> QLayout:
        self._message, self._figure = MessageLabel(30, 90), LineLabel(size=120, bold=True, align=CENTRE)
        self._words = cloth(1, self._message, self._figure, 1)
        self._dealing = TappableCloth(self.drill.turn, *cards)
        self._felt = stacked(self._words, self._dealing)
        self._pad = CountPad(self.drill.entry, self.drill.answer)
        # The bar stays, so that a finger tapping through the cards does not run on into the answer.
        self._turn = bar_button("turn", "", self.drill.turn, ButtonStyle.PRIMARY)
        return column((self._felt, 1), self._pad, stretch_row(*buttons, self._turn))

    def refresh(self) -> None:
        self._pad.setVisible(self.drill.stage is DealingStage.ASKING)
        self._turn.set_label(self.drill.turn_label)
        for button in (self._turn, self._dealing.button):
            button.set_available(self.drill.can_turn)

    def show_cards(self, newest: str) -> None:
        """Bring the cards to the front, and announce the names of any that were just turned."""
        self._felt.setCurrentWidget(self._dealing)
        if newest:
            self.sound_requested.emit("card")
            announce(self, newest)

    def show_words(self) -> None:
        drill = self.drill
        self._felt.setCurrentWidget(self._words)
        self._message.set_text(drill.message, theme.PALE_GOLD if drill.is_wrong else theme.TEXT)
        self._figure.set_text(drill.figure)
        self._figure.setVisible(bool(drill.figure))
        announce(self, f"{drill.message} {drill.figure}")

    def takes(self, event: QKeyEvent, /) -> bool:
        if event.key() != Qt.Key.Key_Space:
            return self._pad.takes(event)
        self._turn.click()
        return True
