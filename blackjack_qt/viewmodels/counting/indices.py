"""A table's index plays are ranked, and a player ticks those that they learn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal, Slot

from blackjack_qt.advice.rows import Cell
from blackjack_qt.counting.method import IndexChoices, Preset, name_of
from blackjack_qt.counting.plays import Indices, Play, Progress, departure, departures_in
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.services.planner.indices import Derivation
from blackjack_qt.storage.queries.methods import IndexSetKey, read_choices, save_book_index, save_choices
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.item_models import ROOT, Index
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.wording import indices as wording
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counting import signed, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import fixed, out_of, percent, whole

PLAY_ROLE = Qt.ItemDataRole.UserRole
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.CheckStateRole, PLAY_ROLE)
OWN_CHOICE = len(Preset)
"""The list of presets ends with this entry while the player's choice is none of them."""
SHOWN_STEPS = 25
"""Redrawing after every cell would slow the deriving."""


class PlaySummary(NamedTuple):
    rank: str
    hand: str
    sentence: str
    true_count: str
    remark: str
    """The remark says so if the index is from the player's book."""
    gain: str
    is_learnt: bool


class IndexListModel(QAbstractListModel):
    """The list has a row for each play, the most valuable first."""

    def __init__(self, summarise: Callable[[int], PlaySummary], parent: QObject | None = None) -> None:
        """A row is put into words only when it is shown."""
        super().__init__(parent)
        self._summarise, self._count = summarise, 0

    def set_count(self, count: int) -> None:
        """Refresh every row. With as many rows as before, the view keeps its focus."""
        if count != self._count:
            self.beginResetModel()
            self._count = count
            self.endResetModel()
        elif count:
            self.dataChanged.emit(self.index(0), self.index(count - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in ROLES:
            return None
        row = self._summarise(index.row())
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(filter(None, (f"{row.rank}. {row.hand}:", row.sentence, row.remark, row.gain)))
        if role == Qt.ItemDataRole.CheckStateRole:
            return (Qt.CheckState.Checked if row.is_learnt else Qt.CheckState.Unchecked).value
        return row

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.isValid() else flags


class IndicesViewModel(QObject):
    """The indices are derived while a page shows them, and the player's choices are saved."""

    changed = Signal()

    selected: Play
    """This derived play's sheet is open."""

    def __init__(
        self, lobby: LobbyViewModel, session: Session, preferences: Preferences, workers: Workers
    ) -> None:
        super().__init__()
        self._lobby, self._session, self._preferences = lobby, session, preferences
        self._storage = workers.storage
        self._deriving, self._reading = LatestJob(workers.charts, self), LatestJob(workers.storage, self)
        self._chart = ChartJob(workers.charts, self)
        self._chart.changed.connect(self._update)
        self.table = session.current_table
        self._first_seated = self.player = 0
        self._derivation = Derivation(preferences.data_dir, self.table.rules, *lobby.count_settings(0))
        self._key = IndexSetKey(0, 0, self.system)
        self._choices = IndexChoices()
        self.derived = self.learnt = Indices()
        self.progress = 0.0
        self.plays = IndexListModel(self._row, self)
        self.is_on_chart = False
        """If true, the strategy page shows the indices."""

    def open(self) -> None:
        self.table = self._session.current_table
        self._follow_seats()
        key = IndexSetKey(self.player, self.table.records_id, self.system)
        if key != self._key:
            self._key, self._choices = key, IndexChoices()
        self._read_choices()
        self._derive()
        self._update()

    def close(self) -> None:
        """Stop deriving. What has been derived so far is kept for the next opening."""
        self._deriving.cancel()
        if self._chart.chart is None:
            self._chart.cancel()

    # What there is

    @property
    def system(self) -> CountingSystem:
        return self._lobby.count_settings(self.player).system

    @property
    def counts(self) -> range:
        """Return the counts that an index may be set to."""
        return self.system.counts(self.table.rules.decks)

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    @property
    def number(self) -> int:
        return len(self.learnt.plays)

    @property
    def share_of_gain(self) -> float:
        of_all = sum(play.gain_with_ramp for play in self.derived.plays)
        return sum(play.gain_with_ramp for play in self.learnt.plays) / of_all if of_all else 0

    @property
    def splits_tens(self) -> bool:
        return self._choices.splits_tens

    @property
    def preset(self) -> int:
        """Return the place of the first preset that gives the plays that are ticked."""
        chosen = self._choices.chosen(self.derived)
        presets = (each.applied(self._choices, self.derived).chosen(self.derived) for each in Preset)
        return next((place for place, plays in enumerate(presets) if plays == chosen), OWN_CHOICE)

    @property
    def summary(self) -> str:
        if not self.is_complete:
            return tr("Working out the indices… {share}").format(share=percent(self.progress, 0))
        return tr("Learning {count} gives {share} of what they all gain.").format(
            count=out_of(self.number, len(self.derived.plays)), share=percent(self.share_of_gain, 0)
        )

    @property
    def owner(self) -> str:
        return " · ".join([system_name(self.system), self.players()[self.player]])

    @property
    def insurance(self) -> str:
        if self.table.rules.insurance and self.derived.plays:
            return wording.insurance_sentence(self.learnt.insurance)
        return ""

    def players(self) -> dict[int, str]:
        return self._lobby.known_names

    def presets(self) -> dict[int, str]:
        names = {place: wording.preset_names()[preset] for place, preset in enumerate(Preset)}
        return names | {OWN_CHOICE: tr("Your own choice")} if self.preset == OWN_CHOICE else names

    def is_learnt(self, play: Play) -> bool:
        return name_of(play) in map(name_of, self.learnt.plays)

    def gain_of(self, play: Play) -> float:
        """Return the chips that a play gains in 100 rounds, with a ramp from the table's minimum bet."""
        return play.gain_with_ramp * self.table.rules.min_bet

    def notes(self) -> dict[Cell, str]:
        return wording.chart_notes(self._chart.chart, self.learnt) if self._chart.chart else {}

    def legend(self) -> list[str]:
        """Return the lines that explain the indices in the chart's PDF."""
        return [f"{system_name(self.system)}. {self.insurance}".strip(), *wording.signs_key(self.system)]

    def explanation(self, cell: Cell) -> str:
        chart = self._chart.chart
        if chart and (departures := departures_in(cell, chart.cells.get(cell, {}), self.learnt)):
            return "\n".join(map(wording.departure_sentence, departures))
        return tr("You learn no index here: follow the chart.") if self.is_complete else ""

    def index_of(self, play: Play) -> int:
        return self._choices.as_played(play).index

    def rank_of(self, play: Play) -> int:
        return self.derived.plays.index(play) + 1

    def sentence(self, derived: Play) -> str:
        play, chart = self._choices.as_played(derived), self._chart.chart
        if chart is None or play.cell not in chart.cells:
            return wording.play_sentence(play)
        return wording.departure_sentence(departure(play, play.cell, chart.cells[play.cell], self.learnt))

    # Choosing

    def choose_player(self, player: int) -> None:
        """Pick whose indices to show. The choice takes effect when the page opens again."""
        self._follow_seats()
        self.player = player

    def select(self, row: int) -> None:
        self.selected = self.derived.plays[row]

    def learn(self, number: int) -> None:
        self._choose(self._choices.with_number(number))

    def learn_down_to(self, play: Play) -> None:
        self._choose(self._choices.down_to(play, self.derived))

    def can_learn_down_to(self, play: Play) -> bool:
        wanted = self._choices.down_to(play, self.derived)
        return self.is_complete and wanted.learnt(self.derived) != self.learnt

    def choose_preset(self, place: int) -> None:
        if place != OWN_CHOICE:
            self._choose(list(Preset)[place].applied(self._choices, self.derived))

    def toggle(self, play: Play) -> None:
        self._choose(self._choices.toggled(play, self.derived))

    def toggle_tens(self) -> None:
        self._choose(replace(self._choices, splits_tens=not self.splits_tens))

    def overwrite(self, play: Play, index: int) -> None:
        """Use a book's index for a play. Giving the derived index puts that back."""
        from_book = None if index == play.index else index
        write = partial(save_book_index, self._key, play.cell, play.question, from_book)
        self._save(self._choices.with_index(play, from_book, self.counts), write)

    def _choose(self, choices: IndexChoices) -> None:
        """Nothing is chosen from half a list, which would leave out the plays still to come."""
        if self.is_complete:
            self._save(choices, partial(save_choices, self._key, choices))

    def _save(self, choices: IndexChoices, write: Callable[[], None]) -> None:
        self._storage.run(write)
        self._read_choices()  # so that a save that fails does not stay on show
        self._show_choices(choices)

    def _follow_seats(self) -> None:
        """After a change of seats, start from the first person at the table."""
        first = next(person.id for person in self._lobby.people if not person.is_computer)
        if first != self._first_seated or self.player not in self.players():
            self._first_seated = self.player = first

    def _read_choices(self) -> None:
        self._reading.start(partial(read_choices, self._key), self._show_choices)

    def _derive(self) -> None:
        rules, settings = self.table.rules, self._lobby.count_settings(self.player)
        if (rules, *settings) != self._derivation.key:
            self._derivation = Derivation(self._preferences.data_dir, rules, *settings)
            self.derived, self.progress = Indices(), 0.0
            self.plays.set_count(0)
            self._chart.cancel()
        if self._chart.chart is None:
            self._chart.start(rules)
        self._deriving.stream(self._derivation.__iter__, self._show_progress)

    def _show_choices(self, choices: IndexChoices) -> None:
        self._choices = choices
        self._update()

    def _show_progress(self, progress: Progress) -> None:
        if int(SHOWN_STEPS * progress.share) != int(SHOWN_STEPS * self.progress):
            self.derived, self.progress = progress
            self._update()

    @Slot()
    def _update(self) -> None:
        self.learnt = self._choices.learnt(self.derived)
        self.plays.set_count(len(self.derived.plays))
        self.changed.emit()

    def _row(self, row: int) -> PlaySummary:
        play, rank = self.derived.plays[row], row + 1
        index = self.index_of(play)
        return PlaySummary(
            rank=whole(rank),
            hand=cell_name(play.cell),
            sentence=self.sentence(play),
            true_count=signed(index),
            remark="" if index == play.index else tr("Your book"),
            gain=tr("{gain} in 100 rounds").format(gain=fixed(self.gain_of(play), 2, signed=True)),
            is_learnt=self.is_learnt(play),
        )
