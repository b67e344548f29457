"""The bets being placed, seat by seat. They are whole chips."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.bets import check_bet, highest_bet, needs_top_up, sensible_bet, within_limits
from blackjack_qt.game.nights import Night
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.profiles import Player, SeatedPlayer, Yardstick
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chips import match_chips, table_chips
from blackjack_qt.viewmodels.support.navigation import NumberQuestion
from blackjack_qt.viewmodels.table.felt import FeltState, ShoeState
from blackjack_qt.viewmodels.table.spots import Spot, betting_felt, purse_after, spots_at
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.seats import seat_name, spot_note
from blackjack_qt.wording.tables import bet_range

FIRST_BET = 10


class BetsViewModel(QObject):
    """Each seat's bet, and the seat that is being edited."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self._drafts: dict[tuple[int, int], list[int]] = {}
        """Each person has a draft of the bet on each of their spots."""
        self._earlier: dict[tuple[int, int, int], list[int]] = {}
        """Each spot keeps its bet from before each change, for Undo."""
        self._seat: int | None = None
        """No seat has been chosen until someone taps; the first to play bets first."""
        self._asked: set[tuple[int, int, int]] = set()
        """These spots have had their turn to bet in this round."""
        self._locked: dict[tuple[int, int], list[int]] = {}
        """Locked bets outlast the drafts, which a round at another table clears."""
        self._table_id = lobby.table.id
        self.error_text = ""
        self.spots = spots_at(lobby.state, self._wanted_by)
        """There is a spot for every seat on the felt."""
        lobby.changed.connect(self._update)

    @property
    def rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def night(self) -> Night | None:
        return self._lobby.state.night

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
    def own_seats(self) -> list[int]:
        """These are the seats that people bet on, as opposed to computer players."""
        return [seat for seat, spot in enumerate(self.spots) if not spot.seated.player.is_computer]

    @property
    def spot(self) -> Spot:
        return self.spots[self.seat]

    @property
    def selected(self) -> SeatedPlayer:
        return self.spot.seated

    @property
    def seat(self) -> int:
        """The selection never rests on a locked bet while another is open."""
        turns = self._turns
        if self.night and turns and (self._seat is None or self.is_locked(self._seat)):
            return turns[0]
        return min(self.own_seats, key=lambda seat: abs(seat - (self._seat or 0)), default=0)

    @property
    def next_seat(self) -> int | None:
        """This spot has yet to bet. In a match, that includes any which a tap on a seat has passed over."""
        current = self.seat
        later = [seat for seat in self._turns if self._turn_of(seat) > self._turn_of(current)]
        if not self.night:
            return next(iter(later), None)
        waiting = (seat for seat in (*later, *self._turns) if self._key_at(seat) not in self._asked)
        return next((seat for seat in waiting if seat != current), None)

    @property
    def is_secret(self) -> bool:
        """Bets are secret in a match's last round, unless there is nobody to keep them from."""
        return bool(self.night and self.night.is_last_round and len(self._lobby.state.everyone) > 1)

    @property
    def must_lock(self) -> bool:
        """Several people lock their secret bets in turn, and only then can the round be dealt."""
        people = sum(not each.sitting_out for each in self.seated_players)
        return self.is_secret and people > 1 and bool(self._turns)

    @property
    def all_locked(self) -> bool:
        return self.is_locked(self.seat)

    @property
    def can_move_on(self) -> bool:
        return self._following != self.seat if self.is_secret else len(self.own_seats) > 1

    @property
    def is_asking_round(self) -> bool:
        """Whether someone in a match has not had their turn to bet."""
        return bool(self.night) and not self.is_secret and self.next_seat is not None

    @property
    def next_name(self) -> str:
        spot = self.spots[self._following]
        if spot.seated == self.selected:
            return spot_note(spot.number)[0]
        return spot.seated.player.name

    @property
    def is_edited(self) -> bool:
        return bool(self._earlier.get(self._spot_key)) and not self.all_locked

    @property
    def is_watching(self) -> bool:
        """Whether only computer players would be dealt in."""
        return bool(self._lobby.state.computers) and all(each.sitting_out for each in self.seated_players)

    @property
    def can_watch(self) -> bool:
        return bool(self._lobby.state.computers) and len(self.seated_players) == 1 and not self.is_watching

    @property
    def can_add_spot(self) -> bool:
        bets = self.bets_of(self.selected)
        has_room = len(self.spots) < self.rules.seats and len(bets) < self.rules.most_spots
        return (
            has_room and self.can_bet and not needs_top_up(self.rules, purse_after(self.selected.purse, bets))
        )

    @property
    def can_remove_spot(self) -> bool:
        return len(self.bets_of(self.selected)) > 1 and not self.all_locked

    def felt(self, shoe: ShoeState | None) -> FeltState:
        """The felt is never given a secret bet, and so can neither show nor speak it."""
        felt = betting_felt(self._lobby.state, self.spots, self.seat, shoe)
        seats = tuple(
            each.with_secret_bet(self.is_locked(seat)) if self.is_hidden(seat) else each
            for seat, each in enumerate(felt.seats)
        )
        return replace(felt, seats=seats, active=None if self.all_locked else felt.active)

    def is_locked(self, seat: int) -> bool:
        """Say whether a seat's secret bet is final, as a rival's is from the start."""
        if not self.is_secret or seat >= len(self.spots):
            return False
        seated = self.spots[seat].seated
        return seated.player.is_computer or self._key(seated) in self._locked

    def is_hidden(self, seat: int) -> bool:
        """Say whether a seat's bet is kept from whoever has the tablet, or is left until the deal."""
        seated, _, bet = self.spots[seat]
        is_theirs = seated == self.selected and not self.is_locked(seat)
        is_pending = bool(self.night) and seated.player.is_computer and not bet
        return is_pending or (self.is_secret and not is_theirs and not seated.sitting_out)

    @property
    def bet(self) -> int:
        return self.spot.bet

    @property
    def highest(self) -> int:
        return highest_bet(self.rules, self._purse_for_spot)

    @property
    def can_bet(self) -> bool:
        return not (self.selected.sitting_out or self.is_broke(self.selected) or self.all_locked)

    @property
    def can_raise(self) -> bool:
        return self.can_bet and self.bet < self.highest

    @property
    def limit_note(self) -> str:
        """This note says why no more chips can be added, once the player has raised their bet that far."""
        if self.is_edited and self.bet == self.rules.max_bet:
            return tr("{amount} is the largest bet at this table.").format(amount=whole(self.bet))
        return ""

    @property
    def can_lower(self) -> bool:
        return self.can_bet and self.bet > 0

    @property
    def needs_top_up(self) -> bool:
        return not self.selected.sitting_out and self.is_broke(self.selected)

    @property
    def chip_values(self) -> list[int]:
        return match_chips(self.rules) if self.night and self.night.stakes_rise else table_chips(self.rules)

    def is_broke(self, seated: SeatedPlayer) -> bool:
        return needs_top_up(self.rules, seated.purse)

    def bets_of(self, seated: SeatedPlayer) -> list[int]:
        return [spot.bet for spot in self.spots if spot.seated == seated]

    def open_with(self, bets: Sequence[int]) -> None:
        self._drafts = {
            self._key(seated): [bet] for seated, bet in zip(self.seated_players, bets, strict=False)
        }
        self._locked = {}
        self._lay_out()

    def add_spot(self) -> None:
        """Give the selected player another spot, which starts with the selected spot's bet."""
        if self.can_add_spot:
            spot, seat, bets = self.spot, self.seat, self.bets_of(self.selected)
            self._drafts[self._key(spot.seated)] = [*bets, max(spot.bet, self.rules.min_bet)]
            self._asked.add(self._spot_key)
            self._seat = seat + len(bets) - spot.number + 1
            self._update()

    def remove_spot(self) -> None:
        if self.can_remove_spot:
            spot, seat, bets = self.spot, self.seat, self.bets_of(self.selected)
            del bets[spot.number - 1]
            self._drafts[self._key(spot.seated)] = bets
            self._earlier = {
                key: old for key, old in self._earlier.items() if key[:2] != self._key(spot.seated)
            }
            self._seat = seat - 1 if spot.number > 1 else seat
            self._update()

    def watch(self) -> None:
        self._seat = self.seat
        self._lobby.sit_out(self.selected.player, True)

    def select(self, seat: int) -> None:
        if not self.is_locked(seat):
            self._asked.add(self._spot_key)
            self._seat = seat
            self._update()

    def move_on(self) -> None:
        self.select(self._following)

    def lock(self) -> None:
        """Hide the selected person's bets for good and pass the turn, or say why they will not do."""
        if self._are_sound([seat for seat in self._turns if self.spots[seat].seated == self.selected]):
            if self.can_bet:
                self._locked[self._key(self.selected)] = self.bets_of(self.selected)
            self._seat = None
            self._update()

    def set_bet(self, bet: int) -> None:
        """Change the selected bet. A match moves any bet into its limits."""
        self._earlier.setdefault(self._spot_key, []).append(self.bet)
        self._draft(within_limits(bet, self.rules) if self.night and bet > 0 else bet)

    def bet_one_hand(self, bet: int) -> None:
        while self.can_remove_spot:
            self.remove_spot()
        self.set_bet(bet)

    def can_add(self, chip: int) -> bool:
        return self.can_raise if self.is_edited else self.can_bet and chip <= self.highest

    def add(self, chip: int) -> None:
        """Add a chip to the bet. The first chip replaces the old bet."""
        self.set_bet(self.bet + chip if self.is_edited else chip)

    def step_up(self) -> None:
        """Raise the bet to the next multiple of the table's smallest bet."""
        self.set_bet((self.bet // self.rules.min_bet + 1) * self.rules.min_bet)

    def step_down(self) -> None:
        self.set_bet((self.bet - 1) // self.rules.min_bet * self.rules.min_bet)

    def double(self) -> None:
        self.set_bet(2 * self.bet)

    def clear(self) -> None:
        self.set_bet(0)

    def undo(self) -> None:
        self._draft(self._earlier[self._spot_key].pop())

    def top_up(self) -> None:
        self._drafts[self._key(self.selected)] = [sensible_bet(self.rules)]
        self._lobby.top_up(self.selected.player)

    def sit_in(self) -> None:
        self._lobby.sit_out(self.selected.player, False)

    def question(self) -> NumberQuestion:
        title = tr("{name}'s bet").format(name=seat_name(self.selected.player, self.spot.number))
        return NumberQuestion(title, bet_range(self.rules), self.bet, self._type_bet)

    def take_bets(self) -> dict[Player, list[int]] | None:
        """Return the bets to deal. If one will not do, select its seat, say why, and return None."""
        spots = self.spots
        playing = [seat for seat in self.own_seats if not spots[seat].seated.sitting_out]
        if not playing and not self.is_watching:
            self.error_text = explain(RefusalError(Reason.NOBODY_PLAYS))
            self.changed.emit()
            return None
        if self.must_lock or not self._are_sound(playing):
            return None
        bets = {spots[seat].seated.player: self.bets_of(spots[seat].seated) for seat in playing}
        if not self.is_secret:  # no round follows, and the felt must stay as it is until the bets are turned
            self._drafts, self._earlier, self._asked, self._seat = {}, {}, set(), None
            self._lay_out()
        return bets

    def can_repeat(self) -> bool:
        """Say whether the bets on show are everyone's last ones."""
        playing = [seated for seated in self.seated_players if not seated.sitting_out]
        are_same = all(self.bets_of(seated) == [seated.last_bet, *seated.other_bets] for seated in playing)
        return self.is_watching or (bool(playing) and are_same)

    @property
    def _spot_key(self) -> tuple[int, int, int]:
        return self._key_at(self.seat)

    @property
    def _turns(self) -> list[int]:
        """These seats' bets are open to change, in the order of play."""
        playing = (seat for seat in self.own_seats if not self.spots[seat].seated.sitting_out)
        return sorted((seat for seat in playing if not self.is_locked(seat)), key=self._turn_of)

    @property
    def _following(self) -> int:
        """Next leads to this seat. A secret bet is left only for the same person's other hands."""
        if not self.is_secret and (waiting := self.next_seat) is not None:
            return waiting
        if not self.night:
            return self.own_seats[0]
        current, selected = self.seat, self.selected
        may_leave = not self.is_secret or selected.sitting_out
        seats = [seat for seat in self._turns if may_leave or self.spots[seat].seated == selected]
        later = (seat for seat in seats if self._turn_of(seat) > self._turn_of(current))
        return next(later, seats[0] if seats else current)

    @property
    def _purse_for_spot(self) -> int | None:
        """A spot may stake what the player's other spots leave, each keeping at least the smallest bet."""
        others = [max(bet, self.rules.min_bet) for bet in self.bets_of(self.selected)]
        del others[self.spot.number - 1]
        return purse_after(self.selected.purse, others)

    def _wanted_by(self, seated: SeatedPlayer) -> list[int]:
        usual = [max(self.rules.min_bet, bet) for bet in (seated.last_bet or FIRST_BET, *seated.other_bets)]
        return (self._drafts | self._locked).get(self._key(seated), usual)

    def _draft(self, bet: int) -> None:
        bets = self.bets_of(self.selected)
        bets[self.spot.number - 1] = max(0, min(bet, self.highest))
        self._drafts[self._key(self.selected)] = bets
        self._update()

    def _key(self, seated: SeatedPlayer) -> tuple[int, int]:
        return self._lobby.table.id, seated.player.id

    def _key_at(self, seat: int) -> tuple[int, int, int]:
        return *self._key(self.spots[seat].seated), self.spots[seat].number

    def _turn_of(self, seat: int) -> tuple[int, int]:
        return self.spots[seat].seated.seat, seat

    def _type_bet(self, typed: str) -> None:
        bet = read_whole_number(typed) or 0
        if not (self.night and bet > 0):
            check_bet(bet, self.rules, self._purse_for_spot)
        self.set_bet(bet)
        if self.next_seat is not None and not self.is_secret:
            self.move_on()

    def _are_sound(self, seats: Sequence[int]) -> bool:
        """Check these seats' bets. The first that will not do is unlocked and selected, with the reason."""
        for seat in seats:
            if fault := self._fault(self.spots[seat]):
                self._locked.pop(self._key(self.spots[seat].seated), None)
                self._seat, self.error_text = seat, fault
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
        self.spots = spots_at(self._lobby.state, self._wanted_by)

    @Slot()
    def _update(self) -> None:
        if self._table_id != self._lobby.table.id:
            self._table_id, self._seat = self._lobby.table.id, None
        self._lay_out()
        self.error_text = ""
        self.changed.emit()
