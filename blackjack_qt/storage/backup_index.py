"""The record of which backups a data folder made, in the order that it made them."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from blackjack_qt.storage import files


@dataclass
class BackupIndex:
    """Only the files that it names are ever pruned, so losing it loses no backup."""

    names: list[str] = field(default_factory=list)
    """Newest first."""
    automatic_at: float | None = None
    """The monotonic clock at the last automatic backup."""

    @classmethod
    def load(cls, data_dir: Path) -> Self:
        try:
            stored = json.loads((data_dir / files.BACKUP_INDEX).read_bytes())
            names = [Path(name).name for name in stored["names"] if name.endswith(".sqlite3")]
            return cls(names, None if stored["automatic_at"] is None else float(stored["automatic_at"]))
        except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
            return cls()

    def save(self, data_dir: Path) -> None:
        with files.replacing(data_dir / files.BACKUP_INDEX) as draft:
            draft.write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
