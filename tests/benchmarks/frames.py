"""Frames, response, idleness and memory, in a real window of 1920x1280 with eight seats.

xvfb-run -s "-screen 0 1920x1280x24" python -m tests.benchmarks.frames
"""

import argparse
import gc
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.moves import Move
from blackjack_qt.game.shoe import full_counts, less
from blackjack_qt.storage.settings import Hints, Pace
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.views import theme
from blackjack_qt.views.window import Window
from tests.tablet import Tablet, pause, wait_for

PLAYERS = "Ana,Luc,Zoé,Max,Kim,Sam,Léa,Omar"
frames = []


def timed_event(window, event):
    """A top-level window paints all that is dirty, and flushes it, in its update request."""
    start, is_frame = time.perf_counter(), event.type() == QEvent.Type.UpdateRequest
    handled = super(Window, window).event(event)
    if is_frame:
        frames.append(1000 * (time.perf_counter() - start))
    return handled


def choose(tablet):
    scene = tablet.game.table.shown.scene
    if Move.DECLINE in scene.moves:
        return Move.DECLINE
    if Move.SPLIT in scene.moves:
        return Move.SPLIT
    return Move.HIT if scene.hands[scene.active].total.points < 15 else Move.STAND


def time_a_hit(tablet):
    """From the touch to the first frame with a card out of the shoe, and to the first with the real card."""
    scene, button = tablet.game.felt, wait_for(lambda: tablet.ready("hit"))
    known, start = len(scene.cards), time.perf_counter()

    def until_painted(card):
        wait_for(lambda: (card.pos() - scene.shape.shoe.center()).manhattanLength() > 2)
        tablet.find("felt").viewport().repaint(card.sceneBoundingRect().toRect())
        return 1000 * (time.perf_counter() - start)

    tablet.touch(button)
    first = (
        scene.next_card or scene.cards[known]
    )  # a touch handles events, and the real card may come in them
    return until_painted(first), until_painted(wait_for(lambda: scene.cards[known:])[0])


def play_animated(tablet, rounds):
    table, responses = tablet.game.table, []
    for _ in range(rounds):
        tablet.tap("deal")
        while wait_for(lambda: pause(40) or table.moves or table.finished) is not True:
            if (move := choose(tablet)) is Move.HIT:
                responses.append(time_a_hit(tablet))
            else:
                tablet.touch(wait_for(lambda move=move: tablet.ready(move)))
        tablet.tap("next_round")
    return responses


def events_while_idle(tablet, seconds):
    def is_ours(watched):
        """Qt tidies its font and pixmap caches on timers of its own, on objects with no parent."""
        return watched.parent() is not None or (
            isinstance(watched, QTimer | QWidget) and watched is not clock
        )

    class Counting(QObject):
        def eventFilter(self, watched, event):  # noqa: N802
            if event.type() in (QEvent.Type.Timer, QEvent.Type.Paint) and is_ours(watched):
                seen[event.type().name] += 1
            return False

    pause(1500)
    seen, counting, loop, clock = Counter(), Counting(), QEventLoop(), QTimer()
    clock.timeout.connect(loop.quit)
    clock.start(1000 * seconds)
    QApplication.instance().installEventFilter(counting)
    loop.exec()
    clock.stop()  # or it would still be running when a worker's thread collects it
    QApplication.instance().removeEventFilter(counting)
    return seen.total()


def play_instantly(tablet, rounds):
    game = tablet.game
    game.preferences.change(pace=Pace.INSTANT)
    for number in range(1, rounds + 1):
        for seated in game.bets.seated_players:
            if game.bets.is_broke(seated):
                game.lobby.top_up(seated.player)
        tablet.settle()
        game.session.deal()
        while wait_for(lambda: game.table.moves or game.table.finished) is not True:
            game.table.play(choose(tablet))
        tablet.settle()
        if number % max(1, rounds // 8) == 0:
            frames.clear()  # the benchmark's own record is not the game's memory
            gc.collect()
            resident = psutil.Process().memory_info().rss / 2**20
            print(
                f"after {number} rounds: {resident:.1f} MiB, {sys.getallocatedblocks():,} Python blocks",
                flush=True,
            )


def rest_and_play_on(tablet, rounds):
    print(f"timers and repaints in 3 idle seconds: {events_while_idle(tablet, 3)} on the bet page", end=", ")
    tablet.tap("deal")
    wait_for(lambda: not tablet.game.table.busy)
    print(f"{events_while_idle(tablet, 3)} at the table")
    if rounds:
        theme.GUARD_MS = 0
        play_instantly(tablet, rounds)


def keep_the_advisor_busy(game):
    """With a hint for every decision, and one chart after another, each for a new shoe."""
    study, rules, rng = ChartJob(game.workers.charts, game.table), game.lobby.table.rules, Random(1)

    def start():
        study.start(rules, lambda: less(full_counts(rules.decks), rng.choices(VALUES, k=20)))

    game.preferences.change(hints=Hints.ALWAYS)
    study.changed.connect(lambda: study.chart and start())
    start()


def keep_the_simulator_busy(game):
    """With a hint for every decision. On a thread of its own, since a tap waits for the workers."""
    simulation, stop = Simulation(game.lobby.table.rules, HI_LO, Indices()), threading.Event()
    game.preferences.change(hints=Hints.ALWAYS)
    threading.Thread(target=lambda: any(stop.is_set() for _ in simulation.run(10**9))).start()
    return stop


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--animated", type=int, default=4, help="rounds played at the normal pace")
    parser.add_argument("--rounds", type=int, default=2000, help="rounds played for the memory figure")
    parser.add_argument(
        "--advisor", action="store_true", help="frames alone, while the advisor works flat out"
    )
    parser.add_argument("--simulator", action="store_true", help="the same for the simulator")
    options = parser.parse_args()
    Window.event = timed_event
    _qt = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        tablet = Tablet(Path(folder), "casino", PLAYERS, size=(1920, 1280), pace=Pace.NORMAL, sound=True)
        gc.freeze()  # as `application.run` does
        if options.advisor:
            keep_the_advisor_busy(tablet.game)
        simulating = options.simulator and keep_the_simulator_busy(tablet.game)
        responses = play_animated(tablet, options.animated)
        slow = statistics.quantiles(frames, n=20)[-1]
        print(f"frames: {len(frames)}, median {statistics.median(frames):.1f} ms, 95 % within {slow:.1f} ms")
        for what, times in zip(("motion", "the real card"), zip(*responses, strict=True), strict=True):
            usual, worst = statistics.median(times), max(times)
            print(f"tap to {what}: median {usual:.0f} ms, worst {worst:.0f} ms of {len(times)}", end=", ")
            print(f"{sum(each > 50 for each in times)} over 50 ms", flush=True)
        if simulating:
            simulating.set()
        elif not options.advisor:
            rest_and_play_on(tablet, options.rounds)
        tablet.close()


if __name__ == "__main__":
    main()
