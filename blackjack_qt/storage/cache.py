"""Indices and effects of removal on disk. All of it can be worked out again, so a bad file is no error."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from hashlib import sha256
from pathlib import Path

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.plays import ENGINE_VERSION, Indices, Play
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import HOUSE_SETTINGS, Rules, ignoring
from blackjack_qt.storage import files
from blackjack_qt.storage.queries.tables import write_rules

UNUSABLE = (OSError, ValueError, TypeError)
REMOVAL = "removal"


def read_indices(data_dir: Path, rules: Rules, system: CountingSystem, rounding: Rounding) -> Indices | None:
    with suppress(*UNUSABLE):
        plays = json.loads(_path(data_dir, rules, f"{system}-{rounding}").read_bytes())
        return Indices(
            tuple(
                Play(Cell(Section(section), row, up), Move(move), Move(below), *figures)
                for (section, row, up), move, below, *figures in plays
            )
        )
    return None


def write_indices(
    data_dir: Path, rules: Rules, system: CountingSystem, rounding: Rounding, indices: Indices
) -> None:
    _write(_path(data_dir, rules, f"{system}-{rounding}"), [astuple(play) for play in indices.plays])


def read_effects(data_dir: Path, rules: Rules) -> tuple[float, ...] | None:
    with suppress(*UNUSABLE):
        return tuple(map(float, json.loads(_path(data_dir, rules, REMOVAL).read_bytes())))
    return None


def write_effects(data_dir: Path, rules: Rules, effects: Sequence[float]) -> None:
    _write(_path(data_dir, rules, REMOVAL), effects)


def _path(data_dir: Path, rules: Rules, subject: str) -> Path:
    digest = sha256(write_rules(ignoring(rules, HOUSE_SETTINGS)).encode()).hexdigest()[:16]
    return data_dir / files.CACHE / f"{subject}-{ENGINE_VERSION}-{digest}.json"


def _write(path: Path, content: object) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(path) as draft:
            draft.write_text(json.dumps(content), encoding="utf-8")
