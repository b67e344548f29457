"""A scripted counter who sits the exam, knowing only what the table shows."""

from dataclasses import dataclass, field
from random import Random

from blackjack_qt.advice.position import position_in
from blackjack_qt.counting.ramps import BetLimits
from blackjack_qt.counting.systems import Count, estimate_step
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.shoe import full_counts
from blackjack_qt.services.coach.counters import card_counter
from blackjack_qt.services.exam.live_exam import LiveExam, new_exam
from blackjack_qt.storage.queries import purses
from blackjack_qt.training.exams import Bet, Check


@dataclass
class Examinee:
    """Flawless, but for the errors planted in it."""

    misses: dict = field(default_factory=dict)
    """The tag of each card that it misses, by the card's place among those shown."""
    bets: dict = field(default_factory=dict)
    """By round, from 0."""
    forgets_indices: bool = False
    misjudges_by: int = 0
    forgotten: list = field(default_factory=list)
    """The round and card of each index that it forgot."""

    def count(self, saved, unseen):
        actual = saved.method.system.count(saved.table.rules.decks, unseen)
        shown = len(saved.cards) - actual.unseen
        missed = sum(tag for number, tag in self.misses.items() if number <= shown)
        return Count(actual.running - missed, actual.unseen + self.misjudges_by)

    def bet(self, saved, unseen, round_number):
        counter, true_count = self._counter(saved, unseen)
        due = whole_chips(counter.bet(true_count, BetLimits(0, saved.table.rules.max_bet)))
        return Bet(self.bets.get(round_number, due))

    def move(self, saved, step):
        position = position_in(step.scene)
        counter, true_count = self._counter(saved, position.unseen)
        due, at_zero = counter.move(position, true_count), counter.move(position, 0)
        if self.forgets_indices and due is not at_zero:
            self.forgotten.append((step.round_id - 1, len(saved.cards) - sum(position.unseen)))
            return at_zero
        return due

    def check(self, saved, unseen):
        count, step = self.count(saved, unseen), estimate_step(saved.table.rules.decks)
        return Check(count.running, max(1, round(count.unseen / step)) * step)

    def sit(self, saved, rounds=None):
        exam = LiveExam(saved)
        exam.catch_up()
        while len(exam.rounds) != rounds:
            unseen = exam.driver.now().scene.unseen if exam.rounds else full_counts(saved.table.rules.decks)
            if exam.is_check_due:
                exam.answer(self.check(saved, unseen))
            if exam.is_over:
                break
            exam.answer(self.bet(saved, unseen, len(exam.rounds)))
            list(exam.driver.advance())
            while exam.driver.now().scene.moves:
                list(exam.driver.play(self.move(saved, exam.driver.now())))
        return exam

    def _counter(self, saved, unseen):
        counter = card_counter(saved.table.rules, saved.method)
        return counter, saved.method.true_count(self.count(saved, unseen))


def seeded_exam(table, seed, high_counts=True):
    return new_exam(purses.seated_players(table)[0].player, table, high_counts, Random(seed))
