"""Starts Qt, and gives a plain message in place of an abort when it cannot open a window."""

import os
import sys
from collections.abc import Callable
from typing import NoReturn

BUNDLE_VARIABLES = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH")
"""A bundle points these at its own libraries, and keeps the desktop's values under names ending in _ORIG."""
NO_WINDOW = (
    "Qt cannot open a window: there is no display, or a system library such as libxcb-cursor is missing. "
    "Run the game from a desktop, or use the commands in --help, which need no display"
)


def qt_arguments(needs_display: bool = True) -> list[str]:
    """Choose Qt's platform. On Windows Qt must make the mouse events from touch itself.

    Windows' own come only as the finger lifts, and turn a hold into a right click.
    """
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
        give_up(f"Qt could not be loaded: {error}")

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            give_up(NO_WINDOW if sys.platform == "linux" else message)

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
