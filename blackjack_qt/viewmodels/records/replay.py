"""A finished round played again, a decision at a time, with the odds and advice as they stood."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.coach import coaching
from blackjack_qt.services.coach.coaching import MoveVerdict, ReplayStop
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.prompt import Speech
from blackjack_qt.viewmodels.table.step_player import StepPlayer
from blackjack_qt.wording import advice, coach
from blackjack_qt.wording.game import move_name, round_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone

Stops = list[ReplayStop]


class ReplayViewModel(QObject):
    """The decision that a replay has reached."""

    changed = Signal()

    def __init__(
        self, advisor: Worker, lobby: LobbyViewModel, preferences: Preferences, navigator: Navigator
    ) -> None:
        super().__init__()
        self._navigator = navigator
        self._loading = LatestJob(advisor, self)
        self._loading.running_changed.connect(self.changed)
        self.title, self._place = "", 0
        self._stops: Stops = []
        self.steps = StepPlayer(preferences, self)
        self.steps.changed.connect(self.changed)
        self._count = CountViewModel(lobby, preferences)
        self._count.changed.connect(self.changed)

    @property
    def is_loading(self) -> bool:
        return self._loading.is_running

    @property
    def is_loaded(self) -> bool:
        return bool(self._stops)

    @property
    def has_previous(self) -> bool:
        return self._place > 0

    @property
    def has_next(self) -> bool:
        return self._place < len(self._stops) - 1

    @property
    def next_mistake(self) -> int | None:
        later = range(self._place + 1, len(self._stops))
        return next((place for place in later if self._stops[place].is_mistake), None)

    @property
    def is_mistake(self) -> bool:
        return self.is_loaded and self._stop.is_mistake

    @property
    def count(self) -> tuple[str, str] | None:
        """Return the running and true count in the deciding player's system, or None if nobody counts."""
        if not self._stops:
            return None
        step, verdict = self._stop.steps[-1], self._stop.verdict
        if not (step.methods or self._count.is_shown_at(step.table)):
            return None
        players = (verdict.player, *step.players) if verdict else step.players
        graded_in = (step.methods[each].system for each in players if each in step.methods)
        return self._count.words(
            step.table, self.steps.odds.unseen, next(graded_in, self._count.system_of(players[0]))
        )

    @property
    def message(self) -> str:
        """Return what a screen reader says of this point of the replay."""
        return f"{self.speech.title} {self.speech.text}".strip()

    @property
    def speech(self) -> Speech:
        if not self._stops or self.steps.is_playing:
            return Speech()
        tone = Tone.BAD if self.is_mistake else Tone.PLAIN
        if bets := sorted(self._stop.bets, key=lambda each: not each.grade.mistake):
            lines = [coach.bet_detail(bets[0].grade), *map(coach.bet_verdict, bets[1:3])]
            return Speech(coach.bet_headline(bets[0]), "\n".join(lines), tone=tone)
        if not (verdict := self._stop.verdict):
            this_round = [each for each in self._stops if each.round_id == self._stop.round_id]
            return Speech(text=coach.review(coaching.verdicts_in(this_round), coaching.bets_in(this_round)))
        text = "\n".join(filter(None, (coach.detail(verdict), _worths(verdict))))
        return Speech(coach.headline(verdict), text, tone=tone)

    def open(self, round_id: int, at_first_mistake: bool = True) -> None:
        start = _first_mistake if at_first_mistake else lambda _stops: 0
        self.open_stops(round_name(round_id), partial(coaching.replay, round_id), start)

    def open_stops(self, title: str, load: Callable[[], Stops], start: Callable[[Stops], int]) -> None:
        """Open a replay of the stops that `load` returns on a worker, at the one that `start` picks."""
        self.title, self._stops, self._place = title, [], 0
        self.steps.clear()
        self._loading.start(load, partial(self._show, start))
        self._navigator.go(PageId.REPLAY)

    def close(self) -> None:
        self._loading.cancel()

    def toggle_count(self) -> None:
        self._count.toggle()

    def previous(self) -> None:
        self._jump_to(self._place - 1)

    def next(self) -> None:
        """Go to the next stop, or leave the replay after the last."""
        if not self.has_next:
            self._navigator.back()
        elif self.steps.is_playing:
            self._jump_to(self._place + 1)
        else:
            self._place += 1
            self.steps.enqueue(*self._stop.steps)

    def go_to_next_mistake(self) -> None:
        self._jump_to(self.next_mistake or 0)

    def _show(self, start: Callable[[Stops], int], stops: Stops) -> None:
        self._stops = stops
        if stops:
            self._jump_to(start(stops))

    def _jump_to(self, place: int) -> None:
        self._place = place
        self.steps.clear()
        self.steps.is_skipping = True
        self.steps.enqueue(self._stop.steps[-1])
        self.steps.is_skipping = False

    @property
    def _stop(self) -> ReplayStop:
        return self._stops[self._place]


def _first_mistake(stops: Stops) -> int:
    return next((place for place, stop in enumerate(stops) if stop.is_mistake), 0)


def _worths(verdict: MoveVerdict) -> str:
    """Return each move's exact value as it stood, the best move first."""
    bet, found = verdict.grade.bet, verdict.hint.advice
    values = (f"{move_name(move)}\u00a0{advice.worth(found, move, bet)}" for move in found.ranking)
    return tr("For the cards left: {values}").format(values="   ".join(values))
