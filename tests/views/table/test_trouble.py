"""Bad servers, bad disks and bugs, as a player meets them in the window."""

from contextlib import contextmanager

import psutil
import pytest
from PySide6.QtCore import QTimer

from blackjack_qt.app.crash_handler import LOG_BYTES, OLD_LOGS_KEPT, CrashHandler
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.storage import connection, files
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.transactions import database
from tests.audit import audit
from tests.card_servers import FAULTS
from tests.hosts import disk_full_at, locked, sql
from tests.tablet import wait_for

SLOW_FAULTS = ("hang", "drip", "drip headers")
SHOE_GONE = ("404", "410")
WINNING_CARDS = ("10S", "10H", "KS", "8H")


def says(tablet, words):
    return wait_for(lambda: words in tablet.texts(), f"the words {words!r}")


def purse(tablet):
    (balance,) = audit(tablet.data_dir).balances.values()
    return balance / 10


def dealt(launch, server, **options):
    tablet = launch(**options)
    server.cards += WINNING_CARDS
    tablet.tap("deal")
    return tablet


def win_a_round(tablet, server):
    server.cards += WINNING_CARDS
    tablet.tap("deal", "stand", "next_round")


def press_on(tablet, *names):
    """Go on to the result, through any failure that a short deadline causes on a busy machine."""
    while not wait_for(tablet.offered).endswith("next_round"):
        tablet.tap(next(name for name in (*names, "retry") if tablet.ready(name)))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
def test_every_fault_ends_in_a_message_and_both_ways_on_finish_the_round(launch, server, fault):
    """A shoe that is gone in mid-round is no failure, so those faults strike a new shoe's first card."""
    tablet = launch(deadline=0.5 if fault in SLOW_FAULTS else 6)
    for way_on in ("retry", "built_in"):
        server.cards += WINNING_CARDS
        first = server.requests + 1
        failing = range(first, first + 1 + (way_on == "built_in")) if fault in SHOE_GONE else [first + 2]
        server.faults.update(dict.fromkeys(failing, fault))
        tablet.tap("deal")
        tablet.await_offer("retry")
        assert tablet.ready("built_in")
        assert says(tablet, tablet.game.table.failure)
        assert audit(tablet.data_dir).unfinished
        tablet.tap(way_on)
        press_on(tablet, "stand")
        tablet.tap("next_round")
        assert way_on == "built_in" or purse(tablet) == 110
    assert audit(tablet.data_dir).finished == 2


@pytest.mark.parametrize("fault", SHOE_GONE)
def test_a_shoe_gone_in_mid_round_passes_to_the_built_in_dealer(launch, server, fault):
    tablet = launch()
    server.cards += ["2S", "10H", "3S", "8H"]
    server.faults[5] = fault
    tablet.tap("deal", "hit")
    assert says(tablet, "The built-in dealer has taken over.")
    assert sum(tablet.unseen()) == 364 - 4


def test_a_slow_server_brings_a_waiting_sign_and_the_menu_still_opens(launch, server):
    tablet = launch()
    server.faults[1] = "hang"
    tablet.touch(wait_for(lambda: tablet.ready("deal")))
    says(tablet, "Waiting for the card server")
    tablet.touch(wait_for(lambda: tablet.ready("menu")))
    assert wait_for(lambda: tablet.page == "home")
    server.released.set()


def full(tablet):
    def on_the_worker(statement):
        tablet.game.workers.play.run(lambda: database.execute_sql(statement).fetchall())
        tablet.settle()

    return disk_full_at(tablet.data_dir, "UPDATE ON rounds", on_the_worker)


@pytest.mark.parametrize(
    ("trouble", "words"), [(full, "disk is full"), (lambda tablet: locked(tablet.data_dir), "has locked")]
)
def test_a_round_that_cannot_be_saved_waits_for_a_retry(launch, server, monkeypatch, trouble, words):
    monkeypatch.setattr(connection, "LOCK_PATIENCE_SECONDS", 0.2)
    tablet = dealt(launch, server)
    with trouble(tablet):
        tablet.tap("stand")
        says(tablet, words)
        assert (tablet.offered(), tablet.button("built_in"), purse(tablet)) == ("retry", None, 100)
    tablet.tap("retry")
    tablet.await_offer("next_round")
    assert purse(tablet) == 110


