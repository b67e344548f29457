"""The guided hands that teach each venue's new thing. They touch no purse and save nothing."""

from dataclasses import replace

from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Round, Seat
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.side_bets import SideBet, SideStakes
from blackjack_qt.game.tables import GUIDED_HANDS, Table
from blackjack_qt.services.table.driver import RoundDriver, Step
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.lessons import GuidedHand, Lesson


class GuidedRound(RoundDriver):
    """A round that follows a lesson's script, and offers only the move that comes next in it."""

    def __init__(self, table: Table, player: Player, lesson: Lesson) -> None:
        rules, self._lesson = table.rules, lesson
        stakes = SideStakes.of(
            dict.fromkeys(SideBet, rules.min_bet // 2) if lesson is Lesson.SIDE_BETS else {}
        )
        opening = Round.open(rules, [Seat(player.name, from_chips(rules.min_bet), None, side_stakes=stakes)])
        saved = SavedRound(0, replace(table, policy=GUIDED_HANDS), (player,), opening)
        super().__init__(saved, Shoe(rules.decks))
        self._cards = iter(lesson.cards)

    def _draw(self) -> Card:
        return next(self._cards)

    def _save(self, *_input: object) -> None:
        """A guided hand leaves no trace."""

    def _step(self, scene: Scene) -> Step:
        moves_made = sum(isinstance(given, Move) for given in self._saved.inputs)
        return replace(super()._step(scene), guided_hand=GuidedHand(self._lesson, moves_made))
