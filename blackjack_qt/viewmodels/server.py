"""Choosing a card server, and trying it before playing."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.dealing.source import BUILT_IN, AddressError, CardApi, Cards, Source, parse_address
from blackjack_qt.game.cards import Card
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording.game import card_name
from blackjack_qt.viewmodels.wording.numbers import Tone
from blackjack_qt.viewmodels.wording.problems import Problem, explain
from blackjack_qt.viewmodels.worker import Worker


class ServerViewModel(QObject):
    changed = Signal()

    def __init__(self, worker: Worker, cards: Cards, preferences: Preferences) -> None:
        super().__init__()
        self._worker, self._cards, self._preferences = worker, cards, preferences
        self.testing = False
        self.open()

    def open(self) -> None:
        chosen = self._preferences.chosen_source
        self.typed, self.api = chosen.address, chosen.api
        self.verdict, self.tone = "", Tone.PLAIN

    @staticmethod
    def protocols() -> dict[CardApi, str]:
        return {CardApi.MAIN: tr("Main protocol"), CardApi.DECK_OF_CARDS: "Deck of Cards"}

    @property
    def in_use(self) -> str:
        return self._preferences.source.address or tr("Built-in dealer")

    def test(self, decks: int) -> None:
        """Draw one card from a shoe of its own, so that no table's counts are disturbed."""
        if source := self._typed_source():
            self.testing = True
            self._say(tr("Waiting for the card server…"), Tone.PLAIN)
            cards = self._cards
            self._worker.run(
                lambda: cards.draw(source, cards.new_shoe(source, decks)), self._drew, self._failed
            )

    def use_typed(self) -> bool:
        if source := self._typed_source():
            self._preferences.use_source(source)
        return source is not None

    def use_built_in(self) -> None:
        self._preferences.use_source(BUILT_IN)

    def _typed_source(self) -> Source | None:
        try:
            return Source(parse_address(self.typed), self.api)
        except AddressError as error:
            self._say(explain(error), Tone.BAD)
            return None

    def _drew(self, card: Card) -> None:
        self.testing = False
        self._say(tr("It works. The server dealt: {card}.").format(card=card_name(card)), Tone.GOOD)

    def _failed(self, problem: Problem) -> None:
        self.testing = False
        self._say(explain(problem), Tone.BAD)

    def _say(self, verdict: str, tone: Tone) -> None:
        self.verdict, self.tone = verdict, tone
        self.changed.emit()
