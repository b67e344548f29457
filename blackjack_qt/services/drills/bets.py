"""A player's drill in their own bet ramp."""

from collections import defaultdict
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.ramps import Bet, Ramp
from blackjack_qt.counting.systems import Count, rounded_count
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.tables import Table
from blackjack_qt.services.drills.base import Quiz
from blackjack_qt.storage.queries.methods import read_plan
from blackjack_qt.storage.queries.tables import table_with_id
from blackjack_qt.training.grading import Mark, bet_mark
from blackjack_qt.training.questions import Tray, tray_levels

BEYOND_THE_RAMP = 1
"""How many true counts are asked below its first step, and above its last."""


class Clue(Enum):
    """A question gives the player one of these clues. The easiest comes first."""

    TRUE_COUNT = auto()
    DECKS_LEFT = auto()
    TRAY = auto()


CLUES = (*[Clue.TRUE_COUNT] * 4, *[Clue.DECKS_LEFT] * 5, *[Clue.TRAY] * 6)
"""The clue that each question of a drill gives, in order."""


class BetQuestion(NamedTuple):
    clue: Clue
    true_count: int
    tray: Tray | None = None


class BetAnswer(NamedTuple):
    """A bet is kept beside the ramp's, in whole chips."""

    question: BetQuestion
    bet: Bet
    due: Bet
    mark: Mark


def table_and_ramp(player: int, table_id: int, settings: CountSettings) -> tuple[Table, Ramp]:
    table = table_with_id(table_id)
    return table, read_plan(player, table).ramp(settings.system, table.rules.decks)


class BetDrill(Quiz[BetQuestion]):
    """The drill asks for the bet that has been right least often, so a missed one comes back."""

    def __init__(self, table: Table, ramp: Ramp, settings: CountSettings, rng: Random) -> None:
        super().__init__(len(CLUES))
        self.table, self._ramp, self._rounding, self._rng = table, ramp, settings.rounding, rng
        self._counts = range(ramp.steps[0][0] - BEYOND_THE_RAMP, ramp.steps[-1][0] + BEYOND_THE_RAMP + 1)
        self._trays = self._trays_by_count() if settings.system.is_balanced else {}
        """An unbalanced system bets by the running count, so it is shown no tray."""
        self.answers: list[BetAnswer] = []
        self.question = self._ask()

    @property
    def bets(self) -> list[Bet]:
        """The ramp's bets in rising order. A bet of 0 sits the round out."""
        return self._ramp.whole_bets()

    def answer(self, bet: Bet) -> BetAnswer:
        due = self._ramp.whole_bet(self.question.true_count)
        mark = bet_mark(bet.each, due.each, (other.each for other in self._bets_if_misjudged()))
        self.marks.append(mark)
        self.answers.append(BetAnswer(self.question, bet, due, mark))
        return self.answers[-1]

    def move_on(self) -> None:
        self.question = self._ask()

    def _bets_if_misjudged(self) -> list[Bet]:
        """Return the bets of someone who reads the tray up to a step too high or too low."""
        clue, _, tray = self.question
        if tray is None or clue is not Clue.TRAY:
            return []
        seeming = (Count(tray.running, tray.unseen).misjudged(cards) for cards in (-tray.step, tray.step))
        low, high = sorted(rounded_count(count.true, self._rounding) for count in seeming)
        return [self._ramp.whole_bet(count) for count in range(low, high + 1)]

    def _ask(self) -> BetQuestion:
        clue = CLUES[self.result.asked] if self._trays else Clue.TRUE_COUNT
        counts = list(self._counts if clue is Clue.TRUE_COUNT else self._trays)
        self._rng.shuffle(counts)
        asked = [answer.due for answer in self.answers if answer.mark is Mark.RIGHT]
        count = min(counts, key=lambda each: asked.count(self._ramp.whole_bet(each)))
        if clue is Clue.TRUE_COUNT:
            return BetQuestion(clue, count)
        return BetQuestion(clue, count, self._rng.choice(self._trays[count]))

    def _trays_by_count(self) -> dict[int, list[Tray]]:
        """Return the trays that give each true count. With few decks, some counts have none."""
        decks, found = self.table.rules.decks, defaultdict(list)
        for unseen in tray_levels(decks):
            reach = min(decks * self._counts.stop, (len(DECK) * decks - unseen) // 2)
            for tray in (Tray(decks, unseen, running) for running in range(-reach, reach + 1)):
                found[rounded_count(tray.true_count, self._rounding)].append(tray)
        return {count: trays for count, trays in found.items() if count in self._counts}
