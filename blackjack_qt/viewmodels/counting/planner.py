"""The planner works out what the open plan wins and risks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.plans import Plan, best_plan, can_be_beaten, step_results
from blackjack_qt.counting.ramps import Forecast, forecast
from blackjack_qt.counting.risk import lifetime_risk, profit_quantile
from blackjack_qt.services.planner.simulating import Estimate, Game, Simulations
from blackjack_qt.viewmodels.counting.plan import PlanViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Glossary, Navigator, Option, Prompt
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.counting import system_names
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, brief, percent, tone_of, whole
from blackjack_qt.wording.planner import NOTHING, Figure

MOST_ROUNDS = 100_000_000
FAN_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
FAN_TIMES = tuple((step / 40) ** 2 for step in range(41))
"""These shares of the trip lie closer together at the start, where the fan opens fastest."""


class Estimates(QObject):
    """Games are simulated in the background. The newest estimates are kept, so coming back is instant."""

    changed = Signal()

    def __init__(self, data_dir: Path, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._simulations = Simulations(data_dir)
        self._job = LatestJob(worker, self)
        self._job.running_changed.connect(self.changed)
        self._found: dict[Game, Estimate] = {}

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    def of(self, game: Game) -> Estimate | None:
        return self._found.get(game)

    def start(self, games: Sequence[Game], rounds: int) -> None:
        self._job.stream(partial(self._simulations.estimates, games, rounds), self._keep)

    def stop(self) -> None:
        self._job.cancel()

    def _keep(self, estimate: Estimate) -> None:
        self._found[estimate.game] = estimate
        self.changed.emit()


class RampStep(NamedTuple):
    """Each step of the ramp is shown as one bar."""

    sign: str
    bet: int
    edge: str = NOTHING
    frequency: str = NOTHING
    tone: Tone = Tone.MUTED


class PlannerViewModel(QObject):
    """The plan is priced from a simulation that runs while the page is open."""

    changed = Signal()

    def __init__(
        self, editor: PlanViewModel, preferences: Preferences, navigator: Navigator, workers: Workers
    ) -> None:
        super().__init__()
        self.editor, self._navigator = editor, navigator
        self.estimates = Estimates(preferences.data_dir, workers.simulator, self)
        self._search = LatestJob(workers.charts, self)
        self._is_open = self.shows_fan = False
        self.most_rounds = MOST_ROUNDS
        for signal in (editor.changed, self.estimates.changed, self._search.running_changed):
            signal.connect(self.changed)
        editor.changed.connect(self._search.cancel)
        editor.loaded.connect(self._simulate)

    @property
    def game(self) -> Game:
        editor, (system, rounding) = self.editor, self.editor.count_settings
        return Game(editor.person, editor.table, system, editor.plan.others, rounding)

    @property
    def title(self) -> str:
        name = self.editor.players.get(self.editor.player) if len(self.editor.players) > 1 else None
        return " · ".join(filter(None, (tr("Bet planner"), system_names()[self.game.system], name)))

    @property
    def estimate(self) -> Estimate | None:
        return self.estimates.of(self.game)

    @property
    def forecast(self) -> Forecast | None:
        estimate = self.estimate
        return forecast(estimate.results, self.editor.plan.ramp(self.game.system)) if estimate else None

    @property
    def figures(self) -> list[Figure]:
        game = self.forecast
        return wording.figures(game, self.editor.plan) if game else [Figure()] * len(wording.figure_titles())

    @property
    def steps(self) -> list[RampStep]:
        system, estimate = self.game.system, self.estimate
        steps = list(map(RampStep, wording.step_signs(system), self.editor.plan.bets))
        if estimate is None:
            return steps
        for place, found in enumerate(step_results(estimate.results, system)):
            if found.rounds:
                steps[place] = steps[place]._replace(
                    edge=percent(found.edge, 1, signed=True),
                    frequency=percent(found.rounds / estimate.rounds, 0),
                    tone=tone_of(found.edge),
                )
        return steps

    @property
    def fan(self) -> list[list[float]]:
        """Return a curve for each of `FAN_SHARES`, with the bankroll at each of `FAN_TIMES`."""
        plan, game = self.editor.plan, self.forecast
        if game is None:
            return []
        return [
            [
                max(0, plan.bankroll + profit_quantile(game, time * plan.trip_rounds, share))
                for time in FAN_TIMES
            ]
            for share in FAN_SHARES
        ]

    @property
    def verdict(self) -> tuple[str, Tone]:
        estimate, game = self.estimate, self.forecast
        if estimate and not can_be_beaten(estimate.results, self.game.system):
            return tr("This game cannot be beaten: no count gives you a clear edge."), Tone.BAD
        if game and game.mean < 0:
            return tr("This ramp loses. Bet more at high counts, or sit out the low ones."), Tone.BAD
        return "", Tone.PLAIN

    @property
    def status(self) -> str:
        if (estimate := self.estimate) is None:
            return tr("Simulating…")
        if estimate.indices is None:
            text = tr("Basic strategy alone, while the indices are worked out: {share}")
            return text.format(share=percent(estimate.derived, 0))
        return tr("Millions of rounds simulated: {done} of {most}. Indices played: {indices}.").format(
            done=whole(min(estimate.rounds, self.most_rounds) // 10**6),
            most=brief(self.most_rounds / 10**6),
            indices=whole(estimate.indices),
        )

    @property
    def progress(self) -> float:
        if (estimate := self.estimate) is None:
            return 0
        return estimate.derived if estimate.indices is None else min(1, estimate.rounds / self.most_rounds)

    @property
    def can_suggest(self) -> bool:
        return self.estimate is not None and not self._search.is_running

    def open(self) -> None:
        self._is_open = True
        self.editor.open()

    def close(self) -> None:
        self._is_open = False
        self.estimates.stop()
        self._search.cancel()

    def show_fan(self, shows_fan: bool) -> None:
        self.shows_fan = shows_fan
        self.changed.emit()

    def explain(self) -> None:
        self._navigator.explain(Glossary(tr("What it means"), wording.planner_terms()))

    def suggest(self) -> None:
        if estimate := self.estimate:
            rules, system = self.editor.table.rules, self.game.system
            search = partial(best_plan, self.editor.plan, estimate.results, rules, system)
            self._search.start(search, partial(self._adopt, estimate))

    def _simulate(self) -> None:
        if self._is_open:
            self.estimates.start([self.game], self.most_rounds)

    def _adopt(self, estimate: Estimate, best: Plan | None) -> None:
        if best is None:
            self._tell(tr("No ramp wins"), self._why_none_wins(estimate))
            return
        self.editor.set_plan(best)
        game = forecast(estimate.results, best.ramp(self.game.system))
        if lifetime_risk(game, best.bankroll) > best.risk_percent / 100:
            text = tr("No ramp keeps to the risk that you accept with this bankroll. This is the safest one.")
            self._tell(tr("The bankroll is too small"), text)

    def _why_none_wins(self, estimate: Estimate) -> str:
        if not can_be_beaten(estimate.results, self.game.system):
            return self.verdict[0]
        return tr(
            "This game cannot be beaten with your spread. Allow a larger one, or sit out the low counts."
        )

    def _tell(self, title: str, text: str) -> None:
        self._navigator.ask(Prompt(title, text, (Option("done", tr("Done"), self._navigator.back),)))
