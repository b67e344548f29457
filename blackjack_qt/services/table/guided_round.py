"""A newcomer's three guided hands, by a table's own rules. They touch no purse and save nothing."""

from dataclasses import replace
from enum import Enum
from random import Random

from blackjack_qt.game.cards import DECK, Card, read_cards
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Round, Seat
from blackjack_qt.game.rules import Doubling, Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import GUIDED_HANDS, Table
from blackjack_qt.services.table.driver import RoundDriver, Step
from blackjack_qt.storage.queries.rounds import SavedRound


class Lesson(Enum):
    """What a guided hand teaches, and the cards that open it, in the order of a deal with a hole card."""

    HIT = "6H 10C 2S 7D QH"
    STAND = "KS 9C 9H 6D 10S"
    DOUBLE = "6C 10H 5D 5S KH 8C"
    SOFT_HAND = "AH 10D 4C 9S 5H"


def lessons(rules: Rules) -> tuple[Lesson, ...]:
    return Lesson.HIT, Lesson.STAND, Lesson.SOFT_HAND if rules.double is Doubling.NONE else Lesson.DOUBLE


class GuidedRound(RoundDriver):
    """A round whose opening cards are scripted. Any legal move may be made, and shuffled cards follow."""

    def __init__(self, table: Table, player: Player, number: int) -> None:
        rules, self._number = table.rules, number
        opening = Round.open(rules, [Seat(player.name, from_chips(rules.min_bet), None)])
        saved = SavedRound(0, replace(table, policy=GUIDED_HANDS), (player,), opening)
        super().__init__(saved, Shoe(rules.decks))
        script = read_cards(lessons(rules)[number].value)
        rest = [card for card in Random(number).sample(DECK, len(DECK)) if card not in script]
        self._dealers_second = script[1]
        if not rules.hole_card:
            script = (script[0], script[3], script[2], *script[4:])
        self._cards = iter([*script, *rest])

    def _draw(self) -> Card:
        if self._round.turned and len(self._round.dealer) == 1:
            return self._dealers_second
        return next(self._cards)

    def _save(self, *_input: object) -> None:
        """A guided hand leaves no trace."""

    def _step(self, scene: Scene) -> Step:
        return replace(super()._step(scene), guided_hand=self._number)
