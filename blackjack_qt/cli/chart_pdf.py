"""The `--pdf` option of the `chart` command."""

import argparse
import sys
from pathlib import Path

from blackjack_qt.advice.rows import Chart
from blackjack_qt.app.desktop import start_qt
from blackjack_qt.cli.output import FAILED, abort, print_error, refuse
from blackjack_qt.game.rules import TABLES, Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.export import export_file
from blackjack_qt.storage.settings import Language

STANDARD_OUTPUT = Path("-")


def save_pdf(options: argparse.Namespace, rules: Rules, chart: Chart) -> int:
    if options.pdf == STANDARD_OUTPUT:
        if options.json:
            refuse("--pdf - and --json both want standard output: give --pdf a file")
        sys.stdout.buffer.write(_draw(options, rules, chart))
        return 0
    try:
        path = options.pdf.expanduser()
    except RuntimeError:
        refuse(f"cannot write {options.pdf}: there is no such home folder")
    try:
        if export_file.is_protected(path, options.data_dir):
            refuse(f"--pdf names a database or a file of the saved games, {path}: choose another file")
        export_file.write_bytes(path, _draw(options, rules, chart))
    except BrokenPipeError:  # the reader has had enough, which is no failure
        return 0
    except OSError as error:
        print_error(f"cannot write {path}: {error.strerror}")
        return FAILED
    return 0


def _draw(options: argparse.Namespace, rules: Rules, chart: Chart) -> bytes:
    start_qt(abort, needs_display=False)
    from PySide6.QtCore import QObject  # only now is Qt known to load
    from PySide6.QtGui import QFontDatabase

    from blackjack_qt.views.learn.chart_pdf import chart_pdf
    from blackjack_qt.wording.language import Translation, tr
    from blackjack_qt.wording.tables import table_name

    if not QFontDatabase.families():
        print_error("a PDF needs a font. On Debian or Ubuntu: sudo apt install fonts-dejavu-core")
        sys.exit(FAILED)
    owner = QObject()
    translation = Translation(owner)
    translation.use(Language(options.language or Language.ENGLISH))
    typed = (options.table or "solo").strip()
    name = table_name(Table(0, typed.lower(), rules)) if typed.lower() in TABLES else typed
    if options.rule:
        name = tr("{table}, modified").format(table=name)
    pdf = chart_pdf(name, rules, chart)
    translation.remove()
    return pdf
