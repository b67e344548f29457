"""The command line, in real processes."""

import csv
import io
import json
import os
import re
import signal
import socket
from urllib.request import ProxyHandler, build_opener

import pytest

from blackjack_qt import __version__
from blackjack_qt.storage import files
from tests.audit import audit
from tests.hosts import WIN, play, sit, sql
from tests.processes import PATIENCE_SECONDS, read_until, run_game, running, tell
from tests.tablet import wait_for

BAD_ARGUMENTS = {
    "--colour": "--colour",
    "--windowed 10x10": "1280x800",
    "--pace warp": "instant",
    "serve --port 70000": "65535",
    "--card-server ftp://127.0.0.1": "http://",
    "--card-api deckofcards": "--card-server",
    "--split-practice --table casino": "Solo",
    "--table poker": "solo, friends, casino",
    "--table friends --players pobi,Pobi": "Pobi",
    "--bets 101": "1 to 100",
}


def only_line(result):
    (line,) = result.stderr.splitlines()
    assert line.startswith("blackjack-qt: ")
    return line


def game(data_dir, *arguments):
    return running("tests.puppet", "obey", "--data-dir", data_dir, *arguments)


@pytest.mark.parametrize(("arguments", "clue"), BAD_ARGUMENTS.items())
def test_bad_arguments_get_one_line_and_status_2(tmp_path, arguments, clue):
    result = run_game("--data-dir", tmp_path, *arguments.split())
    assert clue in only_line(result)
    assert (result.returncode, result.stdout) == (2, "")


def test_the_version():
    assert run_game("--version").stdout == f"blackjack-qt {__version__}\n"


def test_export_writes_korean_whatever_the_code_page_and_needs_no_display(data_dir):
    play(sit("solo", "민지"), WIN)
    result = run_game("export", "--data-dir", data_dir, PYTHONIOENCODING="cp1252", QT_QPA_PLATFORM="none")
    (row,) = csv.DictReader(io.StringIO(result.stdout))
    assert (result.returncode, row["player"], row["profit"]) == (0, "민지", "10")


def test_an_exported_file_is_marked_as_utf8_for_spreadsheets(data_dir, tmp_path):
    play(sit("solo", "민지"), WIN)
    assert run_game("--data-dir", data_dir, "export", "--output", tmp_path / "hands.csv").returncode == 0
    header, row = (tmp_path / "hands.csv").read_text("utf-8").splitlines()
    assert header.startswith("\ufeffround,")
    assert ",민지," in row


def test_export_with_no_games_gives_a_header_and_creates_nothing(tmp_path):
    result = run_game("export", "--data-dir", tmp_path / "none")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 1)
    assert not (tmp_path / "none").exists()


def test_export_refuses_a_newer_database(data_dir):
    sql(data_dir, "PRAGMA user_version = 999")
    result = run_game("export", "--data-dir", data_dir)
    assert "newer version" in only_line(result)
    assert result.returncode == 1


def test_export_never_writes_over_the_database(data_dir):
    play(sit("solo"), WIN)
    result = run_game("export", "--data-dir", data_dir, "--output", data_dir / files.DATABASE)
    assert "saved games" in only_line(result)
    assert (result.returncode, audit(data_dir).finished) == (2, 1)


def test_serve_deals_on_loopback(tmp_path):
    with running("blackjack_qt", "serve", "--port", 0, "--data-dir", tmp_path) as server:
        address = re.search(r"http://127\.0\.0\.1:\d+", read_until(server, "Dealing")[-1])[0]
        with build_opener(ProxyHandler({})).open(f"{address}/getCard/0", timeout=PATIENCE_SECONDS) as reply:
            assert json.load(reply) == {"rank": "6", "suit": "Coeur"}


def test_a_port_in_use_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run_game("serve", "--port", taken.getsockname()[1], "--data-dir", tmp_path)
    assert "already in use" in only_line(result)
    assert result.returncode == 1


def test_a_second_launch_calls_the_first_forward_and_leaves(tmp_path):
    with game(tmp_path) as first:
        read_until(first, "page bet")
        assert run_game("--data-dir", tmp_path, "--players", "Other").returncode == 0
        read_until(first, "raised")
        tell(first, "menu quit")
        assert first.wait() == 0
    assert list(audit(tmp_path).balances) == [("solo", "Alex")]


def test_a_lock_file_emptied_by_a_power_cut_does_not_keep_the_game_shut(tmp_path):
    (tmp_path / files.LOCK).touch()
    with game(tmp_path) as process:
        assert read_until(process, "page")[-1] == "page bet"


def test_quitting_while_the_server_hangs_exits_cleanly_and_keeps_the_round(qapp, tmp_path, server):
    server.cards, server.faults[2] = ["10S"], "hang"
    with game(tmp_path, "--card-server", server.address) as process:
        read_until(process, "page bet")
        tell(process, "deal")
        wait_for(lambda: server.requests == 2)
        tell(process, "menu quit")
        assert process.wait() == 0
        assert "Traceback" not in process.stdout.read()
    assert audit(tmp_path).unfinished


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console")
def test_ctrl_c_closes_the_game(tmp_path):
    with game(tmp_path) as process:
        read_until(process, "page bet")
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    assert not (tmp_path / files.LOG).exists()
