"""The next-card table: what is unseen, and its share."""

from decimal import Decimal
from enum import IntEnum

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


class OddsModel(QAbstractTableModel):
    """A row for each card value, with how many are unseen and their share."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._unseen: Counts | None = None
        self._busting: frozenset[int] | None = None

    def show(self, scene: Scene) -> None:
        busting = None
        if scene.active is not None and scene.phase is Phase.PLAYERS and scene.hands[scene.active].live:
            busting = busting_values(scene.hands[scene.active])
        if (scene.unseen, busting) != (self._unseen, self._busting):
            self._unseen, self._busting = scene.unseen, busting
            self.dataChanged.emit(self.index(0, 0), self.index(len(VALUES) - 1, len(Column) - 1))

    @property
    def unseen(self) -> Counts | None:
        return self._unseen

    @property
    def counted(self) -> bool:
        return self._unseen is not None

    @property
    def heading(self) -> str:
        return tr("Cards left: {count}").format(count=whole(sum(self._unseen))) if self._unseen else ""

    @property
    def can_bust(self) -> bool:
        return bool(self._busting)

    @property
    def bust_chance(self) -> str:
        if self._unseen is None or self._busting is None:
            return ""
        return percent(self._share(sum(self._unseen[value - 1] for value in self._busting)), 1)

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
        return Decimal(count) / (sum(self._unseen or ()) or 1)

    def _text(self, value: int, column: Column) -> str:
        if column is Column.VALUE:
            return value_sign(value)
        if self._unseen is None:
            return NOT_COUNTED
        count = self._unseen[value - 1]
        return whole(count) if column is Column.UNSEEN else percent(self._share(count), 2)

    def _detail(self, value: int) -> str:
        text = tr("{count} left · bust") if self._busts(value) else tr("{count} left")
        return text.format(count=self._text(value, Column.UNSEEN))
