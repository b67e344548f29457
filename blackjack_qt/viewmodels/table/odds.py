"""The next-card table: what is unseen, and its share."""

from decimal import Decimal
from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Counts, busting_values
from blackjack_qt.viewmodels.support.item_models import ROOT, Index
from blackjack_qt.viewmodels.wording.game import value_sign
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import percent, whole

NOT_COUNTED = "–"


class Column(IntEnum):
    """The columns of the odds model."""

    VALUE = 0
    UNSEEN = 1
    SHARE = 2


class Role(IntEnum):
    """The odds model's own data roles."""

    BAR = Qt.ItemDataRole.UserRole
    """From 0 to 1, relative to the most likely value."""
    BUSTS = Qt.ItemDataRole.UserRole + 1
    DETAIL = Qt.ItemDataRole.UserRole + 2


class OddsModel(QAbstractTableModel):
    """A row for each card value, with how many are unseen and their share."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._unseen: Counts | None = None
        self._busting: frozenset[int] | None = None
        self._until_shuffle: int | None = None

    def show(self, scene: Scene) -> None:
        busting = None if scene.active is None else busting_values(scene.hands[scene.active])
        until_shuffle = scene.until_shuffle if scene.rules.penetration else None
        if (scene.unseen, busting, until_shuffle) != (self._unseen, self._busting, self._until_shuffle):
            self._unseen, self._busting, self._until_shuffle = scene.unseen, busting, until_shuffle
            self.dataChanged.emit(self.index(0, 0), self.index(len(VALUES) - 1, len(Column) - 1))

    @property
    def unseen(self) -> Counts | None:
        return self._unseen

    @property
    def counted(self) -> bool:
        return self._unseen is not None

    @property
    def shoe_lasts(self) -> bool:
        return self._until_shuffle is not None

    @property
    def heading(self) -> str:
        return tr("{count} unseen").format(count=whole(sum(self._unseen))) if self._unseen else ""

    @property
    def bust_chance(self) -> str:
        if self._unseen is None or self._busting is None:
            return NOT_COUNTED
        return percent(self._share(sum(self._unseen[value - 1] for value in self._busting)), 1)

    @property
    def until_shuffle(self) -> str:
        return whole(self._until_shuffle or 0)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(VALUES)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return (tr("Card"), tr("Unseen"), tr("Chance"))[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | float | None:
        if not index.isValid():
            return None
        value = VALUES[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(value, Column(index.column()))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{value_sign(value)}: {self._detail(value)}, {self._text(value, Column.SHARE)}"
        if role == Role.BAR:
            return self._unseen[value - 1] / (max(self._unseen) or 1) if self._unseen else 0.0
        if role == Role.DETAIL:
            return self._detail(value)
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
