"""The real program with a player inside it: `python -m tests.puppet SEED [the game's arguments]`.

It prints a line for everything that it shows. With the seed `obey`, it plays only the buttons that
are named on its standard input.
"""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton

from blackjack_qt import cli
from blackjack_qt.app import application
from blackjack_qt.game.moves import Move
from blackjack_qt.views import theme

PLAYING = {f"{name}_button" for name in (*Move, "deal", "deal_again", "next_round", "top_up", "add_hand")}


def fingerprint(scene):
    stakes = (
        [(seat.bet, seat.side_stakes, seat.purse) for seat in scene.seats],
        scene.chips_left,
        scene.insurance,
    )
    play = (
        scene.hands,
        scene.dealer,
        scene.unseen,
        scene.active,
        scene.moves,
        scene.result,
        [(each.bet, each.cards, each.profit) for seat in scene.side_results for each in seat],
    )
    return sha256(repr((stakes, play)).encode()).hexdigest()[:16]


def say(*words):
    print(*words, flush=True)


class Puppet(application.Application):
    seed = "obey"

    def show(self, windowed):
        self.random, self.orders = Random(self.seed), SimpleQueue()
        self.wiring.table.steps.released.connect(self.tell_step)
        self.wiring.navigator.moved.connect(self.tell_page)
        self.timer = QTimer(self.window, interval=2)
        self.timer.timeout.connect(self.obey if self.seed == "obey" else self.play)
        self.timer.start()
        if self.seed == "obey":
            Thread(target=self.listen, daemon=True).start()
            come_forward = self.window.raise_
            self.window.raise_ = lambda: (come_forward(), say("raised"))
        super().show(windowed)

    def tell_page(self):
        navigator = self.wiring.navigator
        say("page", navigator.page, *navigator.prompt.text.split() if navigator.page == "prompt" else ())

    def tell_step(self):
        step = self.wiring.table.latest
        say("shown", step.round_id, fingerprint(step.scene))

    def buttons(self):
        found = self.window.findChildren(QAbstractButton)
        return {each.objectName(): each for each in found if each.isVisible() and each.isEnabled()}

    def play(self):
        """With no double-tap guard, it takes its turn behind the worker so as not to outrun the purses."""
        if not self.wiring.table.busy:
            self.timer.stop()
            self.wiring.workers.play.run(lambda: None, self.tap_any)

    def tap_any(self, _):
        self.timer.start()
        buttons = self.buttons()
        if names := sorted(buttons.keys() & PLAYING):
            buttons[self.random.choice(names)].click()

    def listen(self):
        # Not sys.stdin: a daemon thread that holds its lock would abort the interpreter's exit.
        while orders := os.read(0, 1000):
            for order in orders.decode().split():
                self.orders.put(order)

    def obey(self):
        with suppress(Empty):
            order = self.orders.get_nowait()
            if button := self.buttons().get(f"{order}_button"):
                button.click()
            else:
                self.orders.put(order)


if __name__ == "__main__":
    Puppet.seed, *arguments = sys.argv[1:]
    application.Application, theme.GUARD_MS = Puppet, 0
    say("starting")
    sys.exit(cli.main(["--windowed", "--pace", "instant", "--language", "en", *arguments]))
