"""What the players can see of a round. The hidden card is not in it until it is turned."""

from dataclasses import dataclass, field, replace

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Phase, Round, Seat
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.settlement import Result, settle_insurance
from blackjack_qt.game.shoe import Counts, Shoe
from blackjack_qt.game.side_bets import SideResult


@dataclass(frozen=True)
class Scene:
    """One moment of a round, as the players see it."""

    rules: Rules
    seats: tuple[Seat, ...]
    chips_left: tuple[int | None, ...]
    insurance: tuple[int, ...]
    hands: tuple[Hand, ...]
    dealer: tuple[Card | None, ...]
    unseen: Counts | None
    """The unseen cards are None for a shoe that is not counted."""
    until_shuffle: int | None
    active: int | None = None
    moves: tuple[Move, ...] = ()
    result: Result | None = None
    phase: Phase = field(default=Phase.PLAYERS, compare=False)
    side_results: tuple[tuple[SideResult, ...], ...] = ()
    """Each seat has the results of its side bets from the deal's last card on. Until then this is empty."""

    @property
    def active_hand(self) -> Hand | None:
        if self.active is None:
            return None
        return self.hands[self.active]

    @property
    def up_card(self) -> Card | None:
        """The dealer's up card is None until it is dealt."""
        return next(iter(self.dealer[self.rules.up_card_place :]), None)

    def insurance_profit(self, seat: int) -> int | None:
        """Return what a seat's insurance won or lost, or None while the players cannot know."""
        shown = [card for card in self.dealer if card]
        has_checked = self.rules.checks and self.phase is Phase.PLAYERS
        if len(shown) < OPENING_CARDS and not has_checked:
            return None
        return settle_insurance(self.insurance[seat], shown)


def scene_of(round_: Round, shoe: Shoe | None) -> Scene:
    return replace(_at_rest(round_, shoe), moves=round_.moves, result=round_.result, phase=round_.phase)


def scenes_between(before: Round, after: Round, shoe: Shoe | None) -> list[Scene]:
    """Return what one input shows, in order: its own effect, the hidden card turning, then what follows."""
    effect = replace(_still(after, shoe, turned=before.turned), active=_active(before), phase=before.phase)
    return list(dict.fromkeys([effect, _at_rest(after, shoe), scene_of(after, shoe)]))


def _at_rest(round_: Round, shoe: Shoe | None) -> Scene:
    """Return the scene of the cards as they lie, before anything is asked or paid."""
    phase = round_.phase
    if phase is Phase.OVER:
        phase = Phase.DEALER
    return replace(_still(round_, shoe, turned=round_.turned), active=_active(round_), phase=phase)


def _active(round_: Round) -> int | None:
    if round_.turn is None:
        return None
    return round_.turn.hand


def _still(round_: Round, shoe: Shoe | None, *, turned: bool) -> Scene:
    hidden = round_.dealer[:1]
    if turned or not round_.rules.hole_card:
        hidden = ()
    return Scene(
        rules=round_.rules,
        seats=round_.seats,
        chips_left=tuple(round_.chips_left(seat) for seat in range(len(round_.seats))),
        insurance=tuple(stake or 0 for stake in round_.insurance),
        hands=round_.hands,
        dealer=(None,) * len(hidden) + round_.dealer[len(hidden) :],
        unseen=shoe.unseen(hidden) if shoe else None,
        until_shuffle=shoe.until_shuffle(round_.rules.penetration) if shoe else None,
        side_results=round_.side_results,
    )
