"""Builds what players install, checks it, and has it play a round. See docs/building.md."""

import argparse
import os
import platform
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import wine
from contents import check_bundle, check_installer
from tools import (
    CONSOLE_NAME,
    CONSTRAINTS,
    COPYRIGHT,
    HERE,
    NAME,
    PYTHON_VERSION,
    ROOT,
    TITLE,
    VERSION,
    VERSION_NUMBERS,
    WORK,
    BuildError,
    install_requirements,
    run,
    uv,
)

WINDOWS = sys.platform == "win32"
OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": ""}
SELF_TEST_SECONDS = 180


def build_linux(output: Path) -> list[Path]:
    bundle = _freeze_here("linux")
    shutil.copytree(HERE / "linux", bundle, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources/icon.svg", bundle / f"{NAME}.svg")
    archive = output / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(bundle, NAME, filter=_ownerless)
    with _scratch() as folder:
        run("tar", "--extract", "--file", archive, folder=folder)
        _self_test(folder / NAME / NAME)
    return [archive]


def build_windows(output: Path) -> list[Path]:
    # NSIS for Windows comes with 32-bit installer code only.
    installer, portable = _pack_for_windows(_freeze_here("windows"), output, "x86-unicode")
    with _scratch() as folder:
        shutil.unpack_archive(portable, folder)
        for name in (NAME, CONSOLE_NAME):
            _self_test(folder / NAME / f"{name}.exe")
    return [installer, portable]


def build_through_wine(output: Path) -> list[Path]:
    wine.prepare()
    bundle = _freeze(wine.FOLDER, wine.WITH_PYTHON, "wine", wine.PYTHON / "python.exe")
    installer, portable = _pack_for_windows(bundle, output, "amd64-unicode")  # this Wine has no 32-bit half
    with _scratch() as folder:
        shutil.unpack_archive(portable, folder)
        _self_test("wine", folder / NAME / f"{CONSOLE_NAME}.exe", environment=wine.BARE)
    with _scratch() as folder:
        place = wine.windows_path(folder)
        run("wine", installer, "/S", f"/D={place}", environment=wine.BARE)
        try:
            _self_test("wine", folder / f"{NAME}.exe", environment=wine.BARE)
        finally:
            run("wine", folder / "uninstall.exe", "/S", f"_?={place}", environment=wine.BARE)
    return [installer, portable]


def build_wheel(output: Path) -> list[Path]:
    """The git URL installs the last commit, whatever has been edited since."""
    uv("build", "--wheel", "--build-constraints", CONSTRAINTS.relative_to(ROOT), "--out-dir", output)
    wheel = output / f"blackjack_qt-{VERSION}-py3-none-any.whl"
    for source in (wheel, f"git+{ROOT.as_uri()}") if (ROOT / ".git").exists() else (wheel,):
        with _scratch() as folder:
            python = _new_environment(folder)
            uv("pip", "install", "--python", python, "--constraints", CONSTRAINTS.relative_to(ROOT), source)
            _self_test(python.with_stem(NAME))
    return [wheel]


def _new_environment(folder: Path) -> Path:
    uv("venv", "--clear", "--no-project", "--python", PYTHON_VERSION, folder)
    return folder / ("Scripts/python.exe" if WINDOWS else "bin/python")


def _freeze_here(system: str) -> Path:
    python = _new_environment(WORK / system / "venv")
    install_requirements("--python", python)
    return _freeze(WORK / system, {}, python)


def _freeze(folder: Path, environment: Mapping[str, str], *python: str | Path) -> Path:
    places = ("--workpath", folder / "pyinstaller", "--distpath", folder)
    spec = HERE / f"{NAME}.spec"
    run(*python, "-m", "PyInstaller", "--noconfirm", "--clean", *places, spec, environment=environment)
    check_bundle(folder / NAME)
    return folder / NAME


def _pack_for_windows(bundle: Path, output: Path, target: str) -> tuple[Path, Path]:
    stem = output / f"{NAME}-{VERSION}-windows"
    installer = Path(f"{stem}-setup.exe")
    names = {
        "CONSOLE_NAME": CONSOLE_NAME,
        "COPYRIGHT": COPYRIGHT,
        "FILES": bundle / "*",
        "ICON": ROOT / "resources/icon.ico",
        "NAME": NAME,
        "OUTPUT": installer,
        "TARGET": target,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
    }
    definitions = (f"-D{name}={value}" for name, value in names.items())
    with ThreadPoolExecutor() as pool:
        portable = pool.submit(shutil.make_archive, f"{stem}-portable", "zip", bundle.parent, NAME)
        run(_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows/installer.nsi")
    check_installer(installer)
    return installer, Path(portable.result())


def _makensis() -> str:
    """Its Windows installer leaves it off the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis", path=usual) or "makensis"


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        yield Path(name)


def _self_test(*program: str | Path, environment: Mapping[str, str] = OFFSCREEN) -> None:
    with _scratch() as elsewhere:
        run(*program, "--self-test", environment=environment, folder=elsewhere, seconds=SELF_TEST_SECONDS)
    print(f"{Path(program[-1]).name} passed its self-test", flush=True)


def main() -> None:
    builders = {"windows": build_windows} if WINDOWS else {"linux": build_linux, "wine": build_through_wine}
    builders["wheel"] = build_wheel
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=builders)
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    for target in options.targets:
        print(f"Building: {target}", flush=True)
        with _scratch() as draft:  # so that what fails a check never reaches the output folder
            for built in builders[target](draft):
                kept = Path(shutil.move(built, options.output / built.name))
                print(f"{kept}: {kept.stat().st_size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(f"The build failed: {error}")
