"""Forty tablets draw from the same shoes of one server: `python -m tests.benchmarks.classroom`."""

import argparse
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import CardSource
from blackjack_qt.game.cards import DECK, Card
from tests.dealing.support import server_process

CLIENTS = 40
# In a single process the clients would wait for each other, and the server would not be what is measured.
PROCESSES = 4
DECKS = 8
TARGET = 300


class Draw(NamedTuple):
    shoe: str
    card: Card
    seconds: float


class Lesson(NamedTuple):
    folder: Path
    source: CardSource
    shoes: list[str]


def empty_shoe(repository: CardRepository, source: CardSource, shoe: str) -> list[Draw]:
    draws = []
    try:
        while True:
            start = time.perf_counter()
            draws.append(Draw(shoe, repository.draw(source, shoe), time.perf_counter() - start))
    except DealingError as error:
        if error.kind != DealingErrorKind.SHOE_EMPTY:
            raise
    return draws


def run_client(lesson: Lesson) -> list[Draw]:
    with closing(CardRepository(lesson.folder)) as repository:
        return [draw for shoe in lesson.shoes for draw in empty_shoe(repository, lesson.source, shoe)]


def run_together(pool, work, lessons: list[Lesson]) -> list[Draw]:
    with pool(len(lessons)) as workers:
        return [draw for draws in workers.map(work, lessons) for draw in draws]


def run_clients(lesson: Lesson) -> list[Draw]:
    return run_together(ThreadPoolExecutor, run_client, [lesson] * (CLIENTS // PROCESSES))


def prepare(folder: Path, source: CardSource, shoes: int) -> Lesson:
    with closing(CardRepository(folder)) as repository:
        return Lesson(folder, source, [repository.new_shoe(source, DECKS) for _ in range(shoes)])


def report(lesson: Lesson, draws: list[Draw], seconds: float) -> bool:
    dealt = Counter((draw.shoe, draw.card) for draw in draws)
    stocked = Counter((shoe, card) for shoe in lesson.shoes for card in DECK * DECKS)
    rate = len(draws) / seconds
    waits = statistics.quantiles((draw.seconds * 1000 for draw in draws), n=100)
    print(f"{CLIENTS} clients drew {len(draws)} cards in {seconds:.1f} s")
    print(f"{rate:.0f} cards a second (target {TARGET})")
    print(f"wait for a card: median {waits[49]:.0f} ms, 99th percentile {waits[98]:.0f} ms")
    print(f"{(dealt - stocked).total()} duplicates, {(stocked - dealt).total()} missing")
    return rate >= TARGET and dealt == stocked


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoes", type=int, default=15)
    parser.add_argument("--folder", type=Path, help="where to keep the shoes, to measure another disk")
    options = parser.parse_args()
    with TemporaryDirectory(dir=options.folder) as folder, server_process(Path(folder)) as address:
        lesson = prepare(Path(folder), CardSource(address), options.shoes)
        start = time.perf_counter()
        draws = run_together(ProcessPoolExecutor, run_clients, [lesson] * PROCESSES)
        seconds = time.perf_counter() - start
    return 0 if report(lesson, draws, seconds) else 1


if __name__ == "__main__":
    sys.exit(main())
