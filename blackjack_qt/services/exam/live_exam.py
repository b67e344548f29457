"""An exam in play. It touches no purse, and saves every answer before showing what follows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random, SystemRandom
from typing import NamedTuple

from blackjack_qt.advice.position import position_in
from blackjack_qt.counting.method import Method
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.game.cards import Card, write_cards
from blackjack_qt.game.faces import animal_look
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, PlayerKind
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.round import IllegalInputError, Input, Round, Seat
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.coach.counters import card_counter
from blackjack_qt.services.table.computers import computer_bet
from blackjack_qt.services.table.driver import RoundDriver
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries import exams, tables
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.storage.queries.methods import method_of, read_plan
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.exam_coverage import Coverage
from blackjack_qt.training.exam_dealer import ExamDealer, Seating
from blackjack_qt.training.exams import (
    FEWEST_ROUNDS,
    LEAVE,
    MOST_ROUNDS,
    Check,
    Entry,
    Stack,
    check_marks,
    cut_card,
    shuffled_shoe,
    with_on_top,
)

FEWEST_OTHERS = 2


class ExamRound(NamedTuple):
    record: RoundRecord
    bet: Bet
    check: Check | None = None


def exam_table(in_use: Table) -> Table:
    """Return the table in use if it has a cut card and room for company, and otherwise Casino."""
    listed = (table for table in tables.list_tables() if table.id == in_use.records_id)
    suitable = (table for table in listed if table.rules.penetration and table.rules.seats > 1)
    return next(suitable, None) or tables.find_table("casino")


def exam_to_sit(player: Player, in_use: Table) -> SavedExam:
    """Return the unfinished exam, or a new one. One with no answer yet gives way if the game has changed."""
    table = exam_table(in_use)
    if waiting := exams.latest_exam(player.id, finished=False):
        game = waiting.table.id, waiting.table.rules, waiting.method, waiting.others
        if waiting.entries or game == (table.id, table.rules, *_method_and_others(player, table)):
            return waiting
        exams.delete_exam(waiting)
    return new_exam(player, table)


def new_exam(player: Player, table: Table, rng: Random | None = None) -> SavedExam:
    """Save a new exam. Its cards are shuffled here, since a card server cannot reorder them."""
    cards = shuffled_shoe(table.rules, rng or SystemRandom())
    return exams.add_exam(SavedExam(player, table, *_method_and_others(player, table), cards))


def has_method_changed(exam: SavedExam) -> bool:
    """Say whether the player would now be examined by another method than this exam began with."""
    method, _ = _method_and_others(exam.player, exam.table)
    return method != exam.method and not exam.is_one_shoe


def _method_and_others(player: Player, table: Table) -> tuple[Method, int]:
    plan, method = read_plan(player.id, table), method_of(player.id, table)
    plan = replace(plan, others=max(1, plan.others)).within(table.rules)  # somebody else always has a seat
    others = min(max(FEWEST_OTHERS, plan.others), table.rules.seats - max(plan.hands))
    return replace(method, ramp=plan.ramp_with_leaving(method.system, table.rules.decks)), others


class ExamDriver(RoundDriver):
    """The driver plays one round from the exam's own cards, and hands each input to the exam to keep."""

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
    """An exam has rounds, with bets and checks between them. `driver` plays the latest round."""

    driver: ExamDriver
    """There is none before the first bet."""

    def __init__(self, saved: SavedExam) -> None:
        self.saved, self._rules = saved, saved.table.rules
        self.rounds: list[ExamRound] = []
        self.coverage = Coverage(self._rules, card_counter(self._rules, saved.method))
        self._entries_taken, self._seed = 0, write_cards(saved.cards)
        self._shuffle()
        with stored_values():
            for entry in saved.entries:
                self.catch_up()
                self._take(entry)

    @property
    def dealt(self) -> int:
        """Return how many cards have left the shoe that is in play, or that the next round is dealt from."""
        return 0 if self.is_new_shoe else self._dealt

    @property
    def is_new_shoe(self) -> bool:
        """Say whether the next thing asked is a bet off the top of a shoe."""
        return self._is_between_rounds and (not self._dealt or (self._is_shoe_over and not self.is_check_due))

    @property
    def is_check_due(self) -> bool:
        """No check is due once the shoe has run out, since the count then starts again in mid-round."""
        if not self._checked_at < self._dealt < len(self._cards):
            return False
        has_passed_a_mark = any(self._checked_at < mark <= self._dealt for mark in self._marks)
        return has_passed_a_mark or self._is_shoe_over or self._has_asked_enough

    @property
    def is_over(self) -> bool:
        return self._is_between_rounds and self._has_asked_enough and not self.is_check_due

    @property
    def has_round_to_show(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].check is None

    def seats(self, bet: Bet) -> list[tuple[Player, int]]:
        """Return the player and the chips at each seat, with the examined player in the middle."""
        rivals = enumerate(list(Rival)[: self.saved.others], start=1)
        usual = computer_bet(self._rules, None)
        seats = [
            (Player(-number, RIVAL_NAMES[rival], kind=PlayerKind.COMPUTER, look=animal_look(rival)), usual)
            for number, rival in rivals
        ]
        middle, mine = (len(seats) + 1) // 2, [(self.saved.player, chips) for chips in bet.each or (0,)]
        return [*seats[:middle], *mine, *seats[middle:]]

    def answer(self, entry: Bet | Check) -> None:
        """Take a bet or a check between rounds. One that comes out of turn is refused, and not saved."""
        expected = Check if self.is_check_due else Bet
        if not self._is_between_rounds or self.is_over or not isinstance(entry, expected):
            raise IllegalInputError(entry)
        if isinstance(entry, Bet) and not self.saved.is_one_shoe:
            self._take(self._next_stack(entry))
        self._take(entry)

    def catch_up(self) -> None:
        """Deal the cards that the latest round is waiting for, without showing them."""
        if self.rounds:
            list(self.driver.deal())

    @property
    def _is_between_rounds(self) -> bool:
        return not self.rounds or self.driver.is_over

    @property
    def _is_shoe_over(self) -> bool:
        return self._dealt > 0 and (self._dealt >= cut_card(self._rules) or self.rounds[-1].bet == LEAVE)

    @property
    def _has_asked_enough(self) -> bool:
        if self.saved.is_one_shoe:
            return self._is_shoe_over
        return len(self.rounds) >= (MOST_ROUNDS if self.coverage.missing else FEWEST_ROUNDS)

    def _random(self, purpose: str) -> Random:
        """Return random numbers that are the same whenever the exam is played again up to this round."""
        return Random(f"{self._seed} {purpose} {len(self.rounds)}")

    def _shuffle(self) -> None:
        self._cards, self._dealt, self._checked_at = list(self.saved.cards), 0, 0
        self.last_check = Check(self.saved.method.system.starting_count(self._rules.decks), len(self._cards))
        """This is the player's last answer in this shoe, or else the count off the top."""
        self._marks = check_marks(self._rules, self._random("checks"))

    def _next_stack(self, bet: Bet) -> Stack:
        playing = [player for player, chips in self.seats(bet) if chips]
        seating = Seating(len(playing), playing.index(self.saved.player) if bet.each else None)
        dealer = ExamDealer(self.coverage, self._cards[self.dealt :], self._random("stack"))
        return dealer.stack(seating, len(self.rounds))

    def _take(self, entry: Entry) -> None:
        if isinstance(entry, Move):
            self.driver.apply(entry)
            return
        self._save(entry)
        if isinstance(entry, Stack):
            self._stack(entry)
        elif isinstance(entry, Bet):
            self._open_round(entry)
        else:
            self.rounds[-1], self._checked_at = self.rounds[-1]._replace(check=entry), self._dealt
            self.last_check = entry

    def _stack(self, stack: Stack) -> None:
        if self._is_shoe_over:
            self._shuffle()
        self._cards[self._dealt :] = with_on_top(self._cards[self._dealt :], stack.cards)

    def _save(self, entry: Entry) -> None:
        """Save an entry, unless it is being played again from the disk."""
        if self._entries_taken == len(self.saved.entries):
            self.saved = exams.with_entry(self.saved, entry)
        self._entries_taken += 1

    def _open_round(self, bet: Bet) -> None:
        playing: list[Player] = []
        seats = []
        for player, chips in self.seats(bet):
            if chips:
                playing.append(player)
                seats.append(Seat(player.name, from_chips(chips), None, spot=playing.count(player)))
        opening, methods = Round.open(self._rules, seats), {self.saved.player: self.saved.method}
        saved = SavedRound(len(self.rounds) + 1, self.saved.table, tuple(playing), opening, methods=methods)
        shoe = self.driver.shoe if self._dealt else Shoe(self._rules.decks)
        self.coverage.note_bet(self.saved.method.system.count(self._rules.decks, shoe.undealt))
        self.driver = ExamDriver(saved, shoe, islice(cycle(self._cards), self._dealt, None), self._keep)
        self.rounds.append(ExamRound(RoundRecord(saved, (shoe,)), bet))

    def _keep(self, given: Input, shoe: Shoe) -> None:
        """Add an input to the round's record. Only moves are saved, since the cards follow from the shoe."""
        if isinstance(given, Move):
            self._save(given)
            self._note_move()
        else:
            self._dealt += 1
        saved, shoes = self.rounds[-1].record
        record = RoundRecord(replace(saved, inputs=(*saved.inputs, given)), (*shoes, shoe))
        self.rounds[-1] = self.rounds[-1]._replace(record=record)

    def _note_move(self) -> None:
        step = self.driver.now()
        if not step.is_computers_turn and (position := position_in(step.scene)):
            self.coverage.note_move(position)
