"""The bets being placed, seat by seat. They are whole chips."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.bets import Wager, check_bet, needs_top_up, sensible_bet
from blackjack_qt.game.matches import Match
from blackjack_qt.game.profiles import Player, SeatedPlayer, Yardstick
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideStakes
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import NumberQuestion
from blackjack_qt.viewmodels.table.drafts import Drafts, last_wagers
from blackjack_qt.viewmodels.table.felt import FeltState, ShoeState
from blackjack_qt.viewmodels.table.spots import Spot, betting_felt, spots_at
from blackjack_qt.viewmodels.table.turns import BettingTurns
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.seats import seat_name
from blackjack_qt.wording.side_bets import side_bet_name, side_bet_range
from blackjack_qt.wording.tables import bet_range


class BetsViewModel(QObject):
    """Passes the turn from spot to spot, and checks the bets for the deal. `drafts` changes their chips."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self._table_id = lobby.table.id
        self.error_text = ""
        self.turns = BettingTurns(lobby)
        self.drafts = Drafts(lobby, self.turns)
        self._lay_out()
        self.drafts.edited.connect(self._update)
        lobby.changed.connect(self._update)

    @property
    def spots(self) -> list[Spot]:
        """There is a spot for every seat on the felt."""
        return self.turns.spots

    @property
    def rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def match(self) -> Match | None:
        return self._lobby.state.match

    @property
    def seated_players(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.seated_players

    @property
    def counters(self) -> list[Player]:
        """Counters are the seated players who are graded by their own count, and so bet by a ramp."""
        if not self._lobby.table.policy.counts_cards:
            return []
        return [each.player for each in self.seated_players if each.player.yardstick is Yardstick.COUNT]

    @property
    def selected(self) -> SeatedPlayer:
        return self.turns.selected

    @property
    def is_watching(self) -> bool:
        """Whether only computer players would be dealt in."""
        return bool(self._lobby.state.computers) and all(each.sitting_out for each in self.seated_players)

    @property
    def can_watch(self) -> bool:
        return self._lobby.state.allows_sitting_out and len(self.seated_players) == 1 and not self.is_watching

    def felt(self, shoe: ShoeState | None) -> FeltState:
        """The felt is never given a secret bet, and so can neither show nor speak it."""
        felt = betting_felt(self._lobby.state, self.spots, self.turns.seat, shoe)
        seats = tuple(
            each.with_secret_bet(self.turns.is_locked(seat)) if self.turns.is_hidden(seat) else each
            for seat, each in enumerate(felt.seats)
        )
        active = None if self.turns.all_locked else felt.active
        has_circles, circle = self.drafts.has_circles, self.drafts.circle
        return replace(felt, seats=seats, active=active, has_circles=has_circles, circle=circle)

    @property
    def bet(self) -> int:
        return self.turns.spot.bet

    @property
    def needs_top_up(self) -> bool:
        return not self.selected.sitting_out and self.is_broke(self.selected)

    def is_broke(self, seated: SeatedPlayer) -> bool:
        return needs_top_up(self.rules, seated.purse)

    def open_with(self, bets: Sequence[int], side_stakes: SideStakes = NO_STAKES) -> None:
        """Start people with these bets, in the order of their seats, and everyone with these side bets."""
        self.turns.locked = {}
        self.turns.start_again()
        self.drafts.open_with(bets, side_stakes)
        self._lay_out()

    def select(self, seat: int) -> None:
        if not self.turns.is_locked(seat):
            self.turns.pass_to(seat)
            self.drafts.select_circle(None)

    def watch(self) -> None:
        self.turns.chosen = self.turns.seat
        self._lobby.sit_out(self.selected.player, True)

    def move_on(self) -> None:
        self.select(self.turns.following)

    def lock(self) -> None:
        """Hide the selected person's bets for good and pass the turn, or say why they will not do."""
        theirs = [seat for seat in self.turns.open_seats if self.spots[seat].seated == self.selected]
        if self._are_sound(theirs):
            if self.turns.can_bet:
                self.turns.locked[self.turns.key_of(self.selected)] = self.turns.wagers_of(self.selected)
            self.turns.chosen = None
            self._update()

    def top_up(self) -> None:
        self.drafts.want([Wager(sensible_bet(self.rules))])
        self._lobby.top_up(self.selected.player)

    def sit_in(self) -> None:
        self._lobby.sit_out(self.selected.player, False)

    def question(self) -> NumberQuestion:
        drafts, name = self.drafts, seat_name(self.selected.player, self.turns.spot.number)
        if drafts.circle:
            title, hint = f"{name} · {side_bet_name(drafts.circle)}", side_bet_range(drafts.highest)
            return NumberQuestion(title, hint, drafts.amount, drafts.type_side_bet)
        title = tr("{name}'s bet").format(name=name)
        return NumberQuestion(title, bet_range(self.rules), self.bet, self._type_bet)

    def take_bets(self) -> dict[Player, list[Wager]] | None:
        """Return the bets to deal. If one will not do, select its seat, say why, and return None."""
        spots = self.spots
        playing = [seat for seat in self.turns.own_seats if not spots[seat].seated.sitting_out]
        if not playing and not self.is_watching:
            self.error_text = explain(RefusalError(Reason.NOBODY_PLAYS))
            self.changed.emit()
            return None
        if self.turns.must_lock or not self._are_sound(playing):
            return None
        bets = {spots[seat].seated.player: self.turns.wagers_of(spots[seat].seated) for seat in playing}
        if not self.turns.is_secret:  # no round follows, and the felt must stay until the bets are turned
            self.drafts.start_again()
            self.turns.start_again()
            self._lay_out()
        return bets

    def can_repeat(self) -> bool:
        """Say whether the bets on show are everyone's last ones."""
        playing = [seated for seated in self.seated_players if not seated.sitting_out]
        are_same = all(self.turns.wagers_of(seated) == last_wagers(seated) for seated in playing)
        return self.is_watching or (bool(playing) and are_same)

    def _type_bet(self, typed: str) -> None:
        self.drafts.type_bet(typed)
        if self.turns.next_seat is not None and not self.turns.is_secret:
            self.move_on()

    def _are_sound(self, seats: Sequence[int]) -> bool:
        """Check these seats' bets. The first that will not do is unlocked and selected, with the reason."""
        for seat in seats:
            if fault := self._fault(self.spots[seat]):
                self.turns.locked.pop(self.turns.key_of(self.spots[seat].seated), None)
                self.turns.chosen, self.error_text = seat, fault
                self.drafts.drop_circle()
                self.changed.emit()
                return False
        return True

    def _fault(self, spot: Spot) -> str:
        seated = spot.seated
        if self.is_broke(seated):
            return tr("{name} is out of chips. Top up to play on.").format(name=seated.player.name)
        try:
            check_bet(spot.bet, self.rules, seated.purse)
        except RefusalError as refusal:
            return f"{seat_name(seated.player, spot.number)} · {explain(refusal)}"
        return ""

    def _lay_out(self) -> None:
        self.turns.spots = spots_at(self._lobby.state, self.drafts.wanted_by)

    @Slot()
    def _update(self) -> None:
        if self._table_id != self._lobby.table.id:
            self._table_id, self.turns.chosen = self._lobby.table.id, None
        self._lay_out()
        self.error_text = ""
        self.changed.emit()
