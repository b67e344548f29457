"""The one-folder bundle, for Windows and Linux. build.py runs this."""

import sys
from importlib import metadata
from pathlib import Path

sys.path.insert(0, SPECPATH)

from notices import write_notices
from pruning import dependencies, needed_binaries, needed_data, unwanted_modules
from tools import CONSOLE_NAME, COPYRIGHT, HERE, NAME, ROOT, TITLE, VERSION, VERSION_NUMBERS

RESOURCES = "blackjack_qt/resources"
US_ENGLISH, UNICODE = 0x0409, 1200


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{US_ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*s) for s in strings.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])])
    numbers = info.FixedFileInfo(filevers=VERSION_NUMBERS, prodvers=VERSION_NUMBERS)
    return {
        "icon": str(ROOT / "resources/icon.ico"),
        "manifest": str(HERE / "windows/manifest.xml"),
        "version": info.VSVersionInfo(numbers, [info.StringFileInfo([table]), languages]),
    }


def executable(name, console):
    details = windows_details(name) if sys.platform == "win32" else {}
    return EXE(modules, scripts, name=name, console=console, exclude_binaries=True, upx=False, **details)


sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "blackjack_qt").rglob("[!_]*.py"))
found = Analysis(
    [str(ROOT / "blackjack_qt/__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[
        *sorted(".".join(path.parts) for path in sources),  # pages are imported by name
        "secrets",  # numpy.random imports it from compiled code
    ],
    excludes=unwanted_modules(),
)
binaries = needed_binaries(found.binaries)
notices = Path(workpath, "licences")
libraries = [Path(source) for _, source, kind in binaries if kind == "BINARY"]
write_notices(notices, [*dependencies(), metadata.distribution("pyinstaller")], libraries)

scripts = found.scripts
if sys.platform == "linux":
    others = [script for script in scripts if script[0] != "pyi_rth_pyside6"]
    scripts = [("find_plugins", str(HERE / "find_plugins.py"), "PYSOURCE"), *others]

modules = PYZ(found.pure)
executables = [executable(NAME, console=False)]
if sys.platform == "win32":
    executables.append(executable(CONSOLE_NAME, console=True))
COLLECT(
    *executables,
    binaries,
    needed_data(found.datas, binaries),
    Tree(str(ROOT / "resources"), RESOURCES, excludes=["*.ts", "*.ico"]),
    Tree(str(notices), f"{RESOURCES}/licences"),
    name=NAME,
    upx=False,
)
