"""The whole chart, its PDF and a table's shorthand."""

import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog

from blackjack_qt.advice.rows import Cell, Chart, Entry, Section
from blackjack_qt.cli import main
from blackjack_qt.game.custom import customise
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import TABLES
from blackjack_qt.storage import files
from blackjack_qt.views.learn.chart_pdf import chart_pdf, paper_size
from blackjack_qt.wording.shorthand import shorthand


def pages_in(pdf):
    assert pdf.startswith(b"%PDF")
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.parametrize(
    ("table", "changes", "expected"),
    [
        ("vegas", "", "6D H17 DAS LS RSA · 3:2 · 75 %"),
        ("double-deck", "", "2D H17 DAS NS · 3:2 · 65 %"),
        ("europe", "", "6D S17 D9 DAS ES10 ENHC · 3:2 · 75 %"),
        ("australia", "", "8D S17 D9 DAS NS SP3 ENHC OBO · 3:2 · 75 %"),
        ("solo", "", "7D C16 ND NS SP2 SPR HSA NI · 1:1 · 75 %"),
        ("friends", "", "1D S17 ND NS NSP NI · 3:2 · 0 %"),
        ("casino", "double=10-11 double_after_split=false peek=false", "6D S17 D10 NDAS LS NP · 3:2 · 75 %"),
        (
            "casino",
            "surrender_when=early hit_split_aces=true double_split_aces=false blackjack_takes=original_bets",
            "6D S17 DAS ES HSA NDSA · 3:2 · 75 %",
        ),
    ],
)
def test_shorthand(table, changes, expected):
    rules = customise(TABLES[table], dict(change.split("=") for change in changes.split()))
    assert shorthand(rules).replace("\u00a0", " ") == expected


def test_the_shorthand_says_whose_edge_it_is():
    assert shorthand(TABLES["vegas"], Chart({}, -0.0046, False)).endswith(" · house edge 0.46\u00a0%")
    assert shorthand(TABLES["vegas"], Chart({}, 0.01, False)).endswith(" · your edge 1.00\u00a0%")


@pytest.mark.parametrize(
    ("paper", "locales"),
    [("Letter", "en_US en_CA fr_CA es_MX es_CL fil_PH"), ("A4", "en_GB fr_FR ko_KR es_AR en_LR C")],
)
def test_the_paper_is_that_of_the_country(paper, locales):
    assert {paper_size(QLocale(name)).name for name in locales.split()} == {paper}


def test_json_gives_the_fallbacks(tmp_path, capsys):
    assert main(["chart", "--table", "vegas", "--json", "--data-dir", str(tmp_path)]) == 0
    cells = json.loads(capsys.readouterr().out)["cells"]
    found = {(cell["section"], cell["row"], cell["up"]): (cell["best"], cell["otherwise"]) for cell in cells}
    assert found["soft", 17, 3] == ("double", "hit")
    assert found["soft", 18, 3] == ("double", "stand")
    assert found["hard", 16, 10] == ("surrender", "hit")
    assert found["hard", 17, 1] == ("surrender", "stand")
    assert found["pairs", 8, 1] == ("surrender", "split")
    assert found["pairs", 8, 6] == ("split", "stand")
    assert found["hard", 12, 2] == ("hit", None)


def test_the_command_saves_one_page_without_a_display(tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QPA" not in name}
    command = [
        sys.executable,
        "-m",
        "blackjack_qt",
        "chart",
        "--table",
        "friends",
        "--pdf",
        tmp_path / "a.pdf",
    ]
    done = subprocess.run(command, env=bare, capture_output=True, timeout=60, check=True)
    assert done.stdout == b""
    assert pages_in((tmp_path / "a.pdf").read_bytes()) == 1


def test_the_command_spares_the_saved_games_and_names_a_missing_folder(qapp, tmp_path, capsys):
    database, command = (
        tmp_path / files.DATABASE,
        ["chart", "--table", "friends", "--data-dir", str(tmp_path)],
    )
    with pytest.raises(SystemExit, match="2"):
        main([*command, "--pdf", str(database)])
    assert not database.exists()
    with pytest.raises(SystemExit, match="1"):
        main([*command, "--pdf", str(tmp_path / "missing" / "a.pdf")])
    assert "cannot write" in capsys.readouterr().err


def test_the_whole_chart_shows_at_once_and_answers_to_touch_and_keys(launch):
    tablet = launch("casino")
    tablet.tap("menu", "strategy")
    assert all(tablet.find(f"chart_{name}") for name in ("hard", "soft", "pairs"))
    assert tablet.button("section_soft") is None
    soft, cell = tablet.find("chart_soft"), Cell(Section.SOFT, 18, 3)
    assert soft.faces[cell].entry == Entry(Move.DOUBLE, Move.STAND)
    assert "Ds: Double, otherwise stand" in tablet.texts()
    tablet.touch(soft, soft.grid.cells()[cell].center().toPoint())
    assert "Soft 18 against 3\n" in tablet.texts()
    soft.setFocus()
    tablet.key(Qt.Key.Key_Up)
    assert "Soft 17 against 3\n" in tablet.texts()
    tablet.tap("rules")
    assert "LS\nLate surrender" in tablet.texts()


@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)
def test_the_page_saves_a_pdf_but_not_over_the_saved_games(launch, tmp_path):
    tablet = launch("friends")
    tablet.tap("menu", "strategy")
    for path, said in (
        (tmp_path / "a.pdf", "Saved as"),
        (tablet.data_dir / files.DATABASE, "Could not save"),
    ):
        tablet.tap("save_pdf")
        dialog = tablet.visible(QFileDialog)[0]
        dialog.fileSelected.emit(str(path))
        dialog.reject()
        tablet.settle()
        assert said in tablet.texts()
        tablet.tap("done")
    assert pages_in((tmp_path / "a.pdf").read_bytes()) == 1


def test_long_hands_have_their_rows_on_the_screen_and_on_the_back_of_the_page(launch):
    tablet = launch("party")
    tablet.tap("menu", "strategy", "long_hands")
    soft, cell = tablet.find("chart_soft_one_short"), Cell(Section.SOFT_ONE_SHORT, 21, 6)
    assert soft.faces[cell].entry == Entry(Move.HIT)
    tablet.touch(soft, soft.grid.cells()[cell].center().toPoint())
    assert "Soft 21 against 6 (one card short)\n" in tablet.texts()
    assert pages_in(chart_pdf("Party", TABLES["party"], tablet.page_of("strategy").strategy.full_chart)) == 2
    tablet.tap("long_hands")
    assert tablet.find("chart_pairs")


def test_plain_words_are_a_tap_away_from_the_bet_page_and_the_table_sheet(launch):
    tablet = launch("casino")
    assert tablet.button("tables").caption == "6 decks · Bets 5 to 500"
    assert "S17" not in tablet.texts()
    tablet.tap("tables")
    assert "S17" not in tablet.texts()
    tablet.tap("back", "menu", "counting", "back", "play")
    assert "6D S17 DAS LS · 3:2 · 75\u00a0%" in tablet.texts()
    tablet.tap("rules")
    assert "S17\nDealer stands on every 17" in tablet.texts()
    tablet.tap("back", "tables")
    assert "Vegas: 6D H17 DAS LS RSA" in tablet.texts()
    tablet.tap("rules_2")
    assert "NSP\nNo splitting" in tablet.texts()
