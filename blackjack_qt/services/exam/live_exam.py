"""An exam in play. It touches no purse, and saves every answer before showing what follows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle
from random import Random, SystemRandom
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, PlayerKind
from blackjack_qt.game.round import IllegalInputError, Input, Round, Seat
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.computers import computer_bet
from blackjack_qt.services.table.driver import RoundDriver
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries import exams, tables
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.storage.queries.methods import method_of, read_plan
from blackjack_qt.storage.queries.purses import COMPUTER_NAMES
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.exams import Bet, Check, Entry, check_marks, cut_card, exam_shoe

FEWEST_OTHERS = 2


class ExamRound(NamedTuple):
    """A round of an exam, with the player's bet, and their answer if a check followed it."""

    record: RoundRecord
    bet: int
    check: Check | None = None


def exam_table(in_use: Table) -> Table:
    """Return the table in use if it has a cut card and room for company, and otherwise Casino."""
    listed = (table for table in tables.list_tables() if table.id == in_use.records_id)
    suitable = (table for table in listed if table.rules.penetration and table.rules.seats > 1)
    return next(suitable, None) or tables.find_table("casino")


def new_exam(player: Player, table: Table, high_counts: bool, rng: Random | None = None) -> SavedExam:
    """Save a new exam. Its shoe is shuffled here, since a card server cannot pick one."""
    others = min(max(FEWEST_OTHERS, read_plan(player.id, table).others), table.rules.seats - 1)
    method = method_of(player.id, table)
    cards = exam_shoe(table.rules, rng or SystemRandom(), method.system if high_counts else None)
    return exams.add_exam(SavedExam(player, table, method, others, cards, high_counts))


class ExamDriver(RoundDriver):
    """Plays one round from the exam's own cards, and hands each input to the exam to keep."""

    def __init__(
        self, saved: SavedRound, shoe: Shoe, cards: Iterator[Card], keep: Callable[[Input, Shoe], None]
    ) -> None:
        super().__init__(saved, shoe)
        self._cards, self._keep = cards, keep

    def _draw(self) -> Card:
        self.shoe = self.shoe.remainder(self._round.cards)
        return next(card for card in self._cards if self.shoe.holds(card))

    def _save(self, given: Input, _after: Round, shoe: Shoe, _hinted: bool) -> None:
        self._keep(given, shoe)


class LiveExam:
    """An exam's rounds, and the bets and checks between them. `driver` plays the latest round."""

    driver: ExamDriver
    """There is none before the first bet."""

    def __init__(self, saved: SavedExam) -> None:
        self.saved, self._rules = saved, saved.table.rules
        self.rounds: list[ExamRound] = []
        self.dealt = self._checked_at = self._entries_taken = 0
        self._cards = cycle(saved.cards)
        with stored_values():
            for entry in saved.entries:
                self.catch_up()
                self._take(entry)

    @property
    def is_check_due(self) -> bool:
        """No check is due once the shoe has run out, since the count then starts again in mid-round."""
        marks = check_marks(self.saved.cards, self._rules)
        has_passed_one = any(self._checked_at < mark <= self.dealt for mark in marks)
        return has_passed_one and self.dealt <= len(self.saved.cards)

    @property
    def is_over(self) -> bool:
        return self.dealt >= cut_card(self._rules) and not self.is_check_due

    @property
    def has_round_to_show(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].check is None

    def seats(self, bet: int) -> list[tuple[Player, int]]:
        """Return everyone at the table with their bet in chips, the player in the middle."""
        names = enumerate(COMPUTER_NAMES[: self.saved.others], start=1)
        usual = computer_bet(self._rules, None)
        seats = [(Player(-number, name, kind=PlayerKind.COMPUTER), usual) for number, name in names]
        seats.insert((len(seats) + 1) // 2, (self.saved.player, bet))
        return seats

    def answer(self, entry: Bet | Check) -> None:
        """Take a bet or a check between rounds. One that comes out of turn is refused, and not saved."""
        in_round = self.rounds and not self.driver.is_over
        if in_round or self.is_over or not isinstance(entry, Check if self.is_check_due else Bet):
            raise IllegalInputError(entry)
        self._take(entry)

    def catch_up(self) -> None:
        """Deal the cards that the latest round is waiting for, without showing them."""
        if self.rounds:
            list(self.driver.deal())

    def _take(self, entry: Entry) -> None:
        if isinstance(entry, Move):
            self.driver.apply(entry)
            return
        self._save(entry)
        if isinstance(entry, Bet):
            self._open_round(entry.chips)
        else:
            self.rounds[-1], self._checked_at = self.rounds[-1]._replace(check=entry), self.dealt

    def _save(self, entry: Entry) -> None:
        """Save an entry, unless it is being played again from the disk."""
        if self._entries_taken == len(self.saved.entries):
            self.saved = exams.with_entry(self.saved, entry)
        self._entries_taken += 1

    def _open_round(self, bet: int) -> None:
        playing = {player: chips for player, chips in self.seats(bet) if chips}
        seats = [Seat(player.name, from_chips(chips), None) for player, chips in playing.items()]
        opening, methods = Round.open(self._rules, seats), {self.saved.player: self.saved.method}
        saved = SavedRound(len(self.rounds) + 1, self.saved.table, tuple(playing), opening, methods=methods)
        shoe = self.driver.shoe if self.rounds else Shoe(self._rules.decks)
        self.driver = ExamDriver(saved, shoe, self._cards, self._keep)
        self.rounds.append(ExamRound(RoundRecord(saved, (shoe,)), bet))

    def _keep(self, given: Input, shoe: Shoe) -> None:
        """Add an input to the round's record. Only moves are saved, since the cards follow from the shoe."""
        if isinstance(given, Move):
            self._save(given)
        else:
            self.dealt += 1
        saved, shoes = self.rounds[-1].record
        record = RoundRecord(replace(saved, inputs=(*saved.inputs, given)), (*shoes, shoe))
        self.rounds[-1] = self.rounds[-1]._replace(record=record)
