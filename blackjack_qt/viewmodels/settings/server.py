"""Choosing a card server, and trying it before playing."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from blackjack_qt.dealing.source import BUILT_IN, CardApi, CardProvider, CardSource
from blackjack_qt.dealing.urls import AddressError, parse_address
from blackjack_qt.game.cards import Card
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.game import card_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone


class ServerViewModel(QObject):
    """The address being typed, and the result of trying it."""

    changed = Signal()

    def __init__(
        self,
        network: Worker,
        cards: CardProvider,
        preferences: Preferences,
        navigator: Navigator,
        decks: Callable[[], int],
    ) -> None:
        super().__init__()
        self._cards, self._preferences, self._navigator = cards, preferences, navigator
        self._test = LatestJob(network, self)
        self._test.running_changed.connect(self.changed)
        self._decks = decks
        self.open()

    def open(self) -> None:
        chosen = self._preferences.chosen_source
        self.typed, self.api = chosen.address, chosen.api
        self.verdict, self.tone = "", Tone.PLAIN

    def close(self) -> None:
        self._test.cancel()

    def set_address(self, typed: str) -> None:
        self._choose(typed, self.api)

    def set_protocol(self, api: CardApi) -> None:
        self._choose(self.typed, api)

    @staticmethod
    def protocols() -> dict[CardApi, str]:
        return {CardApi.MAIN: tr("Main protocol"), CardApi.DECK_OF_CARDS: "Deck of Cards"}

    @property
    def is_testing(self) -> bool:
        return self._test.is_running

    def test(self) -> None:
        """Draw one card from a shoe of its own, so that no table's counts are disturbed."""
        if source := self._typed_source():
            cards, decks = self._cards, self._decks()
            self._test.start(
                lambda: cards.draw(source, cards.new_shoe(source, decks)), self._drew, self._failed
            )
            self._say(tr("Waiting for the card server…"), Tone.PLAIN)

    def use_typed(self) -> None:
        if source := self._typed_source():
            self._preferences.use_source(source)
            self._navigator.back()

    def use_built_in(self) -> None:
        self._preferences.use_source(BUILT_IN)
        self._navigator.back()

    def _choose(self, typed: str, api: CardApi) -> None:
        """Take another server, to which the last test and its verdict do not apply."""
        if (typed, api) != (self.typed, self.api):
            self.typed, self.api = typed, api
            self._test.cancel()
            self._say("", Tone.PLAIN)

    def _typed_source(self) -> CardSource | None:
        try:
            return CardSource(parse_address(self.typed), self.api)
        except AddressError as error:
            self._say(explain(error), Tone.BAD)
            return None

    def _drew(self, card: Card) -> None:
        self._say(tr("It works. The server dealt: {card}.").format(card=card_name(card)), Tone.GOOD)

    def _failed(self, error: ExpectedError) -> None:
        self._say(explain(error), Tone.BAD)

    def _say(self, verdict: str, tone: Tone) -> None:
        self.verdict, self.tone = verdict, tone
        self.changed.emit()
