"""The comparison prices one ramp at every table where counting is possible."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.plans import Plan, can_be_beaten
from blackjack_qt.counting.ramps import forecast
from blackjack_qt.game.tables import Table
from blackjack_qt.services.planner.simulating import Game, share_done
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.counter import on_hands
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.planner import Figure
from blackjack_qt.wording.tables import table_name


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
        return share_done([self.estimates.of(game) for game in self._games], self._planner.rounds_to_compare)

    @property
    def note(self) -> str:
        method = tr(
            "Your ramp, scaled to each table's minimum bet. The higher the SCORE, the better the game."
        )
        bankroll = tr("The risk is for a bankroll of {bankroll}.").format(
            bankroll=whole(self._editor.plan.bankroll)
        )
        ace_note = wording.ace_note(self._planner.game.system)
        return " ".join(filter(None, (method, bankroll, ace_note, wording.caution())))

    def open(self) -> None:
        self.estimates.start(self._games, self._planner.rounds_to_compare)

    @property
    def _games(self) -> list[Game]:
        """List the tables that have a cut card: the open one, then the player's own, then the built-in."""
        tables = [table for table in self._editor.tables.values() if table.rules.penetration]
        tables.sort(key=lambda table: (table.id != self._editor.table.id, not table.custom))
        return [self._planner.game._replace(table=table).played_by(self._plan_at(table)) for table in tables]

    def _plan_at(self, table: Table) -> Plan:
        return self._editor.plan.moved(self._editor.table.rules, table.rules)

    def _row(self, game: Game) -> ComparedTable:
        plan, name = self._plan_at(game.table), table_name(game.table)
        if (estimate := self.estimates.of(game)) is None:
            return ComparedTable(Figure(name, tr("Simulating…")), [Figure()] * len(wording.figure_titles()))
        if estimate.indices is None:
            note = tr("No indices yet")
        elif not can_be_beaten(estimate.results, game.system, game.table.rules.decks):
            note = tr("Cannot be beaten")
        else:
            bets = sorted(plan.whole_bets[plan.leaving_steps :], key=lambda bet: bet.total)
            least, most = (on_hands(whole(bet.chips), bet.hands) for bet in (bets[0], bets[-1]))
            note = tr("Bets {least} to {most}").format(least=least, most=most)
        figures = wording.figures(
            forecast(estimate.results, plan.ramp_with_leaving(game.system, game.table.rules.decks)), plan
        )
        return ComparedTable(Figure(name, note), figures)
