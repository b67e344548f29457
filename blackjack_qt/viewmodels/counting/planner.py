"""The planner works out what the open plan wins and risks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plans import NEGATIVE_STEPS, step_results
from blackjack_qt.counting.ramps import Forecast
from blackjack_qt.counting.risk import bankroll_quantile
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.planner.indices import finding_key_count
from blackjack_qt.services.planner.simulating import Estimate, Game, Simulations
from blackjack_qt.viewmodels.counting.plan import PlanViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Glossary, Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.counting import signed, system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, brief, percent, tone_of, whole
from blackjack_qt.wording.planner import NOTHING, Figure

MOST_ROUNDS = 100_000_000
SHARE_TO_COMPARE = 5
"""Where several games are compared, each gets one part in so many of the planner's rounds."""
FAN_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
FAN_TIMES = tuple((step / 40) ** 2 for step in range(41))
"""These shares of the trip lie closer together at the start, where the fan opens fastest."""


class Estimates(QObject):
    """Games are simulated in the background. The newest estimates are kept, so coming back is instant."""

    changed = Signal()

    def __init__(self, data_dir: Path, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.simulations = Simulations(data_dir)
        self._job = LatestJob(worker, self)
        self._job.running_changed.connect(self.changed)
        self._found: dict[Game, Estimate] = {}
        self._renewed: dict[Game, Estimate] = {}

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    def of(self, game: Game) -> Estimate | None:
        return self._found.get(game)

    def renewed(self, game: Game) -> Estimate | None:
        """Return an estimate only if it came since the last stop. An older one may have other indices."""
        return self._renewed.get(game)

    def nearest(self, game: Game) -> Estimate | None:
        """Return the estimate for this game, or else for the one that takes cards most like it."""

        def differences(other: Estimate) -> tuple[bool, int]:
            ramp, counts = other.game.ramp, game.system.counts(game.rules.decks)
            other_hands = sum(ramp.hands_at(count) != game.ramp.hands_at(count) for count in counts)
            return ramp.leave_at != game.ramp.leave_at, other_hands

        alike = (each for each in self._found.values() if each.game._replace(ramp=game.ramp) == game)
        return self.of(game) or min(alike, key=differences, default=None)

    def start(self, games: Sequence[Game], rounds: int) -> None:
        self._job.stream(partial(self.simulations.estimates, games, rounds), self._keep)

    def stop(self) -> None:
        self._renewed.clear()
        self._job.cancel()

    def _keep(self, estimate: Estimate) -> None:
        self._found[estimate.game] = self._renewed[estimate.game] = estimate
        self.changed.emit()


class RampStep(NamedTuple):
    """Each step of the ramp is shown as one bar."""

    sign: str
    bet: int
    edge: str = NOTHING
    frequency: str = NOTHING
    tone: Tone = Tone.MUTED
    leaves: bool = False
    hands: int = 1


class PlannerViewModel(QObject):
    """The plan is priced from a simulation that runs while the page is open."""

    changed = Signal()

    def __init__(
        self, editor: PlanViewModel, preferences: Preferences, navigator: Navigator, workers: Workers
    ) -> None:
        super().__init__()
        self.editor, self._navigator = editor, navigator
        self.estimates = Estimates(preferences.data_dir, workers.simulator, self)
        self._data_dir, self._finding_key = preferences.data_dir, LatestJob(workers.charts, self)
        self._key_counts: dict[tuple[Rules, CountSettings], int | None] = {}
        self._is_open = self.shows_fan = False
        self.most_rounds = MOST_ROUNDS
        editor.changed.connect(self.changed)
        self.estimates.changed.connect(self.changed)
        self._finding_key.running_changed.connect(self.changed)
        editor.settled.connect(self._simulate)

    @property
    def rounds_to_compare(self) -> int:
        return self.most_rounds // SHARE_TO_COMPARE

    @property
    def game(self) -> Game:
        editor, (system, rounding) = self.editor, self.editor.count_settings
        return Game(editor.person, editor.table, system, editor.plan.others, rounding).played_by(editor.plan)

    @property
    def title(self) -> str:
        name = self.editor.players.get(self.editor.player) if len(self.editor.players) > 1 else None
        return " · ".join(filter(None, (tr("Bet planner"), system_name(self.game.system), name)))

    @property
    def estimate(self) -> Estimate | None:
        return self.estimates.nearest(self.game)

    @property
    def is_provisional(self) -> bool:
        """Say whether the figures come from a run that played other hands, or left at another count."""
        return self.estimate is not None and self.estimates.of(self.game) is None

    @property
    def leaving_options(self) -> dict[int, str]:
        plans = (replace(self.editor.plan, leaving_steps=steps) for steps in range(NEGATIVE_STEPS + 1))
        return {plan.leaving_steps: wording.leaving(self.game.ramp_of(plan).leave_at) for plan in plans}

    @property
    def forecast(self) -> Forecast | None:
        return estimate.forecast(self.editor.plan) if (estimate := self.estimate) else None

    @property
    def figures(self) -> list[Figure]:
        if (game := self.forecast) is None:
            return [Figure()] * len(wording.figure_titles())
        figures = wording.figures(game, self.editor.plan)
        return list(map(wording.provisional, figures)) if self.is_provisional else figures

    @property
    def steps(self) -> list[RampStep]:
        system, decks = self.game.system, self.game.rules.decks
        estimate, plan = self.estimate, self.editor.plan
        steps = [
            RampStep(sign, plan.bets[place], leaves=place < plan.leaving_steps, hands=plan.hands[place])
            for place, sign in enumerate(wording.step_signs(system, decks))
        ]
        if estimate is None:
            return steps
        for place, found in enumerate(step_results(estimate.results, system, decks)):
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
        rounds = plan.trip_rounds(game)
        return [
            [bankroll_quantile(game, plan.bankroll, time * rounds, share) for time in FAN_TIMES]
            for share in FAN_SHARES
        ]

    @property
    def verdict(self) -> tuple[str, Tone]:
        estimate, game = self.estimate, self.forecast
        if estimate and not estimate.can_be_beaten:
            return wording.cannot_be_beaten(), Tone.BAD
        if game and game.mean < 0 and not self.editor.plan.others:
            return tr("This ramp loses. Bet more at high counts."), Tone.BAD
        if game and game.mean < 0:
            return tr("This ramp loses. Bet more at high counts, or sit out the low ones."), Tone.BAD
        return "", Tone.PLAIN

    @property
    def status(self) -> str:
        if (estimate := self.estimate) is None:
            return tr("Simulating…")
        if self.is_provisional:
            return tr("Provisional, until this ramp has been simulated.")
        if estimate.indices is None:
            text = tr("Basic strategy alone, while the indices are worked out: {share}")
            return text.format(share=percent(estimate.derived, 0))
        return tr("Millions of rounds simulated: {done} of {most}. Indices played: {indices}.").format(
            done=whole(min(estimate.rounds, self.most_rounds) // 10**6),
            most=brief(self.most_rounds / 10**6),
            indices=whole(estimate.indices),
        )

    @property
    def system_note(self) -> str:
        key_count = self._key_counts.get((self.editor.table.rules, self.editor.count_settings))
        key = "" if key_count is None else tr("Key count {count}").format(count=signed(key_count))
        return " · ".join(filter(None, (key, wording.ace_note(self.game.system))))

    @property
    def is_finding_key(self) -> bool:
        return self._finding_key.is_running

    @property
    def progress(self) -> float:
        if (estimate := self.estimates.of(self.game)) is None:
            return 0
        return estimate.derived if estimate.indices is None else min(1, estimate.rounds / self.most_rounds)

    def open(self) -> None:
        self._is_open = True
        self.editor.open()

    def close(self) -> None:
        self._is_open = False
        self.estimates.stop()
        self._finding_key.cancel()

    def show_fan(self, shows_fan: bool) -> None:
        self.shows_fan = shows_fan
        self.changed.emit()

    def explain(self) -> None:
        terms = wording.planner_terms(*self.editor.count_settings)
        self._navigator.explain(Glossary(tr("What it means"), terms))

    def _simulate(self) -> None:
        if self._is_open:
            self.estimates.start([self.game], self.most_rounds)
            self._find_key_count()

    def _find_key_count(self) -> None:
        asked = rules, settings = self.editor.table.rules, self.editor.count_settings
        if settings.system.is_balanced or self._key_counts.get(asked) is not None:
            return

        def show(key_count: int | None) -> None:
            self._key_counts[asked] = key_count
            self.changed.emit()

        self._finding_key.stream(partial(finding_key_count, self._data_dir, rules, settings), show)
