"""A counter's test in play. It touches no purse, and saves every answer before showing what follows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random, SystemRandom
from typing import NamedTuple

from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, PlayerKind
from blackjack_qt.game.round import IllegalInputError, Input, Need, Round, Seat
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.computers import computer_bet, computer_move
from blackjack_qt.services.table.live_round import Step, TableNotice
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.queries import exams, tables
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.storage.queries.methods import method_of
from blackjack_qt.storage.queries.plans import read_plan
from blackjack_qt.storage.queries.purses import COMPUTER_NAMES
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.exams import Bet, Check, Entry, check_marks, cut_card, exam_shoe

FEWEST_OTHERS = 2


class ExamRound(NamedTuple):
    """A round of a test, with the player's bet, and their answer if a check followed it."""

    record: RoundRecord
    bet: int
    check: Check | None = None


def exam_table(in_use: Table) -> Table:
    """The table in use if it has a cut card and room for company, and otherwise Casino."""
    listed = (table for table in tables.list_tables() if table.id == in_use.records_id)
    suitable = (table for table in listed if table.rules.penetration and table.rules.seats > 1)
    return next(suitable, None) or tables.find_table("casino")


def new_exam(player: Player, table: Table, high_counts: bool, rng: Random | None = None) -> SavedExam:
    """Its shoe is shuffled here, since a card server cannot pick one."""
    others = min(max(FEWEST_OTHERS, read_plan(player.id, table).others), table.rules.seats - 1)
    method = method_of(player.id, table)
    cards = exam_shoe(table.rules, rng or SystemRandom(), method.system if high_counts else None)
    return exams.add_exam(SavedExam(player, table, method, others, cards, high_counts))


class LiveExam:
    """After `bet()`, it plays like a `LiveRound`."""

    def __init__(self, saved: SavedExam) -> None:
        self.saved, self._rules = saved, saved.table.rules
        self.rounds: list[ExamRound] = []
        self.dealt = self._checked_at = 0
        self._cards, self._shoe = cycle(saved.cards), Shoe(self._rules.decks)
        self._round: Round | None = None
        with stored_values():
            for entry in saved.entries:
                self.catch_up()
                self._take(entry)

    @property
    def is_check_due(self) -> bool:
        """Never once the shoe has run out, since the count then starts again in mid-round."""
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
        """Everyone at the table with their bet in chips, the player in the middle."""
        names = enumerate(COMPUTER_NAMES[: self.saved.others], start=1)
        usual = computer_bet(self._rules, None)
        seats = [(Player(-number, name, kind=PlayerKind.COMPUTER), usual) for number, name in names]
        seats.insert((len(seats) + 1) // 2, (self.saved.player, bet))
        return seats

    def answer(self, entry: Entry) -> list[Step]:
        """Nothing is saved that could not be played again."""
        self._check_legal(entry)
        self.saved = exams.with_entry(self.saved, entry)
        return self._take(entry)

    def now(self, notice: TableNotice | None = None) -> Step:
        assert self._round is not None
        return self._step(scene_of(self._round, self._shoe), notice)

    def play(self, move: Move, _hinted: bool = False) -> Iterator[Step]:
        yield from self.answer(move)
        yield from self.advance()

    def advance(self) -> Iterator[Step]:
        yield from self.catch_up()
        while (step := self.now()).is_computers_turn:
            yield from self.answer(computer_move(step.scene))
            yield from self.catch_up()

    def catch_up(self) -> list[Step]:
        """Deal the cards that the round waits for."""
        steps = []
        while self._round and self._round.need is Need.CARD:
            self._shoe = self._shoe.remainder(self._round.cards)
            steps += self._apply(next(card for card in self._cards if self._shoe.holds(card)))
        return steps

    def _check_legal(self, entry: Entry) -> None:
        if isinstance(entry, Move):
            is_legal = self._round is not None and entry in self._round.moves
        elif self._round and self._round.need is not Need.NOTHING:
            is_legal = False
        else:
            is_legal = not self.is_over and self.is_check_due == isinstance(entry, Check)
        if not is_legal:
            raise IllegalInputError(entry)

    def _take(self, entry: Entry) -> list[Step]:
        if isinstance(entry, Move):
            return self._apply(entry)
        if isinstance(entry, Bet):
            self._open_round(entry.chips)
        else:
            self.rounds[-1], self._checked_at = self.rounds[-1]._replace(check=entry), self.dealt
        return []

    def _open_round(self, bet: int) -> None:
        playing = {player: chips for player, chips in self.seats(bet) if chips}
        seats = [Seat(player.name, from_chips(chips), None) for player, chips in playing.items()]
        self._round = opening = Round.open(self._rules, seats)
        methods = {self.saved.player: self.saved.method}
        saved = SavedRound(len(self.rounds) + 1, self.saved.table, tuple(playing), opening, methods=methods)
        self.rounds.append(ExamRound(RoundRecord(saved, (self._shoe,)), bet))

    def _apply(self, given: Input) -> list[Step]:
        assert self._round is not None
        before, self._round = self._round, self._round.apply(given)
        if isinstance(given, Card):
            self._shoe, self.dealt = self._shoe.without(given), self.dealt + 1
        saved, shoes = self.rounds[-1].record
        record = RoundRecord(replace(saved, inputs=(*saved.inputs, given)), (*shoes, self._shoe))
        self.rounds[-1] = self.rounds[-1]._replace(record=record)
        return [self._step(scene) for scene in scenes_between(before, self._round, self._shoe)]

    def _step(self, scene: Scene, notice: TableNotice | None = None) -> Step:
        saved = self.rounds[-1].record.saved
        return Step(saved.table, saved.id, saved.players, scene, notice)
