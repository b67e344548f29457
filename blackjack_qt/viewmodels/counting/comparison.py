"""A comparison prices one ramp at every table where counting is possible, or with every system."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.best_ramps import best_score, score_error
from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.ramps import Results
from blackjack_qt.counting.systems import SYSTEMS
from blackjack_qt.game.tables import Table
from blackjack_qt.services.planner.simulating import Game, share_done
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.counter import on_hands
from blackjack_qt.wording.counting import count_name, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import fixed, whole
from blackjack_qt.wording.planner import Figure
from blackjack_qt.wording.tables import table_name


class ComparedGame(NamedTuple):
    name: Figure
    figures: list[Figure]


class ComparisonViewModel(QObject):
    """The open plan is simulated in each of several games. A subclass says which."""

    changed = Signal()
    waits_for_indices = False
    """If true, a game has no figures until it has its indices."""

    def __init__(self, planner: PlannerViewModel) -> None:
        super().__init__()
        self._planner, self._editor, self.estimates = planner, planner.editor, planner.estimates
        self._is_open = False
        self.estimates.changed.connect(self.changed)
        self._editor.settled.connect(self._simulate)

    @property
    def titles(self) -> tuple[str, str]:
        """Return the title of the page, and that of its first column."""
        raise NotImplementedError

    @property
    def rows(self) -> list[ComparedGame]:
        return [self._row(game) for game in self._games]

    @property
    def progress(self) -> float:
        return share_done([self.estimates.of(game) for game in self._games], self._rounds)

    @property
    def note(self) -> str:
        risk = tr("The risk is for a bankroll of {bankroll}.")
        return f"{self._method} {risk.format(bankroll=whole(self._editor.plan.bankroll))} {wording.caution()}"

    def open(self) -> None:
        self._is_open = True
        self._simulate()

    def close(self) -> None:
        self._is_open = False
        self.estimates.stop()

    @property
    def _method(self) -> str:
        """Say how the games are compared."""
        raise NotImplementedError

    @property
    def _games(self) -> list[Game]:
        raise NotImplementedError

    @property
    def _rounds(self) -> int:
        return self._planner.rounds_to_compare

    def _name(self, game: Game) -> str:
        raise NotImplementedError

    def _detail(self, game: Game, results: Results) -> str:
        raise NotImplementedError

    def _simulate(self) -> None:
        if self._is_open:
            self.estimates.start(self._games, self._rounds)

    def _plan_at(self, table: Table) -> Plan:
        return self._editor.plan.moved(self._editor.table.rules, table.rules)

    def _row(self, game: Game) -> ComparedGame:
        plan, name = self._plan_at(game.table), self._name(game)
        estimate = self.estimates.of(game)
        if estimate is None or (estimate.indices is None and self.waits_for_indices):
            return ComparedGame(Figure(name, tr("Simulating…")), [Figure()] * len(wording.figure_titles()))
        if estimate.indices is None:
            note = tr("No indices yet")
        elif not estimate.can_be_beaten:
            note = tr("Cannot be beaten")
        else:
            note = self._detail(game, estimate.results)
        return ComparedGame(Figure(name, note), wording.figures(estimate.forecast(plan), plan))


class TableComparison(ComparisonViewModel):
    """The open plan is moved to each table in turn."""

    @property
    def titles(self) -> tuple[str, str]:
        return tr("Compare tables"), tr("Table")

    @property
    def _method(self) -> str:
        text = tr("Your ramp, scaled to each table's minimum bet. The higher the SCORE, the better the game.")
        return f"{text} {wording.ace_note(self._planner.game.system)}".strip()

    @property
    def _games(self) -> list[Game]:
        """List the tables that have a cut card: the open one, then the player's own, then the built-in."""
        tables = [table for table in self._editor.tables.values() if table.rules.penetration]
        tables.sort(key=lambda table: (table.id != self._editor.table.id, not table.custom))
        return [self._planner.game._replace(table=table).played_by(self._plan_at(table)) for table in tables]

    def _name(self, game: Game) -> str:
        return table_name(game.table)

    def _detail(self, game: Game, results: Results) -> str:
        plan = self._plan_at(game.table)
        bets = sorted(plan.whole_bets[plan.leaving_steps :], key=lambda bet: bet.total)
        least, most = (on_hands(whole(bet.chips), bet.hands) for bet in (bets[0], bets[-1]))
        return tr("Bets {least} to {most}").format(least=least, most=most)


class SystemComparison(ComparisonViewModel):
    """The open plan is played at its own table with each system in turn, the player's first."""

    waits_for_indices = True  # they make more difference than the system does

    @property
    def titles(self) -> tuple[str, str]:
        return tr("Compare systems") + " · " + table_name(self._editor.table), tr("Counting system")

    @property
    def _method(self) -> str:
        text = tr(
            "Your bets, at each system's own counts. Judge a system by its best SCORE, with bets tuned to it "
            "within your spread. A small gap may be luck."
        )
        return text + " " + tr("Hi-Opt II and Omega II are shown with no ace side count.")

    @property
    def _games(self) -> list[Game]:
        game = self._planner.game
        systems = dict.fromkeys([game.system, *SYSTEMS.values()])
        return [game._replace(system=system).played_by(self._editor.plan) for system in systems]

    @property
    def _rounds(self) -> int:
        """Return all of the planner's rounds, since systems differ far less than tables do."""
        return self._planner.most_rounds

    def _name(self, game: Game) -> str:
        return system_name(game.system)

    def _detail(self, game: Game, results: Results) -> str:
        ramp = game.ramp_of(self._editor.plan)
        if (score := best_score(results, ramp, game.system, game.rules.decks)) is None:
            return count_name(game.system)
        rounds = sum(each.rounds for each in results)
        return tr("Best SCORE {score}").format(
            score=f"{fixed(score, 1)} ± {fixed(score_error(score, rounds), 1)}"
        )
