"""A seeded monkey on the real window. It taps whatever is visible, so it finds new pages by itself.

The seed fixes its choices and the game's shuffles, and it waits for the workers after each step, so that a
test takes the same path each time. An impatient monkey does not wait: it finds races, and cannot be replayed.
A failure comes with the last things that it did.
"""

import sys
import threading
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from datetime import date
from random import Random
from unittest.mock import Mock, patch

from PySide6.QtCore import QPoint, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLineEdit

from blackjack_qt.counting import indices
from blackjack_qt.counting.plays import Progress
from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.dealing.server import shoe_store
from blackjack_qt.game.cards import DECK
from blackjack_qt.services.exam import live_exam
from blackjack_qt.services.table import computers
from blackjack_qt.storage.settings import Pace
from blackjack_qt.viewmodels.counting import planner
from blackjack_qt.viewmodels.drills import picker
from blackjack_qt.viewmodels.exam import report
from blackjack_qt.viewmodels.learn import daily
from blackjack_qt.views import theme
from tests.audit import audit, require, shows_erasing
from tests.card_servers import FAULTS
from tests.indices import few_indices
from tests.tablet import Tablet, pause, wait_for

SIZES = ((1280, 800), (800, 1280), (1024, 600), (720, 1280), (1920, 1080), (600, 560))
HARMLESS_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_F11, Qt.Key.Key_PageDown)
TYPING_KEYS = (*"yhnsdprixq07,", Qt.Key.Key_Space, Qt.Key.Key_Backspace, Qt.Key.Key_Left, Qt.Key.Key_Up)
TEXTS = (
    *("", " ", "pobi,jason", "Ana", "a,b,c,d,e,f,g,h", "a,b,c,d,e,f,g,h,i", "po bi", "민지，Zoé", "<b>,A&B"),
    *("=1+1,%1", "{0}", "\u200b", "x" * 300, "Maximilienne", "solo", "0", "1", "25", "-5", "1,000", "9" * 30),
)
FAVOURITES = {
    **dict.fromkeys(("deal", "deal_again", "hit", "stand", "split", "insure", "decline", "top_up"), 12),
    **dict.fromkeys(("accept", "save", "done", "play", "retry", "double", "back"), 4),
    **dict.fromkeys(("add_hand", "add_computer", "game_night", "past_nights", "daily", "start"), 4),
    **dict.fromkeys(("side_bet_perfect_pairs", "side_bet_21+3", "chip_5", "chip_10"), 8),
    **dict.fromkeys(("menu", "career", "play_venue", "next_round", "next_venue"), 6),
    "quit": 0.2,
    "open_folder": 0,  # it would start another program
}
"""Weights, so that rounds do get played. Every other button has a weight of 1."""
WAY_OUT = (
    "built_in",
    "retry",
    "decline",
    "skip_lesson",
    "stand",
    "next_round",
    "cancel",
    "back",
    "done",
    "play",
    "try_again",
)
STEPS_BETWEEN_CHECKS = 250
DEADLINE_SECONDS, IMPATIENT_DEADLINE_SECONDS = 2, 0.3
TODAY = date(2026, 6, 1)
NO_SOUND_SERVER = "PulseAudioService: pa_context_connect() failed"
"""Qt says this of a machine that has none, when the monkey turns the sound on."""
NO_SIZE_HINTS = "This plugin does not support propagateSizeHints()"
"""And this of a file dialog, offscreen."""
HARMLESS_WARNINGS = (NO_SOUND_SERVER, NO_SIZE_HINTS)


def name_of(button):
    return button.objectName().removesuffix("_button")


