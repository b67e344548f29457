"""A player's strategy drills at one table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from blackjack_qt.advice.position import Position, hand_of, position_after, position_for
from blackjack_qt.advice.rows import INSURANCE, Cell, Chart, Section, Values, best_of
from blackjack_qt.game.moves import INSURANCE_MOVES, Move, table_moves
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.base import Quiz
from blackjack_qt.services.table.hints import charted, exact_advice
from blackjack_qt.storage.queries import drills, statistics
from blackjack_qt.storage.queries.drills import DrillKey, SavedSkill
from blackjack_qt.storage.queries.tables import table_with_id
from blackjack_qt.training.grading import SAMPLE_BET, MoveGrade, grade_move
from blackjack_qt.training.questions import HandQuestion, hand_question, neighbours
from blackjack_qt.training.records import Drill, Habit
from blackjack_qt.training.repetition import LEARNT, MISSED, Schedule, Skill, margin

HANDS_A_DRILL = 20
NEW_HABITS_A_DRILL = 6
LONGER_HANDS = 0.25
"""The share of the hands that are already known that come with a third card."""
SECTIONS = {Drill.HARD: Section.HARD, Drill.SOFT: Section.SOFT, Drill.PAIRS: Section.PAIRS}


@dataclass(frozen=True)
class ChartProgress:
    player: int
    table: Table
    values: Mapping[Cell, Values]
    skills: Mapping[Cell, Skill]
    habits: tuple[Cell, ...]
    """The cells that were missed in real play, the costliest first."""
    slips: tuple[Cell, ...] = ()
    """The cells that were missed in a drill."""
    best_time: float | None = None
    """The fastest timed drill that had no mistake, in seconds."""

    def cells(self, drill: Drill) -> list[Cell]:
        if drill is Drill.MISTAKES:
            return list(dict.fromkeys(self.habits + self.slips))
        if drill in (Drill.MIXED, Drill.TIMED):
            return [cell for cell in self.values if cell != INSURANCE]
        return [cell for cell in self.values if cell.section.kind is SECTIONS[drill]]

    def learnt(self, drill: Drill) -> int:
        return sum(cell in self.skills and self.skills[cell].level >= LEARNT for cell in self.cells(drill))

    def weakest(self) -> Drill | None:
        """Return the drill with the smallest share of its hands learnt, or None once all are."""
        unfinished = [
            drill for drill in (Drill.MISTAKES, *SECTIONS) if self.learnt(drill) < len(self.cells(drill))
        ]
        return min(unfinished, key=lambda drill: self.learnt(drill) / len(self.cells(drill)), default=None)


def habit_cell(habit: Habit) -> Cell:
    return Cell(Section(habit.section), habit.row, habit.up)


def is_off_chart(habit: Habit, values: Mapping[Cell, Values]) -> bool:
    """Return whether the chart calls the habit a mistake, and not only the cards left in some shoe."""
    cell = dict(values.get(habit_cell(habit), {}))
    if Move.SURRENDER in cell:  # to decline an early surrender is to play on
        cell[Move.DECLINE] = max(value for move, value in cell.items() if move is not Move.SURRENDER)
    return {habit.move, habit.best} <= cell.keys() and cell[habit.best] > cell[habit.move]


def moves_offered(rules: Rules, cell: Cell) -> tuple[Move, ...]:
    """Return the same moves for every hand, legal or not, so that no button shifts."""
    if cell == INSURANCE:
        return INSURANCE_MOVES
    return tuple(move for move in table_moves(rules) if move not in INSURANCE_MOVES)


def prepare_chart(table_id: int) -> Iterator[Chart]:
    """Work out a table's chart an up card at a time, so that it can be stopped. The chart is cached."""
    from blackjack_qt.advice.chart import columns  # NumPy is slow to load

    return columns(table_with_id(table_id).rules)


