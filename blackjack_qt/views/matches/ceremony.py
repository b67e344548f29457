"""The order and timing of a podium's moment."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QObject, Signal

from blackjack_qt.viewmodels.matches.podium import Place
from blackjack_qt.views.table.felt.animation import AnimationStep, Animator

PAUSE_MS, RISE_MS, DRUM_ROLL_MS, TROPHY_MS, CONFETTI_MS = 400, 420, 950, 600, 2800


class Ceremony(QObject):
    """Reveals the ranks from last to first, and then gives the trophy. Each progress runs from 0 to 1."""

    moved = Signal()
    decided = Signal()
    """This is emitted when the first place has been revealed."""
    sound_requested = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._animator = Animator(self)
        self._is_hurried = self._is_silent = False
        self._risen: dict[int, float] = {}
        self.trophy = self.confetti = 0.0
        self.is_decided = self.is_playing = False

    def revealed(self, rank: int) -> float:
        return self._risen.get(rank, 0) if self.is_playing else 1

    def play(self, places: Sequence[Place], tempo: float, is_silent: bool = False) -> None:
        self.stop()
        self._is_hurried, self._is_silent = not tempo, is_silent
        self._animator.play(self._script(places), tempo)

    def skip(self) -> None:
        self._is_hurried = True
        self._animator.finish()

    def stop(self) -> None:
        self._is_silent = True
        self.skip()

    def _script(self, places: Sequence[Place]) -> Iterator[AnimationStep]:
        self._risen, self.trophy, self.confetti = {}, 0, 0
        self.is_decided, self.is_playing = False, True
        *others, first = sorted({place.rank for place in places}, reverse=True) or [1]
        yield AnimationStep(PAUSE_MS)
        for rank in others:
            self._sound("turn")
            yield AnimationStep(RISE_MS, [partial(self._raise, rank)])
            yield AnimationStep(PAUSE_MS)
        has_winner = any(place.has_won for place in places)
        if has_winner:
            self._sound("drum_roll")
            yield AnimationStep(DRUM_ROLL_MS)
        if not self._is_silent:
            self.sound_requested.emit("fanfare" if has_winner else "win")
        self.is_decided = True
        self.decided.emit()
        yield AnimationStep(RISE_MS, [partial(self._raise, first)])
        if has_winner:
            yield AnimationStep(CONFETTI_MS, [self._celebrate], QEasingCurve.Type.Linear)
        self.is_playing = False

    def _sound(self, name: str) -> None:
        if not self._is_hurried:
            self.sound_requested.emit(name)

    def _raise(self, rank: int, progress: float) -> None:
        self._risen[rank] = progress
        self.moved.emit()

    def _celebrate(self, progress: float) -> None:
        self.trophy, self.confetti = min(1, progress * CONFETTI_MS / TROPHY_MS), progress
        self.moved.emit()
