"""A scripted counter who sits the exam, knowing only what the table shows."""

from dataclasses import dataclass, field, replace
from random import Random

from blackjack_qt.advice.position import position_in
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import Count, estimate_step
from blackjack_qt.game.shoe import full_counts
from blackjack_qt.services.exam.live_exam import LiveExam, new_exam
from blackjack_qt.storage.queries import purses
from blackjack_qt.training.exams import Check, bet_due


@dataclass
class Examinee:
    """Flawless, but for the errors planted in it."""

    misses: dict = field(default_factory=dict)
    """The tag of each card that it misses, by the card's place among those shown in the first shoe."""
    bets: dict = field(default_factory=dict)
    """By round, from 0."""
    ramp: object = None
    """It bets by this ramp in place of its own."""
    forgets_indices: bool = False
    misjudges_by: int = 0
    slip_rate: float = 0
    """So often it picks any other bet or move."""
    rng: Random = field(default_factory=lambda: Random(0))

    def count(self, exam, unseen):
        saved = exam.saved
        actual = saved.method.system.count(saved.table.rules.decks, unseen)
        shown = len(saved.cards) - actual.unseen
        is_first_shoe = sum(not played.record.shoes[0].gone for played in exam.rounds) == 1
        missed = sum(tag for number, tag in self.misses.items() if number <= shown and is_first_shoe)
        return Count(actual.running - missed, actual.unseen + self.misjudges_by)

    def bet(self, exam):
        method = exam.saved.method
        due = bet_due(self.ramp or method.ramp, method.true_count(self.count(exam, unseen_in(exam))))
        bet = self._or_slip(due, method.ramp.whole_bets())
        return Bet(self.bets[len(exam.rounds)]) if len(exam.rounds) in self.bets else bet

    def move(self, exam, step):
        position, counter = position_in(step.scene), exam.coverage.counter
        if self.forgets_indices:
            counter = replace(counter, indices=Indices())
        due = counter.move(position, counter.method.true_count(self.count(exam, position.unseen)))
        return self._or_slip(due, step.scene.moves)

    def check(self, exam):
        count, step = self.count(exam, unseen_in(exam)), estimate_step(exam.saved.table.rules.decks)
        return Check(count.running, max(1, round(count.unseen / step)) * step)

    def sit(self, saved, rounds=None, until_check=False):
        exam = LiveExam(saved)
        if exam.rounds:
            self._play_out(exam)
        while len(exam.rounds) != rounds and not (until_check and exam.is_check_due):
            if exam.is_check_due:
                exam.answer(self.check(exam))
            if exam.is_over:
                break
            exam.answer(self.bet(exam))
            self._play_out(exam)
        return exam

    def _play_out(self, exam):
        list(exam.driver.advance())
        while not exam.driver.is_over:
            list(exam.driver.play(self.move(exam, exam.driver.now())))

    def _or_slip(self, due, options):
        others = [each for each in options if each != due]
        return self.rng.choice(others) if others and self.rng.random() < self.slip_rate else due


def unseen_in(exam):
    return full_counts(exam.saved.table.rules.decks) if exam.is_new_shoe else exam.driver.shoe.undealt


def seeded_exam(table, seed):
    return new_exam(purses.seated_players(table)[0].player, table, Random(seed))
