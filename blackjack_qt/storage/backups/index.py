"""The record of which backups a data folder made, in what order, and on which branch of its history."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from blackjack_qt.storage import files


@dataclass
class BackupIndex:
    """The backups that may be pruned. Losing this index therefore loses no backup.

    A branch is a stretch of play with no restore or fresh start in it, so each of its backups holds all
    the play of the earlier ones, except what the player has erased. It is named after its first backup.
    """

    names: list[str] = field(default_factory=list)
    """The newest backup comes first."""
    automatic_at: float | None = None
    """The last automatic backup was made at this time on the monotonic clock."""
    branches: dict[str, str] = field(default_factory=dict)
    """This maps each backup's name to its branch."""
    live_branch: str = ""
    """The live database is on this branch. It is empty if the next backup starts a new one."""

    def branch_of(self, backup: Path) -> str:
        return self.branches.get(backup.name, backup.name)

    @classmethod
    def load(cls, data_dir: Path) -> Self:
        try:
            stored = json.loads((data_dir / files.BACKUP_INDEX).read_bytes())
            names = [Path(name).name for name in stored["names"] if name.endswith(".sqlite3")]
            automatic_at = None if stored["automatic_at"] is None else float(stored["automatic_at"])
            return cls(names, automatic_at, dict(stored.get("branches", {})), stored.get("live_branch", ""))
        except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
            return cls()

    def save(self, data_dir: Path) -> None:
        with files.replacing(data_dir / files.BACKUP_INDEX) as draft:
            draft.write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
