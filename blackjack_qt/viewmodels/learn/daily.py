"""Today's ten: the calendar, the family's scores, and one player's way through a day's hands."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale, QObject, Signal

from blackjack_qt.advice.position import Advice
from blackjack_qt.advice.rows import cell_of
from blackjack_qt.game.faces import Look
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player
from blackjack_qt.services.table.hints import exact_advice
from blackjack_qt.storage.queries.daily import answers_on, days_played, save_answer
from blackjack_qt.training.daily import HANDS_A_DAY, Answer, DailyHand, answer_with, hands_of, score_of
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.player_colours import looks_of
from blackjack_qt.wording import advice as advice_wording
from blackjack_qt.wording.drills import close_call
from blackjack_qt.wording.game import card_name, move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line, chips, money, out_of
from blackjack_qt.wording.reasons import reason


class DayScore(NamedTuple):
    """One person's line on a day's scoreboard."""

    player: Player
    look: Look
    answers: list[Answer]

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == HANDS_A_DAY

    @property
    def verdict(self) -> str:
        if not self.is_finished:
            return ""
        right = sum(not answer.cost for answer in self.answers)
        text = tr("{verdict} · {right} of {hands} right")
        return text.format(verdict=_praise(self.answers), right=right, hands=HANDS_A_DAY)

    @property
    def figure(self) -> str:
        if self.is_finished:
            return money(score_of(self.answers))
        return out_of(len(self.answers), HANDS_A_DAY) if self.answers else tr("Not yet")


class Question(NamedTuple):
    """A hand, with what each move is worth."""

    hand: DailyHand
    advice: Advice


class DailyHandViewModel(QObject):
    """The hand being asked. An answer is saved before its verdict is shown."""

    changed = Signal()

    def __init__(self, storage: Worker, navigator: Navigator, parent: QObject) -> None:
        super().__init__(parent)
        self._navigator, self._storage = navigator, storage
        self._job = LatestJob(storage, self)
        self._player, self._day = Player(0, ""), date.min
        self._questions: list[Question] = []
        self.answers: list[Answer] = []
        self.number = 0
        self.uses_keys = False

    @property
    def title(self) -> str:
        return " · ".join([tr("Today's ten"), self._player.name])

    @property
    def question(self) -> Question | None:
        return self._questions[self.number] if self._questions else None

    @property
    def given(self) -> Answer | None:
        return self.answers[self.number] if self._questions and self.number < len(self.answers) else None

    @property
    def place(self) -> str:
        return out_of(self.number + 1, HANDS_A_DAY)

    @property
    def onward_label(self) -> str:
        return tr("See the scores") if self.number == HANDS_A_DAY - 1 else tr("Next")

    @property
    def hand_name(self) -> str:
        if self.question is None:
            return ""
        position = self.question.hand.position
        return advice_wording.cell_name(cell_of(position.hand, position.up))

    @property
    def verdict(self) -> str:
        question, given = self.question, self.given
        if question is None:
            return ""
        if given is None:
            return tr("What is the best move?")
        best = question.advice.best
        if given.cost:
            text = tr("{best}, not {move}. That costs {cost}.")
            return text.format(best=move_name(best), move=move_name(given.move), cost=chips(given.cost))
        return tr("Right: {best}.").format(best=move_name(best)) if given.move is best else close_call(best)

    @property
    def reason(self) -> str:
        question = self.question
        return reason(question.hand.position, question.advice) if question and self.given else ""

    @property
    def lines(self) -> list[Line]:
        if self.question is None:
            return []
        return advice_wording.value_lines(self.question.advice.values, self.question.advice.estimates)

    @property
    def score(self) -> str:
        if self.given and self.number == HANDS_A_DAY - 1:
            return _praise(self.answers)
        return tr("Score: {score}").format(score=money(score_of(self.answers[: self.number + 1])))

    @property
    def spoken(self) -> str:
        if self.question is None or self.given:
            return f"{self.verdict} {self.reason}"
        return f"{self.verdict} {', '.join(map(card_name, self.question.hand.cards))}. {self.hand_name}"

    def start(self, player: Player, day: date) -> None:
        """Open the first hand not yet answered or, when all are, the first, to go over them."""
        self._player, self._day, self._questions, self.answers, self.number = player, day, [], [], 0
        self._job.start(lambda: (_questions_of(day), answers_on(day).get(player.id, [])), self._begin)

    def answer(self, move: Move) -> None:
        if self.question is None or self.given:
            return
        answer = answer_with(move, self.question.advice.values)
        save = partial(_save, self._player.id, self._day, self.number, answer)
        self._storage.run(save, partial(self._show_saved, self._questions))

    def move_on(self) -> None:
        if self.given is None:
            return
        if self.number == HANDS_A_DAY - 1:
            self._navigator.back()
        else:
            self.number += 1
            self.changed.emit()

    def _begin(self, found: tuple[list[Question], list[Answer]]) -> None:
        self._questions, self.answers = found
        self.number = len(self.answers) % HANDS_A_DAY
        self.changed.emit()

    def _show_saved(self, questions: list[Question], answers: list[Answer]) -> None:
        if questions is self._questions:  # or else someone else has the tablet by now
            self.answers = answers
            self.changed.emit()


class DailyViewModel(QObject):
    """The chosen day and person. Any day up to today can be played, so none is ever missed for good."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, storage: Worker, navigator: Navigator) -> None:
        super().__init__()
        self._lobby, self._navigator = lobby, navigator
        self._loading = LatestJob(storage, self)
        self._answers: dict[int, list[Answer]] = {}
        self._player_id = 0
        self.clock: Callable[[], date] = date.today
        self.today = self.day = self.clock()
        self.month = self.day.replace(day=1)
        self.played: dict[date, int] = {}
        self.hand = DailyHandViewModel(storage, navigator, self)

    @property
    def player(self) -> Player:
        people = self._lobby.people
        return next((each for each in people if each.id == self._player_id), people[0])

    @property
    def scores(self) -> list[DayScore]:
        """Return the scoreboard: those who have finished, the best first, and then the rest."""
        people = self._lobby.people
        answers = (self._answers.get(player.id, []) for player in people)
        scores = map(DayScore, people, looks_of(people), answers)
        return sorted(scores, key=lambda each: (-len(each.answers), sum(one.cost for one in each.answers)))

    @property
    def day_name(self) -> str:
        return long_date(self.day)

    @property
    def month_name(self) -> str:
        month = QLocale().standaloneMonthName(self.month.month)
        return tr("{month} {year}").format(month=month, year=self.month.year)

    @property
    def verdict(self) -> str:
        """Say how the chosen person did, once they have finished the day."""
        return next(score.verdict for score in self.scores if score.player == self.player)

    @property
    def days_finished(self) -> str:
        finished = sum(answered == HANDS_A_DAY for answered in self.played.values())
        return tr("Days played: {count}").format(count=finished)

    @property
    def start_label(self) -> str:
        answered = len(self._answers.get(self.player.id, []))
        if answered == HANDS_A_DAY:
            return tr("Go over the answers")
        return (tr("Carry on, {name}") if answered else tr("Your turn, {name}")).format(name=self.player.name)

    def can_choose(self, day: date) -> bool:
        """A day that was played under a wrong clock stays within reach, even if it is yet to come."""
        return day <= self.today or day in self.played

    def month_beside(self, step: int) -> date | None:
        """Return the month before or after the one shown, among this month, the last and any with play."""
        last_month = self.today.replace(day=1) - timedelta(days=1)
        months = sorted({day.replace(day=1) for day in (*self.played, self.today, last_month, self.month)})
        place = months.index(self.month) + step
        return months[place] if 0 <= place < len(months) else None

    def open(self) -> None:
        """Choose today, unless coming back from the hands: midnight must not take away the day in play."""
        self.today = self.clock()
        if not self._navigator.has_returned:
            self.day, self.month = self.today, self.today.replace(day=1)
        self._load()

    def turn_month(self, step: int) -> None:
        self.month = self.month_beside(step) or self.month
        self.changed.emit()

    def choose_day(self, day: date) -> None:
        self.day = day
        self._load()

    def choose_player(self, player: Player) -> None:
        self._player_id = player.id
        self._load()

    def start(self) -> None:
        self.hand.start(self.player, self.day)
        self._navigator.go(PageId.DAILY_HAND)

    def _load(self) -> None:
        day, player = self.day, self.player.id
        self._loading.start(lambda: (answers_on(day), days_played(player)), self._show)

    def _show(self, found: tuple[dict[int, list[Answer]], dict[date, int]]) -> None:
        self._answers, self.played = found
        self.changed.emit()


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def _praise(answers: list[Answer]) -> str:
    """Put a day's score into words. They follow the score, so a better one never reads worse."""
    words = {
        100: tr("Perfect!"),
        95: tr("Excellent"),
        85: tr("Well played"),
        65: tr("Getting there"),
        0: tr("Tricky hands today"),
    }
    return next(text for least, text in words.items() if score_of(answers) >= from_chips(least))


def _questions_of(day: date) -> list[Question]:
    return [Question(hand, exact_advice(hand.position)) for hand in hands_of(day)]


def _save(player: int, day: date, number: int, answer: Answer) -> list[Answer]:
    save_answer(player, day, number, answer)
    return answers_on(day)[player]
