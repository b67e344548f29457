"""The comparison prices one ramp at every table."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.plans import Plan, can_be_beaten
from blackjack_qt.counting.ramps import forecast
from blackjack_qt.game.tables import Table
from blackjack_qt.services.planner.simulating import Game
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.planner import Figure
from blackjack_qt.wording.tables import table_name

SHARE_OF_ROUNDS = 5
"""Each table gets one part in so many of the rounds that the planner plays."""


class ComparedTable(NamedTuple):
    """Each table has one such line in the comparison."""

    name: Figure
    figures: list[Figure]


class ComparisonViewModel(QObject):
    """The open plan is moved to each table in turn, and simulated there."""

    changed = Signal()

    def __init__(self, planner: PlannerViewModel) -> None:
        super().__init__()
        self._planner, self._editor, self.estimates = planner, planner.editor, planner.estimates
        self.estimates.changed.connect(self.changed)

    @property
    def rows(self) -> list[ComparedTable]:
        return [self._row(game) for game in self._games]

    @property
    def progress(self) -> float:
        found = [self.estimates.of(game) for game in self._games]
        done = sum(each.derived + min(1, each.rounds / self._rounds) for each in found if each)
        return done / 2 / max(1, len(found))

    def open(self) -> None:
        self.estimates.start(self._games, self._rounds)

    @property
    def _rounds(self) -> int:
        return self._planner.most_rounds // SHARE_OF_ROUNDS

    @property
    def _games(self) -> list[Game]:
        game, tables = self._planner.game, self._editor.tables.values()
        return [game._replace(table=table, others=self._plan_at(table).others) for table in tables]

    def _plan_at(self, table: Table) -> Plan:
        return self._editor.plan.moved(self._editor.table.rules, table.rules)

    def _row(self, game: Game) -> ComparedTable:
        plan, name = self._plan_at(game.table), table_name(game.table)
        if (estimate := self.estimates.of(game)) is None:
            return ComparedTable(Figure(name, tr("Simulating…")), [Figure()] * len(wording.figure_titles()))
        if estimate.indices is None:
            note = tr("No indices yet")
        elif not can_be_beaten(estimate.results, game.system):
            note = tr("Cannot be beaten")
        else:
            note = tr("Bets {least} to {most}").format(
                least=whole(min(plan.bets)), most=whole(max(plan.bets))
            )
        figures = wording.figures(forecast(estimate.results, plan.ramp(game.system)), plan)
        return ComparedTable(Figure(name, note), figures)
