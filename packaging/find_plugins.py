"""Runs first in the Linux bundle, in place of PyInstaller's own hook for PySide6.

That one imports Qt, so a missing system library would end even `export` with a traceback.
"""

import os
import sys

if "QT_PLUGIN_PATH" in os.environ:  # kept as PyInstaller keeps LD_LIBRARY_PATH, for app/desktop.py to restore
    os.environ["QT_PLUGIN_PATH_ORIG"] = os.environ["QT_PLUGIN_PATH"]
os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/PySide6/Qt/plugins"