def test_a_locked_file_between_rounds_can_be_tried_again(launch, server, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_PATIENCE_SECONDS", 0.2)
    tablet = launch()
    with locked(tablet.data_dir):
        tablet.tap("deal")
        says(tablet, "has locked")
    tablet.tap("try_again")
    win_a_round(tablet, server)
    assert purse(tablet) == 110


def test_a_newer_file_is_refused_untouched(launch, server):
    tablet = dealt(launch, server)
    tablet.close()
    sql(tablet.data_dir, "PRAGMA user_version = 999")
    before = (tablet.data_dir / files.DATABASE).read_bytes()
    tablet = launch()
    tablet.tap("try_again")
    says(tablet, "newer version")
    tablet.close()
    assert (tablet.data_dir / files.DATABASE).read_bytes() == before


@pytest.mark.parametrize(("choice", "chips"), [("restore", 110), ("start_afresh", 100)])
@pytest.mark.parametrize("spared", [0, 4096], ids=["all of it", "all but its first page"])
def test_a_damaged_file_is_set_aside_and_a_backup_offered(launch, server, spared, choice, chips):
    tablet = launch()
    win_a_round(tablet, server)
    tablet.tap("menu", "settings", "backups", "back_up")
    tablet.close()
    path = tablet.data_dir / files.DATABASE
    damaged = path.read_bytes()[:spared].ljust(path.stat().st_size, b"\xff")
    path.write_bytes(damaged)
    tablet = launch()
    says(tablet, "The last good backup is from")
    tablet.tap(choice)
    assert (tablet.page, purse(tablet)) == ("bet", chips)
    assert [aside.read_bytes() for aside in tablet.data_dir.glob(f"damaged-*/{files.DATABASE}")] == [damaged]


def test_backing_up_and_restoring_from_the_settings(launch, server):
    tablet = dealt(launch, server)
    tablet.tap("menu", "settings", "backups", "back_up", "back", "back", "play", "stand")
    assert purse(tablet) == 110
    tablet.tap("menu", "settings", "backups", "restore_0", "cancel")
    assert purse(tablet) == 110
    tablet.tap("restore_0", "restore")
    tablet.await_offer("hit stand")
    assert purse(tablet) == 100


def test_a_bad_backup_changes_nothing(launch):
    tablet = launch()
    tablet.tap("menu", "settings", "backups", "back_up")
    tablet.page_of("backups").backups.backups[0].path.write_bytes(b"not a database" * 99)
    tablet.tap("restore_0")
    assert says(tablet, "Nothing has changed.")


@contextmanager
def watched(tablet):
    with CrashHandler(tablet.data_dir) as crash_handler:
        crash_handler.crashed.connect(tablet.game.recovery.report_bug)
        yield


def slip(*_):
    raise ZeroDivisionError("a slip")


@pytest.mark.parametrize("where", ["in a slot", "on the worker"])
def test_a_bug_is_logged_and_the_round_comes_back(launch, server, monkeypatch, where):
    tablet = dealt(launch, server)
    unseen = tablet.unseen()
    with watched(tablet), monkeypatch.context() as patch:
        if where == "in a slot":
            QTimer.singleShot(0, slip)
        else:
            patch.setattr(LiveRound, "play", slip)
            tablet.tap("stand")
        says(tablet, "Something went wrong")
    assert "ZeroDivisionError: a slip" in (tablet.data_dir / files.LOG).read_text("utf-8")
    tablet.tap("continue")
    tablet.await_offer("hit stand")
    assert tablet.unseen() == unseen
    tablet.tap("stand")
    assert purse(tablet) == 110


def test_the_log_rotates(launch):
    tablet = launch()
    with watched(tablet):
        for _ in range(OLD_LOGS_KEPT + 2):
            (tablet.data_dir / files.LOG).write_text("x" * LOG_BYTES)
            QTimer.singleShot(0, slip)
            tablet.tap("continue")
    assert len(list(tablet.data_dir.glob(f"{files.LOG}*"))) == 1 + OLD_LOGS_KEPT


def test_damage_found_later_is_set_aside_with_no_connection_left_open(launch, server):
    """Windows refuses to move a file that is open."""
    tablet = dealt(launch, server)
    tablet.game.workers.play.failed.emit(StorageError(StorageErrorKind.DAMAGED))
    tablet.tap("start_afresh")
    assert tablet.page == "bet"
    assert not [file.path for file in psutil.Process().open_files() if "damaged-" in file.path]


def test_the_history_is_read_again_after_damage_that_was_found_in_a_replay(launch, server):
    tablet = launch()
    win_a_round(tablet, server)
    tablet.tap("menu", "history")
    tablet.tap_round(1)
    tablet.game.workers.advisor.failed.emit(StorageError(StorageErrorKind.DAMAGED))
    tablet.tap("start_afresh", "menu", "history")
    assert "Finished rounds will appear here" in tablet.texts()
