"""Writes a licence file for each part of a bundle, for the About page. Runs inside PyInstaller."""

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools import HERE, ROOT, TITLE, BuildError, run

Notice = tuple[str, str]
"""A title and a text."""

TEXTS = HERE / "licences"
PYTHON = Path(sys.base_prefix)
LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice")
MICROSOFT_RUNTIME = re.compile(r"(?i)(vcruntime|msvcp)140")
MICROSOFT_NOTICE = (
    "Copyright (c) Microsoft Corporation. All rights reserved.\n\n"
    "The vcruntime140 and msvcp140 libraries are Distributable Code under the Microsoft Visual Studio "
    "licence terms. They come unmodified with Python and its packages."
)


def write_notices(folder: Path, packages: Iterable[metadata.Distribution], libraries: Iterable[Path]) -> None:
    """Raises BuildError for a part whose licence cannot be found."""
    notices = [(TITLE, _read([ROOT / "LICENSE"])), _python()]
    notices += map(_of_package, packages)
    notices += filter(None, map(_of_library, libraries))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for title, text in notices:
        if not text.strip():
            raise BuildError(f"found no licence for {title}")
        (folder / f"{title}.txt").write_text(text, "utf-8", newline="\n")


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", errors="replace") for path in files if path.is_file())


def _python() -> Notice:
    return "Python", _read([*PYTHON.glob("LICENSE*.txt"), Path(sysconfig.get_path("stdlib"), "LICENSE.txt")])


def _of_package(package: metadata.Distribution) -> Notice:
    if package.name.lower().startswith(("pyside6", "shiboken6")):  # their wheels lack the texts
        text = _read(TEXTS / name for name in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt"))
        return "Qt and PySide6", text.replace("{version}", package.version)
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = sorted(
        (file for file in files if LICENCE_FILE.search(file.name)), key=lambda file: len(file.parts)
    )
    return package.name, _read(Path(file.locate()) for file in texts)


def _of_library(library: Path) -> Notice | None:
    """None for one that the licence of its wheel, or Python's, covers."""
    if library.name.startswith("libicu"):
        return "ICU", _read([TEXTS / "ICU.txt"])
    if MICROSOFT_RUNTIME.match(library.name):
        return "Microsoft Visual C++ runtime", MICROSOFT_NOTICE
    if "site-packages" in library.parts or library.name.startswith(("libpython3", "python3")):
        return None
    if sys.platform == "linux" and str(library).startswith(("/lib/", "/usr/lib/")):
        return _from_debian(library)
    return _from_conda(library) if library.is_relative_to(PYTHON) else (library.name, "")


def _from_debian(library: Path) -> Notice:
    name = run("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}").partition(":")[0]
    text = _read([Path("/usr/share/doc", name, "copyright")])
    cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return name, f"{text}\n\n{_read(map(Path, cited))}"


def _from_conda(library: Path) -> Notice | None:
    for record in PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if library.relative_to(PYTHON).as_posix() in package["files"]:
            if package["license"] == "blessing":
                return "SQLite", "SQLite is in the public domain."
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            return package["name"], _read(sorted(texts))
    return None
