"""A newcomer's three guided hands, by a table's own rules. They touch no purse and save nothing."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from random import Random

from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Input, Need, Round, Seat
from blackjack_qt.game.rules import Doubling, Rules
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import GUIDED_HANDS, Table
from blackjack_qt.services.table.live_round import Step, TableNotice


class Lesson(Enum):
    """What a guided hand teaches, and the cards that open it, in the order of a deal with a hole card."""

    HIT = "6H 10C 2S 7D QH"
    STAND = "KS 9C 9H 6D 10S"
    DOUBLE = "6C 10H 5D 5S KH 8C"
    SOFT_HAND = "AH 10D 4C 9S 5H"


def lessons(rules: Rules) -> tuple[Lesson, ...]:
    return Lesson.HIT, Lesson.STAND, Lesson.SOFT_HAND if rules.double is Doubling.NONE else Lesson.DOUBLE


class GuidedRound:
    """Plays like a `LiveRound`. Any legal move may be made; cards beyond the script come by chance."""

    def __init__(self, table: Table, player: Player, number: int) -> None:
        rules = table.rules
        self._table, self._player, self._number = replace(table, policy=GUIDED_HANDS), player, number
        self._round = Round.open(rules, [Seat(player.name, from_chips(rules.min_bet), None)])
        self._shoe = Shoe(rules.decks)
        script = read_cards(lessons(rules)[number].value)
        rest = [card for card in Random(number).sample(DECK, len(DECK)) if card not in script]
        self._dealers_second = script[1]
        if not rules.hole_card:
            script = (script[0], script[3], script[2], *script[4:])
        self._cards = iter([*script, *rest])

    def now(self, notice: TableNotice | None = None) -> Step:
        return self._step(scene_of(self._round, self._shoe), notice)

    def play(self, move: Move, _hinted: bool = False) -> Iterator[Step]:
        yield from self._apply(move)
        yield from self.advance()

    def advance(self) -> Iterator[Step]:
        while self._round.need is Need.CARD:
            lacks_second = self._round.turned and len(self._round.dealer) == 1
            card = self._dealers_second if lacks_second else next(self._cards)
            self._shoe = self._shoe.without(card)
            yield from self._apply(card)

    def _apply(self, given: Input) -> list[Step]:
        before, self._round = self._round, self._round.apply(given)
        return [self._step(scene) for scene in scenes_between(before, self._round, self._shoe)]

    def _step(self, scene: Scene, notice: TableNotice | None = None) -> Step:
        return Step(self._table, 0, (self._player,), scene, notice, self._number)
