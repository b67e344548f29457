"""Whose turn it is to bet and, in a match's last round, whose secret bets are locked."""

from blackjack_qt.game.bets import Wager, needs_top_up
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.table.spots import Spot
from blackjack_qt.wording.seats import spot_note

PlayerKey = tuple[int, int]
"""A player at a table is known by the ids of the table and of the player."""
SpotKey = tuple[PlayerKey, int]


class BettingTurns:
    """The order in which the spots are asked for their bets."""

    def __init__(self, lobby: LobbyViewModel) -> None:
        self._lobby = lobby
        self.spots: list[Spot] = []
        self.chosen: int | None = None
        """No seat has been chosen until someone taps; the first to play bets first."""
        self.locked: dict[PlayerKey, list[Wager]] = {}
        """Locked bets outlast the drafts, which a round at another table clears."""
        self._asked: set[SpotKey] = set()
        """These spots have had their turn to bet in this round."""

    @property
    def own_seats(self) -> list[int]:
        """These are the seats that people bet on, as opposed to computer players."""
        return [seat for seat, spot in enumerate(self.spots) if not spot.seated.player.is_computer]

    @property
    def open_seats(self) -> list[int]:
        """These seats' bets are open to change, in the order of play."""
        playing = (seat for seat in self.own_seats if not self.spots[seat].seated.sitting_out)
        return sorted((seat for seat in playing if not self.is_locked(seat)), key=self._turn_of)

    @property
    def seat(self) -> int:
        """The selection never rests on a locked bet while another is open."""
        seats = self.open_seats
        if self._is_match and seats and (self.chosen is None or self.is_locked(self.chosen)):
            return seats[0]
        return min(self.own_seats, key=lambda seat: abs(seat - (self.chosen or 0)), default=0)

    @property
    def spot(self) -> Spot:
        return self.spots[self.seat]

    @property
    def selected(self) -> SeatedPlayer:
        return self.spot.seated

    @property
    def can_bet(self) -> bool:
        is_broke = needs_top_up(self._lobby.table.rules, self.selected.purse)
        return not (self.selected.sitting_out or is_broke or self.all_locked)

    @property
    def next_seat(self) -> int | None:
        """This spot has yet to bet. In a match, that includes any which a tap on a seat has passed over."""
        current = self.seat
        later = [seat for seat in self.open_seats if self._turn_of(seat) > self._turn_of(current)]
        if not self._is_match:
            return next(iter(later), None)
        waiting = (seat for seat in (*later, *self.open_seats) if self.key_at(seat) not in self._asked)
        return next((seat for seat in waiting if seat != current), None)

    @property
    def following(self) -> int:
        """Next leads to this seat. A secret bet is left only for the same person's other hands."""
        if not self.is_secret and (waiting := self.next_seat) is not None:
            return waiting
        if not self._is_match:
            return self.own_seats[0]
        current, selected = self.seat, self.selected
        may_leave = not self.is_secret or selected.sitting_out
        seats = [seat for seat in self.open_seats if may_leave or self.spots[seat].seated == selected]
        later = (seat for seat in seats if self._turn_of(seat) > self._turn_of(current))
        return next(later, seats[0] if seats else current)

    @property
    def next_name(self) -> str:
        spot = self.spots[self.following]
        if spot.seated == self.selected:
            return spot_note(spot.number)[0]
        return spot.seated.player.name

    @property
    def is_secret(self) -> bool:
        """Bets are secret in a match's last round, unless there is nobody to keep them from."""
        state = self._lobby.state
        return bool(state.match and state.match.is_last_round and len(state.everyone) > 1)

    @property
    def must_lock(self) -> bool:
        """Several people lock their secret bets in turn, and only then can the round be dealt."""
        people = sum(not each.sitting_out for each in self._lobby.state.seated_players)
        return self.is_secret and people > 1 and bool(self.open_seats)

    @property
    def all_locked(self) -> bool:
        return self.is_locked(self.seat)

    @property
    def can_move_on(self) -> bool:
        return self.following != self.seat if self.is_secret else len(self.own_seats) > 1

    @property
    def is_asking_round(self) -> bool:
        """Whether someone in a match has not had their turn to bet."""
        return self._is_match and not self.is_secret and self.next_seat is not None

    def is_locked(self, seat: int) -> bool:
        """Say whether a seat's secret bet is final, as a rival's is from the start."""
        if seat >= len(self.spots):
            return False
        seated = self.spots[seat].seated
        return self.is_secret if seated.player.is_computer else self.key_of(seated) in self.locked

    def is_hidden(self, seat: int) -> bool:
        """Say whether a seat's bet is kept from whoever has the tablet, or is left until the deal."""
        seated = self.spots[seat].seated
        is_theirs = seated == self.selected and not self.is_locked(seat)
        is_pending = self._is_match and seated.player.is_computer and not self.spots[seat].bet
        return is_pending or (self.is_secret and not is_theirs and not seated.sitting_out)

    def wagers_of(self, seated: SeatedPlayer) -> list[Wager]:
        return [spot.wager for spot in self.spots if spot.seated == seated]

    def pass_to(self, seat: int) -> None:
        self._asked.add(self.key_at(self.seat))
        self.chosen = seat

    def start_again(self) -> None:
        self._asked, self.chosen = set(), None

    def key_of(self, seated: SeatedPlayer) -> PlayerKey:
        return self._lobby.table.id, seated.player.id

    def key_at(self, seat: int) -> SpotKey:
        return self.key_of(self.spots[seat].seated), self.spots[seat].number

    @property
    def _is_match(self) -> bool:
        return self._lobby.state.match is not None

    def _turn_of(self, seat: int) -> tuple[int, int]:
        return self.spots[seat].seated.seat, seat
