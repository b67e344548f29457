"""The self-test, and starting where no window can open."""

import os
import subprocess
import sys

import pytest

from blackjack_qt.app.desktop import qt_arguments

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")


def run(prelude, *arguments, **environment):
    code = f"{prelude}\nimport sys; from blackjack_qt.cli import main; sys.exit(main())"
    kept = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"
    }
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=90, check=False
    )


def test_the_self_test_passes():
    done = run("", "--self-test", QT_QPA_PLATFORM="offscreen")
    assert (done.returncode, done.stdout[:16]) == (0, "Self-test passed")


@pytest.mark.parametrize(
    ("sabotage", "reason"),
    [
        ("import sys; sys.modules['waitress'] = None", "waitress"),
        (
            "from blackjack_qt.storage.queries import rounds; rounds._save_hands = lambda *_: None",
            "not saved",
        ),
        ("from blackjack_qt.counting.simulator import shoes; shoes.CARD_BITS = 0", "simulation"),
    ],
)
@pytest.mark.slow
def test_the_self_test_can_fail(sabotage, reason):
    done = run(sabotage, "--self-test", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 1
    assert reason in done.stderr


@linux_only
def test_no_display_is_one_line_and_no_abort(tmp_path):
    done = run("", "--data-dir", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "no display" in done.stderr


@linux_only
def test_a_missing_library_is_named(tmp_path):
    refuse = """
import sys
class Missing:
    def find_spec(self, name, *_):
        if name == "PySide6.QtWidgets":
            raise ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")
sys.meta_path.insert(0, Missing())"""
    done = run(refuse, "--data-dir", tmp_path)
    assert done.returncode == 1
    assert "libEGL.so.1" in done.stderr


@linux_only
@pytest.mark.parametrize("original", [None, "/desktop"])
def test_a_program_started_from_the_bundle_gets_the_desktops_libraries(original):
    start = """
import os, sys
from blackjack_qt.app.desktop import start_qt
sys.frozen = True
start_qt(sys.exit, needs_display=False)
sys.exit(os.system("echo ${LD_LIBRARY_PATH-None} ${QT_PLUGIN_PATH-None}"))"""
    bundled = {"LD_LIBRARY_PATH": "/bundle", "QT_PLUGIN_PATH": "/bundle"}
    kept = {f"{name}_ORIG": original for name in bundled if original}
    assert run(start, **bundled, **kept).stdout == f"{original} {original}\n"


def test_on_windows_qt_makes_the_mouse_events_from_touch(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert qt_arguments()[1:] == ["-platform", "windows:nomousefromtouch"]


def test_the_later_pages_bring_nothing_slow_onto_the_ui_thread():
    slow = "{'numpy', 'requests', 'waitress'}"
    done = run(f"import sys, blackjack_qt.app.pages; print({slow} & set(sys.modules)); sys.exit()")
    assert done.stdout == "set()\n"
