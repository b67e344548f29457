"""The next-card table: what is unseen, and its share."""

from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.round import Phase
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Counts, busting_values
from blackjack_qt.viewmodels.support.item_models import ROOT, Index
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent, whole

NOT_COUNTED = "–"


class Column(IntEnum):
    """The columns of the odds model."""

    VALUE = 0
    UNSEEN = 1
    SHARE = 2


class Role(IntEnum):
    """The odds model's own data roles."""

    BUSTS = Qt.ItemDataRole.UserRole


class OddsDisplay(NamedTuple):
    """How much of the odds a page shows."""

    is_wanted: bool = True
    instead: str = ""
    """This sentence takes the list's place."""
    is_folded: bool | None = None
    """This is None if the list cannot be folded."""
    while_folded: str = ""
    """This note fills the list's line in a narrow window."""


class OddsModel(QAbstractTableModel):
    """A row for each card value, with how many are unseen and their share."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.unseen: Counts | None = None
        self._busting: frozenset[int] | None = None

    def show(self, scene: Scene) -> None:
        hand = scene.active_hand
        busting = busting_values(hand) if hand and hand.live and scene.phase is Phase.PLAYERS else None
        if (scene.unseen, busting) != (self.unseen, self._busting):
            self.unseen, self._busting = scene.unseen, busting
            self.dataChanged.emit(self.index(0, 0), self.index(len(VALUES) - 1, len(Column) - 1))

    @property
    def heading(self) -> str:
        return tr("Cards left: {count}").format(count=whole(sum(self.unseen))) if self.unseen else ""

    @property
    def can_bust(self) -> bool:
        return bool(self._busting)

    @property
    def bust_chance(self) -> str:
        if self.unseen is None or self._busting is None:
            return ""
        return percent(self._share(sum(self.unseen[value - 1] for value in self._busting)), 1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(VALUES)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return (tr("Card"), tr("Unseen"), tr("Chance"))[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | bool | None:
        if not index.isValid():
            return None
        value = VALUES[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(value, Column(index.column()))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{value_sign(value)}: {self._detail(value)}, {self._text(value, Column.SHARE)}"
        return self._busts(value) if role == Role.BUSTS else None

    def _busts(self, value: int) -> bool:
        return value in (self._busting or ())

    def _share(self, count: int) -> Decimal:
        return Decimal(count) / (sum(self.unseen or ()) or 1)

    def _text(self, value: int, column: Column) -> str:
        if column is Column.VALUE:
            return value_sign(value)
        if self.unseen is None:
            return NOT_COUNTED
        count = self.unseen[value - 1]
        return whole(count) if column is Column.UNSEEN else percent(self._share(count), 2)

    def _detail(self, value: int) -> str:
        text = tr("{count} left · bust") if self._busts(value) else tr("{count} left")
        return text.format(count=self._text(value, Column.UNSEEN))
