"""What a bundle may hold, and the checks on what was built."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from tools import BuildError

LARGEST_INSTALLER = 40_000_000
PLUGINS = {
    "platforms": {"qwindows", "qxcb", "qoffscreen"},  # the self-test runs offscreen
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "imageformats": {"qsvg"},
    "iconengines": {"qsvgicon"},
    "styles": {"qmodernwindowsstyle"},
}
LGPL_MODULES = {"Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "Svg", "Widgets", "XcbQpa"}
"""Look a module's licence up before adding it: Charts, Graphs, Virtual Keyboard and others are GPL-only."""
WINDOWS_OWN = re.compile(r"(?i)(icuuc|mscms|ucrtbase|api-ms-win-.+)\.dll")
"""Windows 10 has these. A copy in the bundle would hide the real one, and may be a stand-in for Wine."""
WINE_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")
HEADER_BYTES = 128


def is_plugin(path: PurePath) -> bool:
    return "PySide6" in path.parts and "plugins" in path.parts


def is_used_plugin(path: PurePath) -> bool:
    return is_plugin(path) and path.stem.removeprefix("lib") in PLUGINS.get(path.parent.name, ())


def check_bundle(folder: Path) -> None:
    files = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    if faults := [f"{path.as_posix()}: {fault}" for path in files for fault in _faults(folder, path)]:
        raise BuildError("\n".join(faults))


def check_installer(path: Path) -> None:
    if (size := path.stat().st_size) > LARGEST_INSTALLER:
        raise BuildError(f"{path.name} is {size:,} bytes, above the limit of {LARGEST_INSTALLER:,}")


def _faults(folder: Path, path: Path) -> Iterator[str]:
    module = re.match(r"(?:lib)?Qt6?(\w+)\.(?:dll|pyd|so|abi3)", path.name)
    if module and module[1] not in LGPL_MODULES:
        yield "a Qt module that may be GPL-only"
    if is_plugin(path) and not is_used_plugin(path):
        yield "an unused Qt plugin"
    with (folder / path).open("rb") as file:
        header = file.read(HEADER_BYTES)
    if WINDOWS_OWN.fullmatch(path.name) or any(mark in header for mark in WINE_MARKS):
        yield "a Wine stand-in, or a library of Windows itself"
