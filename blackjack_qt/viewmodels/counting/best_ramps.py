"""The best ramp for playing every round is offered beside the best for sitting out."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.best_ramps import PricedPlan
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.services.planner.suggesting import Suggestions, suggestions
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, percent, whole
from blackjack_qt.wording.planner import Figure


class OfferedRamp(NamedTuple):
    """An offer shows a ramp's bets, win and risk, or only a note that says why there is none."""

    note: str
    tone: Tone = Tone.MUTED
    bets: tuple[tuple[str, Bet], ...] = ()
    win: Figure = Figure()
    risk: Figure = Figure()


class BestRampsViewModel(QObject):
    """The search runs while the page is open, and changes the plan only when the player picks a ramp."""

    changed = Signal()

    def __init__(self, planner: PlannerViewModel, navigator: Navigator, simulator: Worker) -> None:
        super().__init__()
        self._planner, self._editor, self._navigator = planner, planner.editor, navigator
        self._search = LatestJob(simulator, self)
        self._search.running_changed.connect(self.changed)
        self._found: Suggestions | None = None

    @property
    def is_running(self) -> bool:
        return self._search.is_running

    @property
    def progress(self) -> float:
        return self._found.progress if self._found else 0

    @property
    def limits(self) -> str:
        plan = self._editor.plan
        text = tr("For a bankroll of {bankroll}, a spread of up to {spread} and a risk of up to {risk}.")
        limits = text.format(
            bankroll=whole(plan.bankroll), spread=whole(plan.spread), risk=percent(plan.risk_percent / 100, 0)
        )
        return f"{limits} {wording.ace_note(self._planner.game.system)}".strip()

    @property
    def status(self) -> str:
        return tr("Provisional: still simulating…") if self.is_running else wording.caution()

    @property
    def largest_bet(self) -> int:
        found = filter(None, (self._best(sits_out=False), self._best(sits_out=True)))
        return max((max(best.plan.bets) for best in found), default=0)

    def offer(self, sits_out: bool) -> OfferedRamp:
        if (best := self._best(sits_out)) is None:
            return OfferedRamp(self._why_none(sits_out))
        win, *_, risk = wording.figures(best.forecast, best.plan)
        bets = wording.bet_lines(best.plan, self._planner.game.system, self._planner.game.rules.decks)
        notes = [wording.company(best.plan.others)]
        if not best.is_safe_enough:
            notes.append(tr("The bankroll is too small: this is the safest ramp of its kind."))
        return OfferedRamp(" ".join(notes), Tone.MUTED if best.is_safe_enough else Tone.BAD, bets, win, risk)

    def open(self) -> None:
        planner, self._found = self._planner, None
        simulations, rounds = planner.estimates.simulations, planner.rounds_to_compare
        search = partial(suggestions, simulations, planner.game, self._editor.plan, rounds)
        self._search.stream(search, self._show)

    def close(self) -> None:
        self._search.cancel()

    def adopt(self, sits_out: bool) -> None:
        if best := self._best(sits_out):
            self._editor.set_plan(best.plan)
            self._navigator.back()

    def _best(self, sits_out: bool) -> PricedPlan | None:
        if self._found is None:
            return None
        return self._found.sitting_out if sits_out else self._found.every_round

    def _why_none(self, sits_out: bool) -> str:
        if sits_out and self._editor.table.rules.seats == 1:
            return tr("This table has one seat, so you cannot sit out.")
        if self._found is None:
            return tr("Simulating…")
        if not self._found.can_be_beaten:
            return wording.cannot_be_beaten()
        return tr("No ramp of this kind wins with your spread.")

    def _show(self, found: Suggestions) -> None:
        self._found = found
        self.changed.emit()
