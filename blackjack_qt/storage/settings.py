"""The settings file. A setting that cannot be read falls back to its default."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from blackjack_qt.game.prizes import Back, Cloth
from blackjack_qt.storage import files


class Pace(StrEnum):
    """The speed of the animations."""

    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    FRENCH = "fr"
    KOREAN = "ko"


class Hints(StrEnum):
    """When hints are shown."""

    OFF = "off"
    ON_REQUEST = "request"
    ALWAYS = "always"


@dataclass(frozen=True)
class Settings:
    pace: Pace = Pace.NORMAL
    language: Language = Language.SYSTEM
    sound: bool = True
    card_back: Back = Back.CLASSIC
    cloth: Cloth = Cloth.PLAIN
    show_odds: bool = True
    show_edge: bool = False
    hints: Hints = Hints.ON_REQUEST
    show_count: bool = False
    counting_opened: bool = False
    """Until "Count cards" has been opened, other pages keep counting out of sight."""
    own_tags: str = ""
    """The tags that were last typed are offered again, after another system has been tried."""
    drill_seconds: int = 0
    """The running-count drill deals a deck in so many seconds; 0 turns the cards by tap."""
    drill_pairs: bool = False
    dealers_pace: bool = False
    """If true, the exam puts a clock on each answer."""
    card_server: str = ""
    """An empty address means the built-in server."""
    card_api: str = "main"


def load_settings(data_dir: Path) -> Settings:
    return Settings(**valid_settings(read_settings_file(data_dir / files.SETTINGS) or {}))


def valid_settings(stored: dict[str, object]) -> dict[str, Any]:
    """Return the stored settings that are known and can be read, each in its own type."""
    valid = {}
    for name, default in asdict(Settings()).items():
        with suppress(KeyError, ValueError):
            valid[name] = _like(default, stored[name])
    return valid


def is_unreadable(data_dir: Path) -> bool:
    return read_settings_file(data_dir / files.SETTINGS) is None


def set_aside_settings(data_dir: Path) -> Path:
    return (data_dir / files.SETTINGS).rename(data_dir / f"settings-unreadable-{files.stamp()}.json")


def save_settings(data_dir: Path, changes: dict[str, Any]) -> None:
    """Save some settings and leave the rest, those of a later version included, as they are."""
    path = data_dir / files.SETTINGS
    stored = read_settings_file(path)
    if stored is None:
        set_aside_settings(data_dir)
    with files.replacing(path) as draft:
        draft.write_text(json.dumps((stored or {}) | changes, indent=2), encoding="utf-8")


def read_settings_file(path: Path) -> dict[str, object] | None:
    """Return all that the file holds, known or not, or None if it is there and cannot be read."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _like(default: Any, value: object) -> Any:  # noqa: ANN401 (each setting has its own type)
    if not isinstance(value, str if isinstance(default, str) else type(default)):
        raise ValueError(value)
    return type(default)(value)
