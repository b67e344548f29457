"""Choosing a table: what each one offers, and who would lose their seat by going there."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import Chart
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.rules import TABLES, Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.lobby import party_at
from blackjack_qt.storage.queries.overview import balances
from blackjack_qt.viewmodels.lobby.fields import Field, fields
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chart_job import work_out_chart
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Glossary
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import tables as wording
from blackjack_qt.wording.advice import edge
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, profit
from blackjack_qt.wording.seats import a_few_names
from blackjack_qt.wording.shorthand import edge_term, shorthand, terms

SHOWN_ON_CARD = ("decks", "blackjack_pays", "min_bet", "max_bet", "purse", "seats")


class TableOffer(NamedTuple):
    """One table's card, in words."""

    table: Table
    is_current: bool = False
    character: Sequence[str] = ()
    """This says what sets the table apart, in full and then ever more briefly."""
    shorthand: str = ""
    """The shorthand is empty for a casual player."""
    edge: str = ""
    brief_edge: str = ""
    purse: str = ""
    seating: str = ""
    """The note on the seats is empty if the same people would play there."""


class Seating(NamedTuple):
    """Who would sit at each table, and the first player's chips there."""

    parties: dict[int, list[str]]
    balances: dict[int, int]


class TablesViewModel(QObject):
    """The tables on offer. Their edges arrive one by one, and are kept."""

    changed = Signal()
    chosen = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, workers: Workers) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._reading = LatestJob(workers.storage, self)
        self._charting = LatestJob(workers.charts, self)
        self._seating: Seating | None = None
        self._edges: dict[Rules, Chart] = {}

    @property
    def can_edit(self) -> bool:
        return self._lobby.table.custom and not self._lobby.table.policy.is_match

    def offers(self) -> list[TableOffer]:
        return [self._offer(table) for table in self._lobby.offered_tables]

    def open(self) -> None:
        tables, first = self._lobby.offered_tables, self._lobby.state.seated_players[0].player
        self._seating = None
        self._reading.start(partial(_read_seating, tables, first.id), self._show_seating)
        wanted = [table.rules for table in tables if table.policy.counts_cards]
        self._edges = {rules: chart for rules, chart in self._edges.items() if rules in wanted}
        if missing := [rules for rules in wanted if rules not in self._edges]:
            self._charting.stream(partial(_work_out_charts, missing), self._show_edge)

    def close(self) -> None:
        self._reading.cancel()
        self._charting.cancel()

    def choose(self, table_id: int) -> None:
        if table_id == self._lobby.table.id:
            self.chosen.emit()
        else:
            self._lobby.choose_table(table_id, self.chosen.emit)

    def glossary(self, table: Table) -> Glossary:
        return Glossary(wording.table_name(table), terms(table.rules, self._chart(table)))

    def _chart(self, table: Table) -> Chart | None:
        return self._edges.get(table.rules) if table.policy.counts_cards else None

    def _offer(self, table: Table) -> TableOffer:
        party = self._seating.parties.get(table.id) if self._seating else None
        chart = self._chart(table)
        return TableOffer(
            table,
            table.id == self._lobby.table.id,
            character(table),
            shorthand(table.rules) if self._preferences.wants_shorthand else "",
            self._edge_text(table),
            edge_term(chart).sign if chart else "…",
            self._purse_text(table, party) if party else "",
            seating_note(self._lobby.names, party, table.rules) if party else "",
        )

    def _edge_text(self, table: Table) -> str:
        if chart := self._chart(table):
            return edge(chart)
        return tr("Working out the edge…") if table.policy.counts_cards else ""

    def _purse_text(self, table: Table, party: Sequence[str]) -> str:
        names = self._lobby.names
        if self._seating is None or names[0] not in party:
            return ""
        balance = self._seating.balances.get(table.id, from_chips(table.rules.purse or 0))
        is_profit = table.rules.purse is None
        if is_profit and not balance:
            return tr("Unlimited chips")
        amount = tr("Profit {amount}").format(amount=profit(balance)) if is_profit else chips(balance)
        return amount if len(names) == 1 else f"{names[0]} · {amount}"

    def _show_seating(self, seating: Seating) -> None:
        self._seating = seating
        self.changed.emit()

    def _show_edge(self, step: tuple[Rules, float | Chart]) -> None:
        rules, found = step
        if isinstance(found, Chart):
            self._edges[rules] = found
            self.changed.emit()


def seating_note(here: Sequence[str], there: Sequence[str], rules: Rules) -> str:
    """Say who would be left standing at another table and why, or else who else plays there."""
    left = [name for name in here if name not in there]
    if left and all(len(name) > rules.longest_name for name in left):
        text = tr("No seat for {names}: names have {most} letters at most")
        return text.format(names=a_few_names(left), most=rules.longest_name)
    if left and len(here) > rules.seats:
        if rules.seats == 1:
            return tr("One seat only: none for {names}").format(names=a_few_names(left))
        return tr("Only {count} seats: none for {names}").format(count=rules.seats, names=a_few_names(left))
    if set(here) != set(there):
        return tr("Seated here: {names}").format(names=a_few_names(there))
    return ""


def character(table: Table) -> list[str]:
    """Say what sets a table apart, ever more briefly. A custom one is told from the nearest built-in one."""
    if table.standard_name:
        return [wording.table_character(table.standard_name)]
    settings = [field for group in fields().values() for field in group]
    settings.sort(key=lambda field: field.setting in SHOWN_ON_CARD)
    differences = {name: _differing(settings, table.rules, rules) for name, rules in TABLES.items()}
    nearest = min(differences, key=lambda name: len(differences[name]))
    name = wording.table_name(Table(0, nearest, TABLES[nearest]))
    changes = [field.describe(table.rules) for field in differences[nearest]]
    if not changes:
        return [tr("The same rules as {table}").format(table=name)]
    like = tr("Like {table}").format(table=name)
    fewer = [[*changes[:count], "…"] for count in reversed(range(1, len(changes)))]
    return [*(" · ".join([like, *some]) for some in (changes, *fewer)), changes[0]]


def _differing(settings: Sequence[Field], rules: Rules, other: Rules) -> list[Field]:
    return [field for field in settings if getattr(rules, field.setting) != getattr(other, field.setting)]


def _read_seating(tables: Sequence[Table], player: int) -> Seating:
    return Seating({table.id: party_at(table) for table in tables}, balances(player))


def _work_out_charts(wanted: Sequence[Rules]) -> Iterator[tuple[Rules, float | Chart]]:
    return ((rules, found) for rules in wanted for found in work_out_chart(rules))
