"""The card backs and cloths that stars have opened, and the choice among them."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.prizes import STARS_NEEDED, Back, Prize
from blackjack_qt.storage.queries.career import star_counts
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.prizes import prize_name


class PrizesViewModel(QObject):
    """Everyone at a table sees the same cards and cloth, so the career with most stars opens them for all."""

    changed = Signal()

    def __init__(self, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._preferences = preferences
        self._loading = LatestJob(storage, self)
        self._stars = 0
        preferences.changed.connect(self.changed)

    @property
    def summary(self) -> str:
        following = next((prize for prize in STARS_NEEDED if not self.is_open(prize)), None)
        if following is None:
            return tr("Every one is yours. A venue keeps its own cloth.")
        text = tr(
            "Earn %n more star(s) in the career for “{prize}”.", None, STARS_NEEDED[following] - self._stars
        )
        return text.format(prize=prize_name(following))

    def is_chosen(self, prize: Prize) -> bool:
        return prize in (self._preferences.settings.card_back, self._preferences.settings.cloth)

    def is_open(self, prize: Prize) -> bool:
        return STARS_NEEDED[prize] <= self._stars or self.is_chosen(prize)

    def load(self) -> None:
        self._loading.start(star_counts, self._show)

    def choose(self, prize: Prize) -> None:
        if self.is_open(prize):
            self._preferences.change(**{"card_back" if isinstance(prize, Back) else "cloth": prize})

    def _show(self, counts: dict[int, int]) -> None:
        self._stars = max(counts.values(), default=0)
        self.changed.emit()
