"""Brings the Qt Linguist files up to date with the source, and compiles them.

Run it, translate what is new in Qt Linguist (`pyside6-linguist`), and run it again.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"
SCOPES = {"en": ["-pluralonly"], "fr": [], "ko": []}
"""The source is in English, which needs only its plural forms."""


def tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / name, "-silent", *arguments], check=True)


def update(folder: Path) -> None:
    sources: list[str | Path] = [
        "-extensions",
        "py",
        "-locations",
        "none",
        "-no-obsolete",
        ROOT / "blackjack_qt",
    ]
    for language, scope in SCOPES.items():
        file = folder / f"blackjack_{language}.ts"
        tool("lupdate", *sources, *scope, "-ts", file)
        tool("lrelease", file)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else TRANSLATIONS)
