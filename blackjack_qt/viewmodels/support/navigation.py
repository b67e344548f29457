"""Which page is showing, and the pages that ask something: an option, a number, or one of a list."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.shorthand import Term


class PageId(StrEnum):
    """Every page of the window."""

    BET = auto()
    TABLE = auto()
    PAY_TABLE = auto()
    HOME = auto()
    LEARN = auto()
    COUNTING = auto()
    COUNTER_SETTINGS = auto()
    SYSTEM = auto()
    SYSTEM_COMPARISON = auto()
    RECORD = auto()
    TABLES = auto()
    PLAYERS = auto()
    RENAME = auto()
    FACE = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    SERVER = auto()
    BACKUPS = auto()
    EDITOR = auto()
    HELP = auto()
    STRATEGY = auto()
    INDICES = auto()
    INDEX = auto()
    REMOVAL = auto()
    CALCULATOR = auto()
    ABOUT = auto()
    COACH = auto()
    HISTORY = auto()
    REPLAY = auto()
    DATA = auto()
    DRILLS = auto()
    DRILL = auto()
    RECOUNT = auto()
    SCORE = auto()
    LESSON = auto()
    DAILY = auto()
    DAILY_HAND = auto()
    BADGES = auto()
    PRIZES = auto()
    GAME_NIGHT = auto()
    PLANNER = auto()
    PLAN_SETTINGS = auto()
    BEST_RAMPS = auto()
    COMPARISON = auto()
    EXAM = auto()
    EXAM_REPORT = auto()
    PAST_EXAMS = auto()
    PODIUM = auto()
    PAST_NIGHTS = auto()
    CAREER = auto()
    VENUE_END = auto()
    FINALE = auto()
    GLOSSARY = auto()
    PICK = auto()
    PROMPT = auto()
    NUMBER = auto()


class Option(NamedTuple):
    """A button of a prompt."""

    name: str
    label: str
    act: Callable[[], object]


class Prompt(NamedTuple):
    """A question with a button for each option, of which the last is highlighted."""

    title: str
    text: str
    options: tuple[Option, ...]
    share_done: float | None = None

    @property
    def is_waiting(self) -> bool:
        """Return whether the prompt has no options, and so stands for work in progress."""
        return not self.options


class NumberQuestion(NamedTuple):
    """What the number pad asks."""

    title: str
    hint: str
    current: int
    accept: Callable[[str], object]
    """This takes the typed text, and raises RefusalError if it will not do."""
    hands: int = 1
    most_hands: int = 1
    """If several hands are allowed, the number pad also asks how many, and answers with "2x150", say."""


class ListQuestion(NamedTuple):
    """A choice of one value from a list."""

    title: str
    options: Mapping[int, str]
    chosen: int
    accept: Callable[[int], object]


class Glossary(NamedTuple):
    """A table's shorthand, term by term."""

    title: str
    terms: Sequence[Term]


class Navigator(QObject):
    """The page on show, and the pages that Back returns to."""

    moved = Signal()
    progressed = Signal()
    quit_requested = Signal()
    full_screen_requested = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._trail = [PageId.BET]
        self.has_returned = False
        """This is true if the last move led back to a page that was already open."""
        self.prompt = Prompt("", "", ())
        self.question = NumberQuestion("", "", 0, str)
        self.pick = ListQuestion("", {}, 0, str)
        self.glossary = Glossary("", ())
        self.counter = 0
        """The player with this id is choosing a counting system."""
        self.side_bet = SideBet.PERFECT_PAIRS

    @property
    def page(self) -> PageId:
        return self._trail[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self._trail) > 1

    def start_at(self, page: PageId) -> None:
        self._follow([page])

    def go(self, page: PageId) -> None:
        """Open a page, or return to it. The first may open twice: a past podium does, over the latest."""
        start = 1 if self.can_go_back else 0
        trail = self._trail[: self._trail.index(page, start)] if page in self._trail[start:] else self._trail
        self._follow([*trail, page])

    def replace(self, page: PageId) -> None:
        """Go to a page in place of the current one, which Back will then skip."""
        self._trail = self._trail[:-1]
        self.go(page)

    def back(self) -> None:
        if self.can_go_back:
            self._follow(self._trail[:-1])

    def home(self) -> None:
        self._follow(self._trail[:1])

    def quit(self) -> None:
        self.quit_requested.emit()

    def toggle_full_screen(self) -> None:
        self.full_screen_requested.emit()

    def ask(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.go(PageId.PROMPT)

    def confirm(self, title: str, text: str, *options: Option) -> None:
        """Ask before something that may be regretted. Cancel comes last, and so is highlighted."""
        self.ask(Prompt(title, text, (*options, Option("cancel", tr("Cancel"), self.back))))

    def ask_modal(self, prompt: Prompt) -> None:
        """Ask with no way back, since the pages behind can no longer be trusted."""
        self.prompt = prompt
        self.start_at(PageId.PROMPT)

    def show_progress(self, text: str, share_done: float | None) -> None:
        if self.prompt.is_waiting:
            self.prompt = self.prompt._replace(text=text, share_done=share_done)
            self.progressed.emit()

    def answer_prompt(self, name: str) -> None:
        next(option for option in self.prompt.options if option.name == name).act()

    def ask_number(self, question: NumberQuestion) -> None:
        self.question = question
        self.go(PageId.NUMBER)

    def ask_to_pick(self, pick: ListQuestion) -> None:
        self.pick = pick
        self.go(PageId.PICK)

    def answer_pick(self, value: int) -> None:
        self.pick.accept(value)
        self.back()

    def explain(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self.go(PageId.GLOSSARY)

    def ask_system(self, player: int) -> None:
        self.counter = player
        self.go(PageId.SYSTEM)

    def show_pay_table(self, side_bet: SideBet) -> None:
        self.side_bet = side_bet
        self.go(PageId.PAY_TABLE)

    def _follow(self, trail: list[PageId]) -> None:
        self.has_returned = trail[-1] in self._trail
        self._trail = trail
        self.moved.emit()
