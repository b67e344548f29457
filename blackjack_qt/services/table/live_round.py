"""A round for chips: its cards come from the table's shoe, and every input is saved before it is shown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import BUILT_IN, CardProvider, CardSource
from blackjack_qt.game.bets import Wager, within_limits
from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.round import Input, Round, Seat
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby, shoe_supply
from blackjack_qt.services.table.chances import rival_bets
from blackjack_qt.services.table.computers import computer_bet, computer_wager
from blackjack_qt.services.table.driver import RoundDriver, Step, TableNotice
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries import matches, purses, rounds, shoes
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.storage.queries.shoes import SavedShoe
from blackjack_qt.storage.transactions import writing

Bets = Mapping[Player, int | Sequence[int | Wager]]
"""Each person's bet, or one for each of their spots with any side bets, in whole chips."""
GONE = (DealingErrorKind.SHOE_EMPTY, DealingErrorKind.SHOE_UNKNOWN)


class LiveRound(RoundDriver):
    """A round that is dealt by the card source in use, and that survives a restart."""

    def __init__(self, saved: SavedRound, shoe: SavedShoe, cards: CardProvider) -> None:
        super().__init__(saved, shoe.cards)
        self._table, self._saved_shoe, self._cards = saved.table, shoe, cards
        self._match = matches.match_at(saved.table)
        seated = purses.everyone_seated(saved.table) if saved.table.rules.purse is None else ()
        self._profits = {each.player: each.balance for each in seated}

    @classmethod
    def begin(cls, table: Table, bets: Bets, source: CardSource, cards: CardProvider) -> "LiveRound":
        """Open and save a round with these bets. Computer players place their own."""
        if table.policy.is_match:  # before the transaction, since a rival may take a moment to think
            bets = {**bets, **rival_bets(lobby.look(table))}
        with writing():
            if rounds.unfinished_round():
                raise RefusalError(Reason.ROUND_UNFINISHED)
            if match := matches.match_at(table):
                if match.is_over:
                    raise RefusalError(Reason.MATCH_OVER)
                table, bets = match.table, _moved_into_limits(bets, match.table.rules)
            purses.top_up_computers(table)
            players, opening = _opening(table, bets)
            purses.give_lifelines(table, players)
            shoe = shoe_supply.shoe_for_next_round(table, source)
            saved = rounds.begin_round(table, players, opening, shoe)
        return cls(saved, shoe, cards)

    @classmethod
    def resume(cls, cards: CardProvider) -> "LiveRound | None":
        with stored_values():
            saved = rounds.unfinished_round()
            shoe = shoes.current_shoe(saved.table) if saved else None
            return cls(saved, shoe, cards) if saved and shoe else None

    def take_over(self) -> Iterator[Step]:
        """Finish the round with the built-in dealer."""
        yield self.now(self._hand_to_built_in())
        yield from self.advance()

    def _draw(self) -> Card | TableNotice:
        self._saved_shoe = shoe_supply.opened(self._saved_shoe, self._cards, self._table)
        try:
            return shoe_supply.draw(self._saved_shoe, self._cards, self._table)
        except DealingError as error:
            if error.kind not in GONE:
                raise
            if self._replacing_is_futile():
                self._saved_shoe = replace(self._saved_shoe, remote_id=None)
                raise
        return self._hand_to_built_in() if self._round.cards else self._replace_shoe()

    def _save(self, given: Input, after: Round, shoe: Shoe, hinted: bool) -> None:
        saved_shoe = replace(self._saved_shoe, cards=shoe)
        rounds.save_input(self._saved, given, after, saved_shoe, hinted)
        self._saved_shoe = saved_shoe

    def _step(self, scene: Scene) -> Step:
        return replace(super()._step(scene), match=self._match, profits=self._profits)

    def _replacing_is_futile(self) -> bool:
        """Say whether a brand-new shoe is gone, and its replacement would come from the same server."""
        same_server = not self._round.cards or shoe_supply.source_of(self._saved_shoe) == BUILT_IN
        return self._saved_shoe.untouched and same_server

    def _replace_shoe(self) -> TableNotice:
        self._change_shoe(shoe_supply.source_of(self._saved_shoe), Shoe(self.shoe.decks))
        return TableNotice.SHOE_REPLACED

    def _hand_to_built_in(self) -> TableNotice:
        self._change_shoe(BUILT_IN, self.shoe.remainder(self._round.cards))
        return TableNotice.TAKEN_OVER

    def _change_shoe(self, source: CardSource, shoe: Shoe) -> None:
        self._saved_shoe = shoe_supply.add_shoe(self._table, source, shoe)
        self.shoe = shoe


def _opening(table: Table, bets: Bets) -> tuple[list[Player], Round]:
    """Return the player at each seat, and the round that their bets open."""
    everyone, rules = purses.everyone_seated(table), table.rules
    placed = [
        (seated.player, Seat(seated.player.name, from_chips(bet), seated.purse, spot, side_stakes))
        for seated in everyone
        for spot, (bet, side_stakes) in enumerate(_wagers_of(seated, rules, bets), start=1)
    ]
    further = [seat.spot for _, seat in placed if seat.spot > 1]
    if len(everyone) + len(further) > rules.seats or max(further, default=1) > rules.most_spots:
        raise RefusalError(Reason.TOO_MANY_SPOTS)
    return [player for player, _ in placed], Round.open(rules, [seat for _, seat in placed])


def _moved_into_limits(bets: Bets, rules: Rules) -> Bets:
    def moved(wager: Wager) -> Wager:
        bet = within_limits(wager.bet, rules)
        return Wager(bet, wager.side_stakes.within(bet))

    return {player: list(map(moved, _as_wagers(placed))) for player, placed in bets.items()}


def _wagers_of(seated: SeatedPlayer, rules: Rules, bets: Bets) -> list[Wager]:
    if not seated.player.is_computer:
        return _as_wagers(bets.get(seated.player, ()))
    placed = _as_wagers(bets.get(seated.player, computer_bet(rules, seated.purse)))
    return [computer_wager(seated, wager.bet, rules) for wager in placed if wager.bet]


def _as_wagers(placed: int | Sequence[int | Wager]) -> list[Wager]:
    spots = [placed] if isinstance(placed, int) else placed
    return [Wager(spot) if isinstance(spot, int) else spot for spot in spots]
