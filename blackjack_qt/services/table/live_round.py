"""A round in play: it applies moves, fetches cards, and saves every input before showing it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol

from blackjack_qt.counting.method import Method
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import BUILT_IN, CardProvider, CardSource
from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.nights import Night
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.round import Input, Need, Round, Seat, seats_sharing
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import shoe_supply
from blackjack_qt.services.table.computers import computer_bet, computer_move
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries import nights, purses, rounds, shoes
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.storage.queries.shoes import SavedShoe
from blackjack_qt.storage.transactions import writing

Bets = Mapping[Player, int | Sequence[int]]
"""Each person's bet, or one for each of their spots, in whole chips."""
GONE = (DealingErrorKind.SHOE_EMPTY, DealingErrorKind.SHOE_UNKNOWN)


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
    guided_hand: int | None = None
    """Which of a newcomer's guided hands it is, from 0."""
    night: Night | None = None
    """As it stood before this round."""
    methods: Mapping[Player, Method] = field(default_factory=dict)
    profits: Mapping[Player, int] = field(default_factory=dict)
    """At a table with no purse, each player's running profit before this round."""

    @property
    def player_to_act(self) -> Player | None:
        scene = self.scene
        return None if scene.active is None else self.players[scene.hands[scene.active].seat]

    @property
    def is_computers_turn(self) -> bool:
        return self.player_to_act is not None and self.player_to_act.is_computer

    @property
    def people(self) -> list[range]:
        """The seats of each person in the round."""
        seats = (seat for seat, player in enumerate(self.players) if not player.is_computer)
        return list(dict.fromkeys(seats_sharing(self.scene.seats, seat) for seat in seats))


class Playable(Protocol):
    """A round as the table plays it: for chips, as a guided hand, or in a counter's test."""

    def now(self, notice: TableNotice | None = None) -> Step: ...

    def play(self, move: Move, hinted: bool = False, /) -> Iterator[Step]: ...

    def advance(self) -> Iterator[Step]: ...


