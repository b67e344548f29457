"""The commands when their input, output or folder is not what they expect."""

import json
import os
import signal
import subprocess
import sys
from functools import partial
from ipaddress import ip_address
from subprocess import PIPE

import pytest

from blackjack_qt.cli import serve
from tests.processes import PATIENCE_SECONDS, run_game

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, signals and /dev/full")

ANSWERING = ["advise 10,6 --up 10", "chart", "chart --json", "export"]
POSITION = '{"hand": [10, 6], "up": 10}\n'


def start(data_dir, arguments, **streams):
    command = ["sh", "-c", f'exec "$0" -m blackjack_qt --data-dir "$1" {arguments}', sys.executable, data_dir]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
    # A test run that was started in the background ignores Ctrl-C, and its children would too.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(command, text=True, env=buffered, preexec_fn=heed_ctrl_c, **streams)  # noqa: PLW1509


def finish(process, typed=None):
    _, errors = process.communicate(typed, PATIENCE_SECONDS)
    return process.returncode, errors


@on_linux
@pytest.mark.parametrize("arguments", [*ANSWERING, "serve --port 0", "--help", "--version"])
def test_a_full_output_gets_one_line(data_dir, arguments):
    message = "blackjack-qt: cannot write to standard output: No space left on device\n"
    assert finish(start(data_dir, f"{arguments} >/dev/full")) == (1, message)


@on_linux
@pytest.mark.parametrize("arguments", ANSWERING)
def test_a_closed_output_gets_one_line(data_dir, arguments):
    message = "blackjack-qt: cannot write to standard output: it is closed\n"
    assert finish(start(data_dir, f"{arguments} >&-")) == (1, message)


@on_linux
@pytest.mark.parametrize("arguments", ["advise 10,6 --up 10", "chart --json", "--help"])
def test_a_reader_that_has_left_is_no_failure(tmp_path, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert finish(start(tmp_path, arguments, stdout=pipe)) == (0, "")


@on_linux
def test_a_refusal_keeps_its_status_when_it_cannot_be_printed(tmp_path):
    assert finish(start(tmp_path, "--colour 2>/dev/full")) == (2, "")


@on_linux
def test_a_closed_input_is_named(tmp_path):
    status, errors = finish(start(tmp_path, "advise --json <&-"))
    assert (status, errors.count("\n"), "input is closed" in errors) == (2, 1, True)


@on_linux
def test_blank_lines_are_skipped_and_ctrl_c_is_silent(tmp_path):
    with start(tmp_path, "advise --json") as process:
        process.stdin.write(f"\n \r\n{POSITION}")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["best"] == "hit"
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (130, "")


@on_linux
@pytest.mark.parametrize("arguments", ["", "serve --port 0", "export", "chart", "advise 16 --up 10"])
def test_the_home_of_an_unknown_user_is_refused(arguments):
    result = run_game("--data-dir", "~no-such-user/x", *arguments.split())
    message = "blackjack-qt: --data-dir: there is no home folder for ~no-such-user/x\n"
    assert (result.returncode, result.stderr) == (2, message)


@on_linux
def test_a_folder_that_the_system_refuses_gets_one_line(tmp_path):
    status, errors = finish(start(tmp_path / ("x" * 300), "chart --table mine"))
    assert (status, errors.count("\n"), "too long" in errors) == (1, 1, True)


@pytest.mark.parametrize(
    ("listening", "shown"),
    [("0.0.0.0", ["192.0.2.20:8000"]), ("[::]", ["[2001:db8::20]:8000"]), ("127.0.0.1", [])],
)
def test_serving_everyone_prints_the_addresses_to_type(monkeypatch, listening, shown):
    found = ["127.0.0.1", "::1", "192.0.2.20", "fe80::1%wlan0", "2001:db8::20"]
    monkeypatch.setattr(serve, "own_addresses", lambda: [(address, "Wi-Fi") for address in found])
    lines = serve.greeting(f"http://{listening}:8000").splitlines()
    assert [line.split() for line in lines[2:]] == [[address, "(Wi-Fi)"] for address in shown]


def test_the_machines_own_addresses_are_numeric():
    assert any(ip_address(address).is_loopback for address, _ in serve.own_addresses())
