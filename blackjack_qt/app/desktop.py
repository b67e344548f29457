"""Starting Qt. Where it cannot open a window on Linux, and would abort, this says what to install."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libOpenGL.so.0": "libopengl0",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}
"""Debian's names, where they do not follow from the library's."""
BUNDLE_VARIABLES = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH")
"""A bundle points these at its own libraries, and keeps the desktop's values under names ending in _ORIG."""
NO_DISPLAY = (
    "there is no display to open the game on. Run it from a desktop, or install xvfb and use xvfb-run; "
    "the commands in --help need no display"
)


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return PACKAGES.get(library, f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}")


def advice_for(loader_error: str) -> str | None:
    missing = re.search(r"(lib[\w.+-]+\.so[.\d]*): cannot open shared object file", loader_error)
    if missing is None:
        return None
    package = debian_package(missing[1])
    return f"Qt needs the system library {missing[1]}. On Debian or Ubuntu: sudo apt install {package}"


def qt_arguments(needs_display: bool = True) -> list[str]:
    """Windows' own mouse events from touch come only as the finger lifts, and make a hold a right click."""
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        return [*sys.argv[:1], "-platform", "windows:nomousefromtouch"]
    if sys.platform != "win32" and not needs_display:  # on Windows, offscreen would have no fonts
        return [*sys.argv[:1], "-platform", "offscreen"]
    return sys.argv[:1]


def start_qt(give_up: Callable[[str], NoReturn], needs_display: bool = True) -> None:
    """Create the QApplication. Qt cannot raise from there, so `give_up` gets the reason and must exit."""
    # Qt would load the system's OpenSSL, which is too old for a Python that brings its own, such as conda's.
    import ssl  # noqa: F401

    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        give_up(advice_for(str(error)) or f"Qt could not be loaded: {error}")

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            give_up(_diagnose() if sys.platform == "linux" else message)

    if QApplication.instance() is None:
        usual = qInstallMessageHandler(listen)
        QApplication(qt_arguments(needs_display)).setApplicationName("blackjack-qt")
        qInstallMessageHandler(usual)
        if getattr(sys, "frozen", False):
            _restore_environment()


def _restore_environment() -> None:
    """Keep the bundle's libraries from the programs that the game starts, such as a PDF viewer.

    The loader and Qt have read the variables by now, and do not read them again.
    """
    for name in BUNDLE_VARIABLES:
        os.environ.pop(name, None)
        if original := os.environ.pop(f"{name}_ORIG", None):
            os.environ[name] = original


def _diagnose() -> str:
    import ctypes

    from PySide6.QtCore import QCoreApplication

    asked = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if not asked.startswith(("xcb", "wayland")):
        return f"Qt could not start the platform “{asked}”: unset QT_QPA_PLATFORM"
    if not (display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return NO_DISPLAY
    plugins = (Path(folder, "platforms", "libqxcb.so") for folder in QCoreApplication.libraryPaths())
    try:
        for plugin in filter(Path.exists, plugins):
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return advice_for(str(error)) or str(error)
    return (
        f"the display “{display}” does not answer. Run the game from a desktop, with Xwayland under Wayland"
    )
