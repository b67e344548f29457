"""The `--pdf` option of the `chart` command."""

import argparse
import sys
from pathlib import Path

from blackjack_qt.advice.rows import Chart
from blackjack_qt.app.desktop import start_qt
from blackjack_qt.cli.output import STANDARD_OUTPUT, abort, fail, refuse, write_file
from blackjack_qt.game.rules import TABLES, Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.export import export_file
from blackjack_qt.storage.settings import Language


def save_pdf(options: argparse.Namespace, rules: Rules, chart: Chart) -> None:
    def write(path: Path) -> None:
        export_file.write_bytes(path, _draw(options, rules, chart))

    if options.pdf != STANDARD_OUTPUT:
        write_file("--pdf", options.pdf, options.data_dir, write)
    elif options.json:
        refuse("--pdf - and --json both want standard output: give --pdf a file")
    else:
        sys.stdout.buffer.write(_draw(options, rules, chart))


def _draw(options: argparse.Namespace, rules: Rules, chart: Chart) -> bytes:
    start_qt(abort, needs_display=False)
    from PySide6.QtCore import QObject  # only now is Qt known to load
    from PySide6.QtGui import QFontDatabase

    from blackjack_qt.views.learn.chart_pdf import chart_pdf
    from blackjack_qt.wording.language import Translation, tr
    from blackjack_qt.wording.tables import table_name

    if not QFontDatabase.families():
        fail("a PDF needs a font. On Debian or Ubuntu: sudo apt install fonts-dejavu-core")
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
