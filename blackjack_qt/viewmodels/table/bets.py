"""The bets being placed, seat by seat. They are whole chips."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.bets import check_bet, highest_bet, needs_top_up, read_bet, sensible_bet
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chips import CHIP_VALUES
from blackjack_qt.viewmodels.support.navigation import NumberQuestion
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, SeatState, ShoeState, Texts
from blackjack_qt.viewmodels.wording.errors import explain
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import shortened
from blackjack_qt.viewmodels.wording.tables import balance_text, bet_range

FIRST_BET = 10
MOST_CHIPS_SHOWN = 6


class BetsViewModel(QObject):
    """Each seat's bet, and the seat that is being edited."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self._drafts: dict[tuple[int, int], int] = {}
        self._earlier: dict[tuple[int, int], list[int]] = {}
        """For each seat, its bet before each change."""
        self._seat = 0
        self.error_text = ""
        lobby.changed.connect(self._clear_error)

    @property
    def rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def seated_players(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.seated_players

    @property
    def selected(self) -> SeatedPlayer:
        return self.seated_players[self.seat]

    @property
    def seat(self) -> int:
        return min(self._seat, len(self.seated_players) - 1)

    @property
    def next_seat(self) -> int | None:
        later = range(self.seat + 1, len(self.seated_players))
        return next((seat for seat in later if not self.seated_players[seat].sitting_out), None)

    @property
    def is_edited(self) -> bool:
        return bool(self._earlier.get(self._key(self.selected)))

    def felt(self, shoe: ShoeState | None) -> FeltState:
        colours = colour_numbers([seated.player for seated in self.seated_players])
        seats = tuple(map(self._seat_state, self.seated_players, colours))
        return FeltState(self._lobby.table, seats, shoe, active=(self.seat, 0), betting=True)

    def _seat_state(self, seated: SeatedPlayer, colour: int) -> SeatState:
        name, bet, note = seated.player.name, from_chips(self.bet_of(seated)), Texts()
        if seated.sitting_out:
            bet, note = 0, (tr("Sitting out"), "–")
        elif seated.purse is None:
            note = (balance_text(seated), *shortened(seated.balance, signed=True))
        spoken = f"{name}   {balance_text(seated)}"
        return SeatState(
            name, colour, (HandState(bet=bet),), seated.purse, note, spoken, sitting_out=seated.sitting_out
        )

    @property
    def bet(self) -> int:
        return self.bet_of(self.selected)

    @property
    def highest(self) -> int:
        return highest_bet(self.rules, self.selected.purse)

    @property
    def can_bet(self) -> bool:
        return not self.selected.sitting_out and not self.is_broke(self.selected)

    @property
    def can_raise(self) -> bool:
        return self.can_bet and self.bet < self.highest

    @property
    def can_lower(self) -> bool:
        return self.can_bet and self.bet > 0

    @property
    def needs_top_up(self) -> bool:
        return not self.selected.sitting_out and self.is_broke(self.selected)

    @property
    def chip_values(self) -> list[int]:
        smallest = max(value for value in CHIP_VALUES if value <= self.rules.min_bet)
        useful = [value for value in CHIP_VALUES if smallest <= value <= self.rules.max_bet]
        if len(useful) > MOST_CHIPS_SHOWN:
            useful = [value for value in useful if str(value).startswith("1")]
        return useful[:MOST_CHIPS_SHOWN]

    def is_broke(self, seated: SeatedPlayer) -> bool:
        return needs_top_up(self.rules, seated.purse)

    def bet_of(self, seated: SeatedPlayer) -> int:
        usual = max(self.rules.min_bet, seated.last_bet or FIRST_BET)
        return min(self._drafts.get(self._key(seated), usual), highest_bet(self.rules, seated.purse))

    def open_with(self, bets: Sequence[int]) -> None:
        self._drafts = {
            self._key(seated): bet for seated, bet in zip(self.seated_players, bets, strict=False)
        }

    def select(self, seat: int) -> None:
        self._seat = seat
        self._clear_error()

    def move_on(self) -> None:
        self.select(self.next_seat or 0)

    def set_bet(self, bet: int) -> None:
        self._earlier.setdefault(self._key(self.selected), []).append(self.bet)
        self._drafts[self._key(self.selected)] = min(bet, self.highest)
        self._clear_error()

    def can_add(self, chip: int) -> bool:
        return self.can_raise if self.is_edited else self.can_bet and chip <= self.highest

    def add(self, chip: int) -> None:
        """The first chip replaces the old bet."""
        self.set_bet(self.bet + chip if self.is_edited else chip)

    def step_up(self) -> None:
        """To the next multiple of the table's smallest bet."""
        self.set_bet((self.bet // self.rules.min_bet + 1) * self.rules.min_bet)

    def step_down(self) -> None:
        self.set_bet((self.bet - 1) // self.rules.min_bet * self.rules.min_bet)

    def double(self) -> None:
        self.set_bet(2 * self.bet)

    def clear(self) -> None:
        self.set_bet(0)

    def undo(self) -> None:
        self._drafts[self._key(self.selected)] = self._earlier[self._key(self.selected)].pop()
        self._clear_error()

    def top_up(self) -> None:
        self._drafts[self._key(self.selected)] = sensible_bet(self.rules)
        self._lobby.top_up(self.selected.player)

    def sit_in(self) -> None:
        self._lobby.sit_out(self.selected.player, False)

    def question(self) -> NumberQuestion:
        title = tr("{name}'s bet").format(name=self.selected.player.name)
        return NumberQuestion(title, bet_range(self.rules), self.bet, self._type_bet)

    def take_bets(self) -> dict[Player, int] | None:
        """The bets to deal; None, with a complaint and the seat at fault selected, if one will not do."""
        playing = [seated for seated in self.seated_players if not seated.sitting_out]
        faults = [(seated, fault) for seated in playing if (fault := self._fault(seated))]
        if not playing:
            faults = [(self.selected, explain(RefusalError(Reason.NOBODY_PLAYS)))]
        if faults:
            at_fault, self.error_text = faults[0]
            self._seat = self.seated_players.index(at_fault)
            self.changed.emit()
            return None
        bets = {seated.player: self.bet_of(seated) for seated in playing}
        self._drafts, self._earlier, self._seat = {}, {}, 0
        return bets

    def can_repeat(self) -> bool:
        """Whether the bets on show are everyone's last ones."""
        playing = [seated for seated in self.seated_players if not seated.sitting_out]
        return bool(playing) and all(self.bet_of(seated) == seated.last_bet for seated in playing)

    def _key(self, seated: SeatedPlayer) -> tuple[int, int]:
        return self._lobby.table.id, seated.player.id

    def _type_bet(self, typed: str) -> None:
        bet = read_bet(typed, self.rules)
        check_bet(bet, self.rules, self.selected.purse)
        self.set_bet(bet)
        if self.next_seat:
            self.move_on()

    def _fault(self, seated: SeatedPlayer) -> str:
        if self.is_broke(seated):
            return tr("{name} is out of chips. Top up to play on.").format(name=seated.player.name)
        try:
            check_bet(self.bet_of(seated), self.rules, seated.purse)
        except RefusalError as refusal:
            return f"{seated.player.name} · {explain(refusal)}"
        return ""

    @Slot()
    def _clear_error(self) -> None:
        self.error_text = ""
        self.changed.emit()
