"""Runs first in the Linux bundle, in place of PyInstaller's own hook for PySide6.

That one imports Qt, so a missing system library would end even `export` with a traceback.
"""

import os
import sys

os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/PySide6/Qt/plugins"