def chart_progress(player: int, table_id: int) -> ChartProgress:
    """Read how much of the chart a player knows. This is slow unless `prepare_chart` has run."""
    from blackjack_qt.advice.chart import chart, chart_values

    table = table_with_id(table_id)
    values = {cell: found for cell, found in chart(table.rules).cells.items() if cell.is_shown}
    if table.rules.insurance:
        values[INSURANCE] = chart_values(position_for(table.rules, INSURANCE, hand_of([])))
    saved = {Cell(Section(each.section), each.row, each.up): each for each in drills.skills(player, table.id)}
    skills = {
        cell: Skill(each.level if each.best == best_of(values[cell]) else MISSED, each.asked)
        for cell, each in saved.items()
        if cell in values
    }
    habits = statistics.habits(statistics.Scope(player, table.id))
    missed = dict.fromkeys(habit_cell(habit) for habit in habits if is_off_chart(habit, values))
    slips = tuple(cell for cell in skills if saved[cell].missed)
    best_time = drills.best_seconds(DrillKey(player, Drill.TIMED, str(table.id)))
    return ChartProgress(player, table, values, skills, tuple(missed), slips, best_time)


class HandsDrill(Quiz[HandQuestion]):
    """The drill never values a split, so it is quick enough for the UI thread."""

    def __init__(self, known: ChartProgress, drill: Drill, rng: Random, first: Cell | None = None) -> None:
        super().__init__(HANDS_A_DRILL)
        self.known, self.drill, self._rng = known, drill, rng
        first = first if first in known.values else None
        margins = {cell: margin(known.values[cell]) for cell in self._pool(first)}
        self._schedule = Schedule(margins, known.skills)
        untried = [cell for cell in known.habits if cell in margins and cell not in known.skills]
        self._schedule.bring_forward(untried[:NEW_HABITS_A_DRILL])
        self.grades: list[tuple[Cell, MoveGrade]] = []
        self.question = self._ask(first or self._schedule.next(rng))

    @property
    def missed(self) -> dict[Cell, Move]:
        """The cells that were answered wrong, each with its best move."""
        return {cell: graded.best for cell, graded in self.grades if graded.mistake}

    def answer(self, move: Move) -> SavedSkill:
        cell = self.question.cell
        graded = grade_move(move, self.question.values, SAMPLE_BET, self._exact_values())
        self.marks.append(graded.mark)
        self.grades.append((cell, graded))
        best = best_of(self.known.values[cell])
        skill = self._schedule.record(cell, not graded.mistake, promote=best in graded.values)
        return SavedSkill(*cell, best, *skill, missed=cell in self.known.slips or cell in self.missed)

    def move_on(self) -> None:
        self.question = self._ask(self._schedule.next(self._rng))

    def _exact_values(self) -> Iterator[Values]:
        """Yield the values for these very cards. For a pair or insurance, the chart's already serve."""
        if self.question.cell.section.kind in (Section.HARD, Section.SOFT):
            yield exact_advice(self._position(self.question)).values

    def _pool(self, first: Cell | None) -> list[Cell]:
        """Return the cells to ask. Mistakes come with their neighbours, so that the answer varies."""
        if self.drill is not Drill.MISTAKES:
            return self.known.cells(self.drill)
        near = _with_neighbours([first] if first else self.known.cells(self.drill))
        near = near if len(near) >= HANDS_A_DRILL // 2 else _with_neighbours(near)
        near = [cell for cell in near if cell in self.known.values]  # one deck lacks some long hands
        return near if len(near) > 1 else near + self.known.cells(Drill.HARD)

    def _ask(self, cell: Cell) -> HandQuestion:
        skill = self._schedule.skills.get(cell)
        longer = bool(skill and skill.level > MISSED) and self._rng.random() < LONGER_HANDS
        question = hand_question(self.known.table.rules, cell, self.known.values[cell], self._rng, longer)
        if cell == INSURANCE:
            return question
        # A cell may be valued before the dealer's check, which a third card comes after.
        return question._replace(values=charted(self._position(question)))

    def _position(self, question: HandQuestion) -> Position:
        return position_after(self.known.table.rules, question.hand, question.up, seen=())


def _with_neighbours(cells: list[Cell]) -> list[Cell]:
    return list(dict.fromkeys(other for cell in cells for other in (cell, *neighbours(cell))))
