"""A player's drill in the indices that they learn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from blackjack_qt.advice.position import Position, position_for
from blackjack_qt.advice.rows import Section
from blackjack_qt.counting.method import IndexChoices
from blackjack_qt.counting.plays import ORDER, Indices, Play, Progress
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.base import Quiz
from blackjack_qt.services.drills.hands import habit_cell, prepare_chart
from blackjack_qt.services.planner.indices import table_indices
from blackjack_qt.services.table.hints import charted, exact_advice
from blackjack_qt.storage.connection import open_folder
from blackjack_qt.storage.queries.index_skills import Side, index_skills, sides_of
from blackjack_qt.storage.queries.methods import IndexSetKey, read_choices
from blackjack_qt.storage.queries.tables import table_with_id
from blackjack_qt.training.grading import Mark, is_best
from blackjack_qt.training.questions import HandQuestion, hand_question
from blackjack_qt.training.records import Habit
from blackjack_qt.training.repetition import CLOSE, LEARNT, MISSED, Schedule, Skill

INDICES_A_DRILL = 20


@dataclass(frozen=True)
class IndexProgress:
    key: IndexSetKey
    table: Table
    indices: Indices
    skills: Mapping[Side, Skill]
    derived: Indices
    choices: IndexChoices
    rounding: Rounding


class IndexQuestion(NamedTuple):
    side: Side
    dealt: HandQuestion
    due: Move


def prepare_indices(table_id: int, system: CountingSystem, rounding: Rounding) -> Iterator[Progress]:
    """Work out a table's indices and its chart in steps. Only the last step has a share of 1."""
    found = Progress(Indices(), 0)
    for found in table_indices(open_folder(), table_with_id(table_id).rules, system, rounding):
        if found.share < 1:
            yield found
    yield from (Progress(Indices(), 0) for _ in prepare_chart(table_id))
    yield found


def index_progress(key: IndexSetKey, derived: Indices, rounding: Rounding) -> IndexProgress:
    choices = read_choices(key)
    indices = choices.learnt(derived)
    skills = index_skills(key, indices)
    return IndexProgress(key, table_with_id(key.table), indices, skills, derived, choices, rounding)


class IndexDrill(Quiz[IndexQuestion]):
    """Each side of an index has its own level, so always deviating never passes."""

    def __init__(self, known: IndexProgress, rng: Random, habit: Habit | None = None) -> None:
        """Open with the index behind the habit, if any. The player must learn at least one index."""
        super().__init__(INDICES_A_DRILL)
        self.known, self._rng = known, rng
        plays = known.indices.plays
        # Every index is a close decision. The most valuable are taken for the closest, and come sooner.
        margins = {
            side: CLOSE * rank / len(plays) for rank, play in enumerate(plays) for side in sides_of(play)
        }
        self._schedule = Schedule(margins, known.skills)
        self.answers: list[tuple[IndexQuestion, Move]] = []
        first = self._side_behind(habit) if habit else None
        self.question = self._ask(first or self._schedule.next(rng))

    @property
    def missed(self) -> list[Play]:
        return list(dict.fromkeys(asked.side.play for asked, move in self.answers if move is not asked.due))

    @property
    def learnt(self) -> int:
        """How many indices are known from both sides."""
        skills, unknown = self._schedule.skills, Skill(MISSED, 0)
        return sum(
            all(skills.get(side, unknown).level >= LEARNT for side in sides_of(play))
            for play in self.known.indices.plays
        )

    def answer(self, move: Move) -> Skill:
        """Mark an answer. One that is right for another reason is not counted, and its index comes back."""
        self.marks.append(self._mark(move))
        self.answers.append((self.question, move))
        return self._schedule.record(self.question.side, move is self.question.due)

    def move_on(self) -> None:
        self.question = self._ask(self._schedule.next(self._rng))

    def _mark(self, move: Move) -> Mark:
        side, dealt, due = self.question
        if move is due:
            return Mark.RIGHT
        others = self.known.choices.alternatives(self.known.derived, dealt.cell)
        is_by_an_index = any(each.move(dealt.cell, dealt.values, side.true_count) is move for each in others)
        return Mark.CLOSE_CALL if is_by_an_index or self._is_right_for_the_cards(move) else Mark.MISTAKE

    def _is_right_for_the_cards(self, move: Move) -> bool:
        """Value these very cards in the count's average shoe. A pair's index already does."""
        from blackjack_qt.counting.frequencies import CountFrequencies
        from blackjack_qt.counting.indices import tilted_shoe

        (side, dealt, _), rules = self.question, self.known.table.rules
        if dealt.cell.section.kind not in (Section.HARD, Section.SOFT):
            return False
        out = [card.value for card in (*dealt.hand.cards, dealt.up)]
        system, rounding = self.known.key.system, self.known.rounding
        true_count = _middle_of(side.true_count, rounding)
        if not system.is_balanced:
            true_count = CountFrequencies(rules, system, rounding).true_count_at(side.true_count, out)
        shoe = tilted_shoe(rules, system, out, true_count)
        values = exact_advice(Position(rules, dealt.hand, dealt.cell.up, shoe)).values
        return is_best(move, {each: values[each] for each in dealt.values})

    def _side_behind(self, habit: Habit) -> Side | None:
        for question in sorted((habit.move, habit.best), key=ORDER.index):
            if play := self.known.indices.play_for(habit_cell(habit), question):
                wanted = habit.best is question
                return next(side for side in sides_of(play) if play.says_yes(side.true_count) == wanted)
        return None

    def _ask(self, side: Side) -> IndexQuestion:
        dealt = self._deal(side.play)
        return IndexQuestion(side, dealt, self.known.indices.move(dealt.cell, dealt.values, side.true_count))

    def _deal(self, play: Play) -> HandQuestion:
        """Deal a hand that the index decides: 16 against a 10 has three cards if two would surrender."""
        hands = [self._hand(play, longer) for longer in (False, True)]
        if decided := next((hand for hand in hands if self._decides(play, hand)), None):
            return decided
        later = ORDER[ORDER.index(play.question) :]  # it matters only when an earlier move is not offered
        values = {move: value for move, value in hands[0].values.items() if move in later}
        return hands[0]._replace(values=values)

    def _hand(self, play: Play, longer: bool) -> HandQuestion:
        rules, cell = self.known.table.rules, play.cell
        dealt = hand_question(rules, cell, dict.fromkeys(Move, 0), self._rng, longer)
        return dealt._replace(values=charted(position_for(rules, cell, dealt.hand)))

    def _decides(self, play: Play, hand: HandQuestion) -> bool:
        moves = [self.known.indices.move(hand.cell, hand.values, side.true_count) for side in sides_of(play)]
        return min(moves, key=ORDER.index) is play.question


def _middle_of(count: int, rounding: Rounding) -> float:
    """Return the middle of the true counts that are rounded to a whole one."""
    sign = (count > 0) - (count < 0)
    return count + {Rounding.FLOOR: 0.5, Rounding.TRUNCATE: sign / 2, Rounding.ROUND: 0}[rounding]