class Monkey:
    table = None

    def __init__(self, data_dir, server, seed, is_impatient=False):
        self.data_dir, self.server, self.random = data_dir, server, Random(seed)
        self.seed, self.is_impatient = seed, is_impatient
        self.trail, self.errors = deque(maxlen=25), []
        self.tally, self.pages = Counter(), set()
        self.tablet, self.has_erased = None, False

    def run(self, steps, opening=lambda _tablet: None):
        with self.watching():
            self.launch()
            try:
                opening(self.tablet)
                self.tablet.settle()
                for step in range(1, steps + 1):
                    self.step()
                    if step % STEPS_BETWEEN_CHECKS == 0 or step == steps:
                        self.check_books()
            except Exception as error:
                error.add_note("The monkey had just done:\n" + "\n".join(self.trail))
                raise
            finally:
                self.close()
        self.raise_errors()

    @contextmanager
    def watching(self):
        with ExitStack() as stack:
            for owner, name, replacement in (
                (sys, "excepthook", lambda _kind, error, _trace: self.errors.append(error)),
                (threading, "excepthook", lambda failure: self.errors.append(failure.exc_value)),
                (theme, "GUARD_MS", 0),
                (shoe_store, "SystemRandom", self.seeded()),
                (live_exam, "SystemRandom", self.seeded()),
                (picker, "Random", self.seeded()),
                (computers, "Random", lambda _clock: Random(self.seed)),
                (daily, "date", Mock(wraps=date, today=lambda: TODAY)),
                (planner, "MOST_ROUNDS", 200_000),
                (report, "ROUNDS", 200_000),
                (indices, "deriving_indices", lambda *game: iter([Progress(few_indices(*game), 1)])),
                (CardRepository, "new_shoe", self.fenced(CardRepository.new_shoe)),
                (CardRepository, "draw", self.fenced(CardRepository.draw)),
            ):
                stack.enter_context(patch.object(owner, name, replacement))
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(self.note_qt_message))
            yield

    def seeded(self):
        """Return a stand-in for a random generator's class. It always gives the same seeded generator."""
        return Mock(return_value=Random(self.seed))

    def fenced(self, request):
        """Whatever a page may offer one day, no request leaves for a server that is not ours."""

        def checked(repository, source, *arguments):
            require(source.address in ("", self.server.address), f"the monkey found {source.address}")
            return request(repository, source, *arguments)

        return checked

    def note_qt_message(self, kind, _context, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and message not in HARMLESS_WARNINGS:
            self.errors.append(AssertionError(f"Qt warned: {message}"))

    def raise_errors(self):
        if self.errors:
            raise self.errors[0]

    def launch(self):
        if self.tablet:
            self.close()
        self.tablet = Tablet(
            self.data_dir,
            self.table,
            size=self.random.choice(SIZES),
            deadline=IMPATIENT_DEADLINE_SECONDS if self.is_impatient else DEADLINE_SECONDS,
            pace=Pace.FAST if self.is_impatient and self.random.random() < 1 / 3 else Pace.INSTANT,
            card_server=self.server.address,
            card_api="main",
        )
        self.tally["launches"] += 1

    def close(self):
        self.tablet.close()
        self.tablet = None

    def step(self):
        if len(self.server.cards) < len(DECK):
            self.server.cards += [card.code for card in self.random.sample(DECK, len(DECK))]
        acts = {self.tap: 66, self.poke: 8, self.press: 14, self.type: 7, self.rotate: 2, self.spoil: 3}
        page, (act,) = self.tablet.page, self.random.choices(list(acts), acts.values())
        self.pages.add(page)
        self.trail.append(f"{page}: {act.__name__} {act()!r}")
        self.wait()
        self.close_file_dialogs()
        self.raise_errors()
        self.check_for_trouble()
        self.has_erased |= shows_erasing(self.data_dir)  # it may go on to delete that backup
        self.tally["steps"] += 1
        if not self.tablet.window.isVisible():
            self.launch()

    def wait(self):
        if self.is_impatient:
            pause(self.random.choice((0, 0, 1, 5, 20)))
        else:
            self.tablet.settle()
            self.tablet.game.table.skip()  # it may have chosen a slower pace
            self.tablet.settle()

    def close_file_dialogs(self):
        """It must not roam the machine's folders. A trip card's dialog opens late, once the card is ready."""
        for dialog in self.tablet.visible(QFileDialog):
            dialog.reject()

    def check_for_trouble(self):
        navigator = self.tablet.game.navigator
        wait_for(lambda: navigator.page != "prompt" or navigator.prompt.options, "the work to end")
        stopped = self.tablet.page == "prompt" and not navigator.can_go_back
        require(not stopped, f"{navigator.prompt.title}: {navigator.prompt.text}")

    def tap(self):
        buttons = wait_for(
            lambda: [button for button in self.tablet.visible(QAbstractButton) if button.isEnabled()],
            "any button",
        )
        if self.tablet.page == "table" and self.tablet.game.table.busy and self.random.random() < 0.9:
            return self.poke()  # only Menu and Quit are left, and it would never see a round end
        (button,) = self.random.choices(buttons, [FAVOURITES.get(name_of(each), 1) for each in buttons])
        name = name_of(button)
        self.tablet.reveal(button)
        self.tablet.touch(button)
        return name

    def poke(self):
        """Anywhere at all, which at the table is mostly the felt."""
        window = self.tablet.window
        spot = self.random.randrange(window.width()), self.random.randrange(window.height())
        self.tablet.touch(window, QPoint(*spot))
        return spot

    def press(self):
        could_edit_address = self.tablet.find("address_field")
        key = self.random.choice(HARMLESS_KEYS if could_edit_address else HARMLESS_KEYS + TYPING_KEYS)
        self.tablet.key(key)
        return key

    def type(self):
        fields = self.tablet.visible(QLineEdit)
        if not fields:
            return self.tap()
        name = self.random.choice(fields).objectName().removesuffix("_field")
        ours = self.server.address
        text = self.random.choice(("", ours, f" {ours}/getDeck") if name == "address" else TEXTS)
        self.tablet.type(name, text)
        return text

    def rotate(self):
        size = self.random.choice(SIZES)
        self.tablet.window.resize(*size)
        return size

    def spoil(self):
        fault = self.server.faults[self.server.requests + self.random.randint(1, 4)] = self.random.choice(
            FAULTS
        )
        return fault

    def check_books(self):
        self.find_the_way_out()
        self.tablet.settle()
        books, lobby = audit(self.data_dir, self.has_erased), self.tablet.game.lobby.state
        require(books.unfinished is None, "the bet page is showing, yet a round is unfinished")
        table = lobby.table.id if lobby.match else lobby.table.name
        for seated in lobby.seated_players:
            saved = books.balances[table, seated.player.name]
            require(seated.balance == saved, f"the purse shown for {seated.player.name} is not the one saved")
        self.tally["rounds"] = books.finished
        self.tally["side bets"] = max(books.with_side_bets, self.tally["side bets"])  # it may erase them
        self.tally["card requests"] = self.server.requests
        self.tally["faults"] = sum(number <= self.server.requests for number in self.server.faults)

    def find_the_way_out(self):
        """From wherever it is, a sensible player can finish the round and reach the bet page."""
        for _ in range(200):
            self.tablet.settle()
            self.close_file_dialogs()
            if self.tablet.page == "bet":
                return
            button = wait_for(
                lambda: next(filter(None, map(self.tablet.ready, WAY_OUT)), None),
                f"a way out of the {self.tablet.page} page",
            )
            self.tablet.reveal(button)
            self.tablet.touch(button)
            self.tablet.game.table.skip()
        raise AssertionError(f"stuck on the {self.tablet.page} page")


class PartyMonkey(Monkey):
    """It starts each launch at the Party table, and the first with a round that has both side bets."""

    table = "party"

    def launch(self):
        super().launch()
        if self.tally["launches"] == 1:
            self.server.cards += [card.code for card in self.random.sample(DECK, len(DECK))]
            self.tablet.tap("side_bet_perfect_pairs", "chip_5", "side_bet_21+3", "chip_5", "deal")
            self.check_books()
