"""Slow work holds up nothing but itself."""

import threading
from contextlib import contextmanager

from blackjack_qt.advice import chart
from blackjack_qt.app.crash_handler import CrashHandler
from blackjack_qt.dealing.client import main_api
from blackjack_qt.storage import files
from tests.card_servers import Exchange, StandIn
from tests.tablet import wait_for


def touch(tablet, *names):
    """Unlike `tap`, it does not wait for the workers."""
    for name in names:
        tablet.touch(wait_for(lambda name=name: tablet.ready(name), name))


@contextmanager
def silent_server_on_test(tablet):
    with StandIn(Exchange.hang) as silent:
        tablet.tap("menu", "settings", "server")
        tablet.type("address", silent.address)
        touch(tablet, "test")
        wait_for(lambda: silent.paths)
        touch(tablet, "back", "back")
        yield


def test_a_silent_server_on_test_holds_up_neither_the_table_nor_the_deal(launch, server):
    server.cards += ["10H", "10S", "9D", "9C"]
    tablet = launch(deadline=3600)
    with silent_server_on_test(tablet):
        touch(tablet, "play", "tables", "table_3")
        wait_for(lambda: tablet.page == "bet")
        touch(tablet, "deal")
        tablet.await_offer("hit stand double surrender")


def test_a_server_can_be_tested_again_after_a_reset(launch):
    tablet = launch(deadline=3600)
    with silent_server_on_test(tablet):
        touch(tablet, "record", "data", "reset_0", "erase", "continue", "menu", "settings", "server")
        assert wait_for(lambda: tablet.ready("test"))


def test_a_hint_does_not_wait_for_the_drills_chart_which_stops_when_left(launch, server, monkeypatch):
    server.cards += ["10H", "10S", "6D", "9C"]
    tablet, gate, begun = launch(), threading.Event(), []

    def slow_columns(_rules):
        for up in range(10):
            begun.append(up)
            gate.wait()
            yield None

    tablet.tap("deal", "menu", "learn")
    monkeypatch.setattr(chart, "columns", slow_columns)
    touch(tablet, "drills")
    wait_for(lambda: begun)
    touch(tablet, "back", "back", "play", "hint")
    wait_for(lambda: tablet.page_of("table").prompt.hints.best)
    gate.set()
    tablet.settle()
    assert begun == [0]


def test_a_bug_in_a_card_request_is_logged_and_not_blamed_on_the_network(launch, server, monkeypatch):
    server.cards += ["10H"]
    tablet = launch()
    monkeypatch.setattr(main_api, "read_card", lambda *_: 1 / 0)
    with CrashHandler(tablet.data_dir):
        tablet.tap("deal")
    assert "an error of its own (ZeroDivisionError)" in tablet.texts()
    assert "ZeroDivisionError" in (tablet.data_dir / files.LOG).read_text("utf-8")
