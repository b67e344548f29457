"""The hand calculator: any hand, up card and cards gone, at the current table's rules."""

from enum import StrEnum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.position import card_of, position_after
from blackjack_qt.game.cards import Card, Suit
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rules import SOLO, Rules
from blackjack_qt.services.table.hints import Hint, hint_for
from blackjack_qt.training.grading import SAMPLE_BET
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording import advice
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr


class Pile(StrEnum):
    """Where a tapped card goes."""

    HAND = auto()
    UP = auto()
    GONE = auto()


class CalculatorViewModel(QObject):
    """The cards tapped in, and the advice for them."""

    changed = Signal()

    def __init__(self, advisor: Worker) -> None:
        super().__init__()
        self._asking, self._rules = LatestJob(advisor, self), SOLO
        self._tapped: list[tuple[Pile, Card]] = []
        self._refusal: RefusalError | None = None
        self.pile = Pile.HAND
        self.hint: Hint | None = None

    @staticmethod
    def pile_names() -> dict[Pile, str]:
        return {Pile.HAND: tr("Your hand"), Pile.UP: tr("Dealer"), Pile.GONE: tr("Cards gone")}

    @property
    def is_empty(self) -> bool:
        return not self._tapped

    @property
    def refused(self) -> bool:
        return self._refusal is not None

    @property
    def message(self) -> str:
        if self._refusal:
            return explain(self._refusal)
        if self.hint:
            return advice.hint(*self.hint, SAMPLE_BET)
        if self._asking.is_running:
            return ""
        return tr("Tap in your cards and the dealer's, and any others that have gone.")

    def cards(self, pile: Pile) -> list[Card]:
        cards = [card for where, card in self._tapped if where is pile]
        return cards[-1:] if pile is Pile.UP else cards

    def open(self, rules: Rules) -> None:
        self._rules = rules
        self._work_out()

    def choose(self, pile: Pile) -> None:
        self.pile = pile
        self.changed.emit()

    def add(self, value: int) -> None:
        suit = list(Suit)[len(self._tapped) % len(Suit)]  # only for looks
        self._tapped.append((self.pile, card_of(value)._replace(suit=suit)))
        has_up_card = bool(self.cards(Pile.UP))
        if self.pile is Pile.UP:
            self.pile = Pile.HAND
        elif self.pile is Pile.HAND and len(self.cards(Pile.HAND)) == OPENING_CARDS and not has_up_card:
            self.pile = Pile.UP
        self._work_out()

    def undo(self) -> None:
        self.pile, _ = self._tapped.pop()
        self._work_out()

    def clear(self) -> None:
        self._tapped, self.pile = [], Pile.HAND
        self._work_out()

    def _work_out(self) -> None:
        self._asking.cancel()
        self.hint = self._refusal = None
        hand, up = Hand(0, 0, tuple(self.cards(Pile.HAND))), self.cards(Pile.UP)
        try:
            if up and len(hand.cards) >= OPENING_CARDS:
                position = position_after(self._rules, hand, up[0], self.cards(Pile.GONE))
                self._asking.start(partial(hint_for, position), self._show)
        except RefusalError as refusal:
            self._refusal = refusal
        self.changed.emit()

    def _show(self, hint: Hint) -> None:
        self.hint = hint
        self.changed.emit()