class LiveRound:
    """Its state changes only after a commit, so whatever fails can simply be tried again."""

    def __init__(self, saved: SavedRound, shoe: SavedShoe, cards: CardProvider) -> None:
        self._saved = saved
        self._shoe = shoe
        self._cards = cards
        self._night = nights.night_at(saved.table)
        seated = purses.everyone_seated(saved.table) if saved.table.rules.purse is None else ()
        self._profits = {each.player: each.balance for each in seated}
        self._round = saved.opening.replay(saved.inputs)
        self._unsaved: tuple[Input, bool] | None = None

    @classmethod
    def begin(cls, table: Table, bets: Bets, source: CardSource, cards: CardProvider) -> "LiveRound":
        """Computer players place their own bets."""
        with writing():
            if rounds.unfinished_round():
                raise RefusalError(Reason.ROUND_UNFINISHED)
            if (night := nights.night_at(table)) and night.is_over:
                raise RefusalError(Reason.NIGHT_OVER)
            purses.top_up_computers(table)
            players, opening = _opening(table, bets)
            shoe = shoe_supply.shoe_for_next_round(table, source)
            saved = rounds.begin_round(table, players, opening, shoe)
        return cls(saved, shoe, cards)

    @classmethod
    def resume(cls, cards: CardProvider) -> "LiveRound | None":
        with stored_values():
            saved = rounds.unfinished_round()
            shoe = shoes.current_shoe(saved.table) if saved else None
            return cls(saved, shoe, cards) if saved and shoe else None

    def now(self, notice: TableNotice | None = None) -> Step:
        return self._step(scene_of(self._round, self._counted), notice)

    def play(self, move: Move, hinted: bool = False) -> Iterator[Step]:
        yield from self._apply(move, hinted)
        yield from self.advance()

    def advance(self) -> Iterator[Step]:
        """Go on until a person must decide or the round is over."""
        if self._unsaved:
            yield from self._apply(*self._unsaved)
        while self._round.need is not Need.NOTHING:
            if self._round.need is Need.CARD:
                yield from self._deal_one()
            elif (step := self.now()).is_computers_turn:
                yield from self._apply(computer_move(step.scene))
            else:
                return

    def take_over(self) -> Iterator[Step]:
        """Finish the round with the built-in dealer."""
        yield self._hand_to_built_in()
        yield from self.advance()

    @property
    def _table(self) -> Table:
        return self._saved.table

    @property
    def _counted(self) -> Shoe | None:
        return self._shoe.cards if self._table.policy.counts_cards else None

    def _step(self, scene: Scene, notice: TableNotice | None = None) -> Step:
        saved = self._saved
        return Step(
            saved.table,
            saved.id,
            saved.players,
            scene,
            notice,
            night=self._night,
            methods=saved.methods,
            profits=self._profits,
        )

    def _deal_one(self) -> list[Step]:
        self._shoe = shoe_supply.opened(self._shoe, self._cards, self._table)
        try:
            card = shoe_supply.draw(self._shoe, self._cards, self._table)
        except DealingError as error:
            if error.kind not in GONE or self._replacing_is_futile():
                self._shoe = replace(self._shoe, remote_id=None) if error.kind in GONE else self._shoe
                raise
            return [self._hand_to_built_in() if self._round.cards else self._replace_shoe()]
        return self._apply(card)

    def _replacing_is_futile(self) -> bool:
        """A brand-new shoe is already gone, and its replacement would come from the same server."""
        same_server = not self._round.cards or shoe_supply.source_of(self._shoe) == BUILT_IN
        return self._shoe.untouched and same_server

    def _replace_shoe(self) -> Step:
        self._shoe = shoe_supply.add_shoe(
            self._table, shoe_supply.source_of(self._shoe), Shoe(self._shoe.cards.decks)
        )
        return self.now(TableNotice.SHOE_REPLACED)

    def _hand_to_built_in(self) -> Step:
        self._shoe = shoe_supply.add_shoe(
            self._table, BUILT_IN, self._shoe.cards.remainder(self._round.cards)
        )
        return self.now(TableNotice.TAKEN_OVER)

    def _apply(self, given: Input, hinted: bool = False) -> list[Step]:
        before, after, shoe = self._round, self._round.apply(given), self._shoe
        if isinstance(given, Card) and self._counted:
            shoe = replace(shoe, cards=shoe.cards.without(given))
        self._unsaved = given, hinted  # if the disk fails, this very card or move is retried
        rounds.save_input(self._saved, given, after, shoe, hinted)
        self._round, self._shoe, self._unsaved = after, shoe, None
        self._saved = replace(self._saved, inputs=(*self._saved.inputs, given))
        return [self._step(scene) for scene in scenes_between(before, after, self._counted)]


def _opening(table: Table, bets: Bets) -> tuple[list[Player], Round]:
    """Return the player at each seat, and the round that their bets open."""
    everyone, rules = purses.everyone_seated(table), table.rules
    placed = [
        (seated.player, Seat(seated.player.name, from_chips(bet), seated.purse, spot))
        for seated in everyone
        for spot, bet in enumerate(_bets_of(seated, rules, bets), start=1)
    ]
    further = [seat.spot for _, seat in placed if seat.spot > 1]
    if len(everyone) + len(further) > rules.seats or max(further, default=1) > rules.most_spots:
        raise RefusalError(Reason.TOO_MANY_SPOTS)
    return [player for player, _ in placed], Round.open(rules, [seat for _, seat in placed])


def _bets_of(seated: SeatedPlayer, rules: Rules, bets: Bets) -> Sequence[int]:
    if seated.player.is_computer:
        bet = computer_bet(rules, seated.purse)
        return [bet] if bet else []
    placed = bets.get(seated.player, ())
    return [placed] if isinstance(placed, int) else placed
