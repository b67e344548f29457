"""A Windows Python under Wine, made once and kept in the work folder.

Run as a script, it hands its arguments to that Python: `wine.py -m pytest`.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tools import PYTHON_VERSION, ROOT, WORK, BuildError, install_requirements, run

FOLDER = WORK / "wine"
PREFIX, PYTHON = FOLDER / "prefix", FOLDER / "python"
PACKAGES = PYTHON / "Lib/site-packages"
SYSTEM = PREFIX / "drive_c/windows/system32"
STAND_INS = {"icuuc.dll": "Qt6Core.dll", "mscms.dll": "plugins/platforms/qwindows.dll"}
"""Libraries that Windows has and Wine 8 lacks, and the part of Qt that will not load without each."""
FONTS = ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "NanumGothic.ttf", "NanumGothicBold.ttf")

BARE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b;mscms=n,b",
    "WINEPATH": "",
    "WINEQT_QPA_PLATFORM": "offscreen",  # Wine drops QT_* variables, and passes on WINEQT_* ones
    "LC_ALL": "C.UTF-8",
}
"""A machine with no Python, where a bundle must stand alone."""
WITH_PYTHON = BARE | {"WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin"}


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def prepare(*options: str) -> None:
    if not (PYTHON / "python.exe").exists():
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--prefix", PYTHON, *source, f"python={PYTHON_VERSION}")
        for twin in ("lib", "bin"):  # Wine would take lib for Lib
            shutil.rmtree(PYTHON / twin, ignore_errors=True)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION)
    install_requirements(*target, "--link-mode", "copy", "--target", PACKAGES, *options)
    if not (PREFIX / "ready").exists():
        _make_prefix()
    for library, user in STAND_INS.items():
        _make_stand_in(library, PACKAGES / "PySide6" / user)
    for font in FONTS:  # for the tests: offscreen, Qt looks nowhere else
        for found in Path("/usr/share/fonts").rglob(font):
            shutil.copy(found, SYSTEM.parent / "Fonts")


def _make_prefix() -> None:
    run("wine", "wineboot", "--init", environment=BARE)
    run("wine", "winecfg", "-v", "win10", environment=BARE)
    no_crash_dialog = (r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug", "/v", "Debugger")
    run("wine", "reg", "add", *no_crash_dialog, "/d", "", "/f", environment=BARE)
    run("wineserver", "--wait", environment=BARE)
    (SYSTEM / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", SYSTEM)  # NumPy needs Microsoft's own
    (PREFIX / "ready").touch()


def _make_stand_in(library: str, user: Path) -> None:
    """Every function that `user` imports from it returns zero."""
    listing = run("x86_64-w64-mingw32-objdump", "-p", user)
    imports = re.split(f"(?i)DLL Name: {library}", listing)[1].partition("\n\n")[0]
    names = re.findall(r"(?m)^\s*[0-9a-f]+\s+\d+\s+(\w+)", imports)
    source, code = FOLDER / "stand_in.s", FOLDER / "stand_in.o"
    labels = "".join(f".globl {name}\n{name}:\n" for name in names)
    source.write_text(f".text\n{labels}xor %eax,%eax\nret\n", "ascii")
    run("x86_64-w64-mingw32-as", source, "-o", code)
    (SYSTEM / library).unlink(missing_ok=True)
    run("x86_64-w64-mingw32-ld", "-shared", "--export-all-symbols", "-e", "0", code, "-o", SYSTEM / library)


def main(arguments: list[str]) -> int:
    prepare("--group", "dev", "--editable", ".")
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", *arguments],
        cwd=ROOT,
        env=os.environ | WITH_PYTHON,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,  # a file would be an invalid handle
        stderr=subprocess.STDOUT,
    ) as python:
        subprocess.run("cat", stdin=python.stdout, check=True)
    return python.returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
