"""Hints, the strategy page, the edge and the calculator, by touch."""

import subprocess
import sys
import threading

from blackjack_qt.storage.settings import Hints
from blackjack_qt.views.widgets.button import ButtonStyle
from tests.tablet import pause, wait_for


def test_a_hint_marks_the_best_move_and_gives_each_ones_worth(launch, server):
    server.cards += ["10H", "9S", "6D", "KC", "2C"]
    tablet = launch("casino", "Ana", "10")
    tablet.tap("deal", "hint")
    assert "Surrender\nGive up this hand and keep half your bet. Playing 16 here" in tablet.texts()
    assert tablet.button("hit").caption == ""
    tablet.tap("values")
    worths = {name: tablet.button(name).caption for name in ("hit", "stand", "double", "surrender")}
    assert worths == {"hit": "−5.3", "stand": "−5.4", "double": "−10.7", "surrender": "−5.0"}
    assert tablet.button("surrender").look is ButtonStyle.PRIMARY
    assert (
        "Surrendering loses 5.0 chips on average, hitting 5.3. Dealer busts: 23.0\u00a0%." in tablet.texts()
    )
    tablet.tap("hit")
    assert "on average" not in tablet.texts()
    assert tablet.button("surrender").look is ButtonStyle.PLAIN


def test_a_hint_says_when_the_cards_overrule_the_chart(launch, server):
    server.cards += ["7H", "9S", "4D", "KC", "5C"]
    tablet = launch("casino", hints=Hints.ALWAYS)
    tablet.tap("deal", "hit", "values")
    assert tablet.button("hint") is None
    assert "These cards overrule the chart (Hit)." in tablet.texts()
    assert tablet.button("stand").look is ButtonStyle.PRIMARY


def test_insurance_has_a_hint_too(launch, server):
    server.cards += ["10H", "9S", "9D", "AC"]
    tablet = launch("casino", hints=Hints.ALWAYS)
    tablet.tap("deal", "values")
    assert tablet.button("decline").look is ButtonStyle.PRIMARY
    assert "Dealer blackjack: 30.7\u00a0%." in tablet.texts()  # 95 tens in 309 cards


def test_a_stale_hint_is_never_shown(launch, server):
    server.cards += ["2H", "9S", "3D", "KC", "10C"]
    tablet, gate = launch(), threading.Event()
    tablet.tap("deal")
    hint = wait_for(lambda: tablet.ready("hint"))
    tablet.game.workers.advisor.run(gate.wait)
    tablet.touch(hint)
    tablet.touch(tablet.ready("hit"))
    wait_for(lambda: "15" in tablet.texts() and tablet.offered() == "hit stand")
    gate.set()
    tablet.settle()
    assert tablet.button("values") is None
    assert tablet.ready("hint")


def test_there_is_no_advice_when_it_is_off_or_in_split_practice(launch):
    for table, hints in (("practice", Hints.ALWAYS), ("practice", Hints.ON_REQUEST), ("practice", Hints.OFF)):
        tablet = launch(table, card_server="", hints=hints)
        tablet.tap("deal")
        assert tablet.button("hint") is None
        assert tablet.button("values") is None
        tablet.tap("stand")


def test_the_strategy_page_follows_the_table_and_the_shoe(launch, server):
    server.cards += ["4H", "5S", "5D", "KC", "4C", "3D"]
    tablet = launch("friends", size=(640, 720))
    tablet.tap("deal", "hit", "hit", "menu", "strategy")
    assert "Hard 16 against 10: Hit" in tablet.texts()
    tablet.tap("shoe_true")
    assert "Hard 16 against 10: Stand" in tablet.texts()
    assert tablet.button("cell_hard_16_10").face.marked
    tablet.tap("section_soft", "cell_soft_18_9")
    assert "Soft 18 against 9\n" in tablet.texts()


def test_long_work_shows_progress_and_can_be_left(launch):
    tablet, gate = launch(), threading.Event()
    tablet.tap("menu", "learn")
    tablet.game.workers.charts.run(gate.wait)
    tablet.touch(wait_for(lambda: tablet.ready("strategy")))
    assert "Working out the edge" in tablet.texts()
    tablet.touch(wait_for(lambda: tablet.ready("back")))
    gate.set()
    tablet.settle()
    assert (tablet.page, tablet.page_of("strategy").strategy.chart_job.progress) == ("learn", 0)


def test_the_editor_and_the_bet_page_show_the_edge(launch):
    tablet = launch("casino", show_edge=True)
    pause(20)
    tablet.settle()
    assert "6D S17 DAS LS · 3:2 · 75\u00a0% · house edge ≈\u00a00.33\u00a0%" in tablet.texts()
    tablet.tap("menu", "new_table", "max_hands_2", "surrender_false")
    assert "House edge 0.46\u00a0%" in tablet.texts()


def test_the_calculator(launch):
    tablet = launch("casino")
    tablet.tap("menu", "calculator", "card_10", "card_6", "card_10")
    assert "Surrender −50.0, Hit −53.5, Stand −54.1, Double −106.9" in tablet.texts()
    tablet.tap("card_9")
    assert "This hand has bust, with 25" in tablet.texts()
    tablet.tap("undo", "pile_gone", *["card_5"] * 25)
    assert "That makes 25 cards worth 5, and this table has only 24." in tablet.texts()


def test_nothing_slow_is_imported_before_the_first_paint(tmp_path):
    code = f"""
import os, sys
from blackjack_qt import cli
from blackjack_qt.app import application
def report(_application):
    slow = {{"numpy", "requests", "waitress", "PySide6.QtMultimedia", "blackjack_qt.app.pages"}}
    print(*slow & set(sys.modules), "painted", flush=True)
    os._exit(0)
application.Application._warm_up = report
cli.main(["--data-dir", {str(tmp_path)!r}])"""
    (tmp_path / "settings.json").write_text('{"show_edge": true, "hints": "always"}')
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=60, check=True
    )
    assert done.stdout.strip() == "painted"
