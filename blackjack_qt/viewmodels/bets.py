"""The bets being placed, seat by seat. They are whole chips."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.bets import check_bet, highest_bet, needs_top_up, read_bet
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.storage.purses import Player, Sitter
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.navigation import NumberQuestion
from blackjack_qt.viewmodels.wording.problems import explain
from blackjack_qt.viewmodels.wording.tables import bet_range

FIRST_BET = 10
CHIP_VALUES = (1, 5, 10, 25, 100, 500, *(10**power for power in range(3, 10)))
MOST_CHIPS_SHOWN = 6


def chips_for(amount: int) -> list[int]:
    """The largest chips of a bet, to draw it by."""
    chips: list[int] = []
    while amount and len(chips) < MOST_CHIPS_SHOWN:
        chips.append(max(value for value in CHIP_VALUES if value <= amount))
        amount -= chips[-1]
    return chips


class BetsViewModel(QObject):
    changed = Signal()

    def __init__(self, lobby: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = lobby
        self._drafts: dict[tuple[int, int], int] = {}
        self._seat = 0
        self.complaint = ""
        lobby.changed.connect(self._forget_complaint)

    @property
    def rules(self) -> Rules:
        return self._lobby.table.rules

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self._lobby.state.sitters

    @property
    def selected(self) -> Sitter:
        return self.sitters[min(self._seat, len(self.sitters) - 1)]

    @property
    def bet(self) -> int:
        return self.bet_of(self.selected)

    @property
    def highest(self) -> int:
        return highest_bet(self.rules, self.selected.purse)

    @property
    def last_bet(self) -> int | None:
        """The selected player's, if it can be made again."""
        last = self.selected.last_bet
        return last if last and self.rules.min_bet <= last <= self.highest else None

    @property
    def chip_values(self) -> list[int]:
        smallest = max(value for value in CHIP_VALUES if value <= self.rules.min_bet)
        useful = [value for value in CHIP_VALUES if smallest <= value <= self.rules.max_bet]
        if len(useful) > MOST_CHIPS_SHOWN:
            useful = [value for value in useful if str(value).startswith("1")]
        return useful[:MOST_CHIPS_SHOWN]

    def is_broke(self, sitter: Sitter) -> bool:
        return needs_top_up(self.rules, sitter.purse)

    def bet_of(self, sitter: Sitter) -> int:
        usual = max(self.rules.min_bet, sitter.last_bet or FIRST_BET)
        return min(self._drafts.get(self._key(sitter), usual), highest_bet(self.rules, sitter.purse))

    def open_with(self, bets: Sequence[int]) -> None:
        self._drafts = {self._key(sitter): bet for sitter, bet in zip(self.sitters, bets, strict=False)}

    def select(self, seat: int) -> None:
        self._seat = seat
        self._forget_complaint()

    def set_bet(self, bet: int) -> None:
        self._drafts[self._key(self.selected)] = min(bet, self.highest)
        self._forget_complaint()

    def add(self, chips: int) -> None:
        self.set_bet(self.bet + chips)

    def raise_by_one(self) -> None:
        self.set_bet(max(self.bet + 1, self.rules.min_bet))

    def lower_by_one(self) -> None:
        self.set_bet(self.bet - 1 if self.bet > self.rules.min_bet else 0)

    def question(self) -> NumberQuestion:
        title = tr("{name}'s bet").format(name=self.selected.player.name)
        return NumberQuestion(title, bet_range(self.rules), self.bet, self._type_bet)

    def take_bets(self) -> dict[Player, int] | None:
        """The bets to deal; None, with a complaint and the seat at fault selected, if one will not do."""
        playing = [sitter for sitter in self.sitters if not sitter.sitting_out]
        faults = [(sitter, fault) for sitter in playing if (fault := self._fault(sitter))]
        if not playing:
            faults = [(self.selected, explain(RefusalError(Reason.NOBODY_PLAYS)))]
        if faults:
            at_fault, self.complaint = faults[0]
            self._seat = self.sitters.index(at_fault)
            self.changed.emit()
            return None
        bets = {sitter.player: self.bet_of(sitter) for sitter in playing}
        self._drafts, self._seat = {}, 0
        return bets

    def can_repeat(self) -> bool:
        """Whether the bets on show are everyone's last ones."""
        playing = [sitter for sitter in self.sitters if not sitter.sitting_out]
        return bool(playing) and all(self.bet_of(sitter) == sitter.last_bet for sitter in playing)

    def _key(self, sitter: Sitter) -> tuple[int, int]:
        return self._lobby.table.id, sitter.player.id

    def _type_bet(self, typed: str) -> None:
        bet = read_bet(typed, self.rules)
        check_bet(bet, self.rules, self.selected.purse)
        self.set_bet(bet)

    def _fault(self, sitter: Sitter) -> str:
        if self.is_broke(sitter):
            return tr("{name} is out of chips. Top up to play on.").format(name=sitter.player.name)
        try:
            check_bet(self.bet_of(sitter), self.rules, sitter.purse)
        except RefusalError as refusal:
            return f"{sitter.player.name} · {explain(refusal)}"
        return ""

    @Slot()
    def _forget_complaint(self) -> None:
        self.complaint = ""
        self.changed.emit()
