"""The loop that plays a round, whether it is for chips, a guided hand or part of an exam."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from blackjack_qt.counting.method import Method
from blackjack_qt.game.cards import Card
from blackjack_qt.game.matches import Match
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Input, Need, Phase, Round, seats_sharing
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.computers import computer_move
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.lessons import GuidedHand


class TableNotice(Enum):
    """Something about the round or its shoe that the players should be told."""

    RESUMED = auto()
    SHOE_REPLACED = auto()
    TAKEN_OVER = auto()


@dataclass(frozen=True)
class Step:
    """A scene to show, with the round that it belongs to."""

    table: Table
    round_id: int
    players: tuple[Player, ...]
    scene: Scene
    notice: TableNotice | None = None
    guided_hand: GuidedHand | None = None
    match: Match | None = None
    """The match is as it stood before this round."""
    methods: Mapping[Player, Method] = field(default_factory=dict)
    profits: Mapping[Player, int] = field(default_factory=dict)
    """At a table with no purse, these are the players' running profits before this round."""

    @property
    def player_to_act(self) -> Player | None:
        scene = self.scene
        return None if scene.active is None else self.players[scene.hands[scene.active].seat]

    @property
    def is_computers_turn(self) -> bool:
        return self.player_to_act is not None and self.player_to_act.is_computer

    @property
    def people(self) -> list[range]:
        """Each person in the round has a range of seats. Computer players are left out."""
        seats = (seat for seat, player in enumerate(self.players) if not player.is_computer)
        return list(dict.fromkeys(seats_sharing(self.scene.seats, seat) for seat in seats))


class RoundDriver(ABC):
    """Applies moves, deals cards and plays for the computer players, yielding a step for each change.

    A subclass says where the cards come from, in `_draw`, and what is saved, in `_save`. The round
    moves on only once an input is saved, so whatever fails can be tried again with `advance`.
    """

    def __init__(self, saved: SavedRound, shoe: Shoe) -> None:
        self.shoe = shoe
        self._saved = saved
        self._round = saved.opening.replay(saved.inputs)
        self._unsaved: tuple[Input, bool] | None = None

    @property
    def is_over(self) -> bool:
        return self._round.need is Need.NOTHING

    def now(self, notice: TableNotice | None = None) -> Step:
        return replace(self._step(scene_of(self._round, self._counted(self.shoe))), notice=notice)

    def play(self, move: Move, hinted: bool = False) -> Iterator[Step]:
        yield from self.apply(move, hinted)
        yield from self.advance()

    def decline_for_all(self, hinted: bool = False) -> Iterator[Step]:
        """Decline insurance for every person who has yet to answer, without showing the turn pass to each."""
        while self._round.phase is Phase.INSURANCE:
            steps, hinted = self.play(Move.DECLINE, hinted), False  # only the first of them saw a hint
            yield from (
                each for each in steps if each.is_computers_turn or each.scene.phase is not Phase.INSURANCE
            )

    def advance(self) -> Iterator[Step]:
        """Go on until a person must decide or the round is over."""
        if self._unsaved:
            yield from self.apply(*self._unsaved)
        yield from self.deal()
        while (step := self.now()).is_computers_turn:
            yield from self.apply(computer_move(step.scene, step.table))
            yield from self.deal()

    def deal(self) -> Iterator[Step]:
        """Deal the cards that the round is waiting for."""
        while self._round.need is Need.CARD:
            drawn = self._draw()
            yield from self.apply(drawn) if isinstance(drawn, Card) else [self.now(drawn)]

    def apply(self, given: Input, hinted: bool = False) -> list[Step]:
        """Save one card or move, and return the steps that show it."""
        before, after, shoe = self._round, self._round.apply(given), self.shoe
        if isinstance(given, Card) and self._counted(shoe):
            shoe = shoe.without(given)
        self._unsaved = given, hinted  # if the disk fails, this very card or move is retried
        self._save(given, after, shoe, hinted)
        self._round, self.shoe, self._unsaved = after, shoe, None
        self._saved = replace(self._saved, inputs=(*self._saved.inputs, given))
        return [self._step(scene) for scene in scenes_between(before, after, self._counted(shoe))]

    @abstractmethod
    def _draw(self) -> Card | TableNotice:
        """Return the next card, or else change `shoe` and return the notice that says why."""

    @abstractmethod
    def _save(self, given: Input, after: Round, shoe: Shoe, hinted: bool, /) -> None:
        """Save an input, given the round and the shoe as it leaves them."""

    def _step(self, scene: Scene) -> Step:
        saved = self._saved
        return Step(saved.table, saved.id, saved.players, scene, methods=saved.methods)

    def _counted(self, shoe: Shoe) -> Shoe | None:
        return shoe if self._saved.table.policy.counts_cards else None
