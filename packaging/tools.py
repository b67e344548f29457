"""What the build scripts share."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
CONSTRAINTS = HERE / "constraints.txt"
WORK = Path(os.environ.get("BLACKJACK_BUILD_DIR", ROOT / "build")).resolve()
NAME, TITLE = "blackjack-qt", "Blackjack"
CONSOLE_NAME = f"{NAME}-console"
PYTHON_VERSION = "3.11"  # PyInstaller aborts under Wine 8 with 3.12
VERSION: str = re.findall(r'__version__ = "(.+)"', (ROOT / "blackjack_qt/__init__.py").read_text("utf-8"))[0]
VERSION_NUMBERS = tuple(map(int, [*re.findall(r"\d+", VERSION)[:3], 0]))
COPYRIGHT: str = re.findall(r"Copyright .+", (ROOT / "LICENSE").read_text("utf-8"))[0]


class BuildError(Exception):
    pass


def run(
    *command: str | Path,
    environment: Mapping[str, str] | None = None,
    folder: Path = ROOT,
    seconds: float | None = None,
) -> str:
    """Returns the output, which is shown only on failure. Wine's programs need it to be a pipe."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **(environment or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            check=False,
        )
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed: see docs/building.md") from None
    except subprocess.TimeoutExpired as error:
        raise BuildError(str(error)) from None
    if done.returncode:
        raise BuildError(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


def uv(*arguments: str | Path) -> str:
    return run(os.environ.get("UV", "uv"), *arguments)  # `uv run` says where it is


def install_requirements(*options: str | Path) -> None:
    """The game's dependencies and PyInstaller, at their pinned versions."""
    wanted = ("--requirements", "pyproject.toml", "--group", "bundle")
    uv("pip", "install", *wanted, "--constraints", CONSTRAINTS.relative_to(ROOT), *options)
