"""Cuts what PyInstaller finds down to what the game uses. Runs inside PyInstaller."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.depend.bindepend import get_imports  # type: ignore[import-untyped]

from contents import WINDOWS_OWN, is_plugin, is_used_plugin
from tools import ROOT

Entry = tuple[str, str, str]
"""PyInstaller's: the place in the bundle, the source, and the kind."""

UNUSED_MODULES = (
    "PySide6.QtDBus",
    "PySide6.QtMultimediaWidgets",
    "multiprocessing",  # its hook would slow every start
    "readline",  # GPL
    "tkinter",
)
CARRIED_ON_LINUX = re.compile(
    r"lib(bz2|crypto|expat|ffi|lzma|mpdec|python[\d.]+|sqlite3|ssl|uuid"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
"""What Python needs, and what desktops often lack. The others must match the desktop's drivers and fonts."""


def dependencies() -> list[metadata.Distribution]:
    """The game's, and theirs in turn."""
    pending = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    found: dict[str, metadata.Distribution] = {}
    while pending:
        wanted = Requirement(pending.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (wanted.marker is None or wanted.marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            pending += found[name].requires or []
    return list(found.values())


def unwanted_modules() -> list[str]:
    """Whatever else is installed would get in through the dependencies' optional imports."""
    wanted = {"blackjack-qt", *(package.name for package in dependencies())}
    owners = metadata.packages_distributions()
    return [*UNUSED_MODULES, *(module for module, names in owners.items() if wanted.isdisjoint(names))]


def needed_binaries(binaries: list[Entry]) -> list[Entry]:
    """Python's extensions, the plugins in use, and the libraries that those link to."""
    allowed = [entry for entry in binaries if entry[2] != "SYMLINK" and not _left_to_the_system(entry)]
    pending = [entry for entry in allowed if _is_loaded_by_name(entry)]
    kept = set(pending)
    while pending:
        linked = {Path(name).name.lower() for name, _ in get_imports(pending.pop()[1])}
        found = {entry for entry in allowed if Path(entry[0]).name.lower() in linked} - kept
        kept |= found
        pending += found
    return sorted(kept)


def needed_data(data: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """Without Qt's translations, which the game never loads, or links to libraries that have gone."""
    places = {place for place, _, _ in binaries}
    return [
        (place, source, kind)
        for place, source, kind in data
        if (source in places if kind == "SYMLINK" else Path(place).parts[0] != "PySide6")
    ]


def _is_loaded_by_name(entry: Entry) -> bool:
    place = Path(entry[0])
    if is_plugin(place):
        return is_used_plugin(place)
    return entry[2] == "EXTENSION" or place.name.startswith(("libpython3", "python3"))


def _left_to_the_system(entry: Entry) -> bool:
    source = Path(entry[1])
    if sys.platform == "win32":
        return bool(WINDOWS_OWN.fullmatch(source.name))
    return (
        entry[2] == "BINARY"
        and "site-packages" not in source.parts
        and not CARRIED_ON_LINUX.match(source.name)
    )
