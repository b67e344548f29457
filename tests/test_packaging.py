"""The checks that stop a build, and the menu entry of the Linux bundle."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from contents import LARGEST_INSTALLER, check_bundle, check_installer
from notices import write_notices
from tools import HERE, ROOT, BuildError

LAWFUL = (
    "blackjack-qt.exe",
    "PySide6/Qt6Core.dll",
    "PySide6/QtWidgets.pyd",
    "PySide6/QtSvg.abi3.so",
    "PySide6/Qt/lib/libQt6Gui.so.6",
    "PySide6/Qt/lib/libicuuc.so.73",
    "PySide6/Qt/plugins/platforms/libqxcb.so",
    "PySide6/plugins/platforms/qwindows.dll",
)
PROGRAM_HEADER = b"MZ".ljust(64, b"\0")


def put(path, content=PROGRAM_HEADER):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


@pytest.fixture
def bundle(tmp_path):
    for name in LAWFUL:
        put(tmp_path / name)
    check_bundle(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("PySide6/Qt6Charts.dll", "GPL"),
        ("PySide6/QtGraphs.pyd", "GPL"),
        ("PySide6/QtDataVisualization.abi3.so", "GPL"),
        ("PySide6/Qt/lib/libQt6VirtualKeyboard.so.6", "GPL"),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", "unused"),
        ("PySide6/plugins/multimedia/ffmpegmediaplugin.dll", "unused"),
        ("PySide6/plugins/imageformats/qjpeg.dll", "unused"),
        ("icuuc.dll", "Wine"),
        ("PySide6/MSCMS.DLL", "Wine"),
    ],
)
def test_a_stowaway_is_named(bundle, name, fault):
    put(bundle / name)
    with pytest.raises(BuildError, match=f"^{name}: .*{fault}"):
        check_bundle(bundle)


@pytest.mark.parametrize("mark", [b"Wine builtin DLL", b"Wine placeholder DLL"])
def test_a_library_of_wine_is_known_under_any_name(bundle, mark):
    put(bundle / "vcruntime140.dll", PROGRAM_HEADER + mark)
    with pytest.raises(BuildError, match="Wine"):
        check_bundle(bundle)


def test_the_installer_may_weigh_40_mb_and_no_more(tmp_path):
    installer = tmp_path / "setup.exe"
    installer.touch()
    os.truncate(installer, LARGEST_INSTALLER)
    check_installer(installer)
    os.truncate(installer, LARGEST_INSTALLER + 1)
    with pytest.raises(BuildError, match="limit of 40,000,000"):
        check_installer(installer)


def test_a_library_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="no licence for libmystery"):
        write_notices(tmp_path / "licences", [], [tmp_path / "libmystery.so"])


@pytest.mark.skipif(sys.platform != "linux", reason="a shell script")
def test_the_menu_entry_points_at_the_unpacked_folder(tmp_path):
    folder = shutil.copytree(HERE / "linux", tmp_path / "100% $port")
    put(folder / "blackjack-qt.svg")
    share = tmp_path / "share"
    environment = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run([folder / "add-to-menu"], env=environment, check=True)
    entry = (share / "applications/blackjack-qt.desktop").read_text("utf-8")
    assert rf'Exec="{tmp_path}/100%% \\$port/blackjack-qt"' in entry.splitlines()
    subprocess.run([folder / "add-to-menu", "--remove"], env=environment, check=True)
    assert not list(share.rglob("blackjack-qt.*"))


def test_the_readme_has_two_commands_for_any_shell_and_ci_runs_the_second():
    play, test = re.findall(r"```sh\n(.*)\n```", (ROOT / "README.md").read_text("utf-8"))
    assert "&&" not in play + test  # Windows PowerShell 5.1 lacks it
    assert "--no-dev" in play
    assert test.split("; ")[-1] in (ROOT / ".ci/run").read_text("utf-8")
