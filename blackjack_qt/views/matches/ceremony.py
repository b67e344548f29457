"""The ceremony at the end of a match, and the base of the pages that hold one."""

from collections.abc import Hashable, Iterator
from functools import partial

from PySide6.QtCore import QEasingCurve, QObject, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views.page import Page
from blackjack_qt.views.table.felt.animation import AnimationStep, Animator
from blackjack_qt.views.widgets.celebration import Confetti

PAUSE_MS, RISE_MS, DRUM_ROLL_MS, CONFETTI_MS = 400, 420, 950, 2800
CONFETTI = "confetti"


class Ceremony(QObject):
    """Reveals things one after another. Each is known by a key, and has a progress from 0 to 1."""

    moved = Signal()
    decided = Signal()
    sound_requested = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._animator = Animator(self)
        self._progress: dict[Hashable, float] = {}
        self._is_hurried = self._is_silent = False
        self.is_decided = self.is_playing = False

    def progress(self, key: Hashable) -> float:
        return self._progress.get(key, 0)

    def play(self, steps: Iterator[AnimationStep], tempo: float, is_silent: bool = False) -> None:
        self.stop()
        self._progress, self._is_hurried, self._is_silent = {}, not tempo, is_silent
        self.is_decided, self.is_playing = False, True
        self._animator.play(self._script(steps), tempo)

    def skip(self) -> None:
        self._is_hurried = True
        self._animator.finish()

    def stop(self) -> None:
        self._is_silent = True
        self.skip()

    def reveal(self, key: Hashable, sound: str = "", milliseconds: int = RISE_MS) -> AnimationStep:
        """Start a sound, unless the ceremony is being skipped, and return the step that goes with it."""
        if sound and not self._is_hurried:
            self.sound_requested.emit(sound)
        return AnimationStep(milliseconds, [partial(self._move, key)], QEasingCurve.Type.Linear)

    def confetti(self) -> AnimationStep:
        return self.reveal(CONFETTI, milliseconds=CONFETTI_MS)

    def decide(self, sound: str) -> None:
        """Let the result be shown. Its sound is heard even by a player who has skipped to it."""
        if not self._is_silent:
            self.sound_requested.emit(sound)
        self.is_decided = True
        self.decided.emit()

    def _script(self, steps: Iterator[AnimationStep]) -> Iterator[AnimationStep]:
        yield AnimationStep(PAUSE_MS)
        yield from steps
        self.is_playing = False

    def _move(self, key: Hashable, progress: float) -> None:
        self._progress[key] = progress
        self.moved.emit()


class CeremonyPage(Page):
    """A page with a ceremony, which a tap or a key skips."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.ceremony, confetti = Ceremony(self), Confetti(self)
        self.ceremony.sound_requested.connect(self.sound_requested)
        self.ceremony.moved.connect(lambda: confetti.show_at(self.ceremony.progress(CONFETTI)))
        self.left.connect(self.ceremony.stop)
        self.news = ""

    def show_news(self, news: str) -> None:
        self.news = news
        if news:
            self._refresh_and_summarise()

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if not self.is_guarded:
            self.ceremony.skip()

    def key_pressed(self, event: QKeyEvent) -> None:
        if self.ceremony.is_playing:
            self.ceremony.skip()
            self.guard()
        else:
            super().key_pressed(event)
