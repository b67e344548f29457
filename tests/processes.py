"""Starting real processes of the game, with no screen."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

ROOT = Path(__file__).parent.parent
ENVIRONMENT = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "PYTHONUTF8": "1"}
PATIENCE_SECONDS = 60


def command(module, *arguments):
    return [sys.executable, "-m", module, *map(str, arguments)]


def run_game(*arguments, **environment):
    return subprocess.run(
        command("blackjack_qt", *arguments),
        cwd=ROOT,
        env=ENVIRONMENT | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


@contextmanager
def running(module, *arguments):
    """Its errors are mixed into its output. It is killed if it outlasts the block, or our patience."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        command(module, *arguments), cwd=ROOT, env=ENVIRONMENT, encoding="utf-8", **pipes
    ) as process:
        watchdog = Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def read_until(process, word):
    """The lines up to the first that starts with a word."""
    lines = []
    for line in process.stdout:
        lines.append(line.strip())
        if line.startswith(word):
            return lines
    raise AssertionError(f"the process ended without saying {word!r}: {lines}")


def tell(process, order):
    process.stdin.write(f"{order}\n")
    process.stdin.flush()
