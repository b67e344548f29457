"""The CSV that a spreadsheet expects here. It follows the system's region, not the game's language."""

import ctypes
import sys

from PySide6.QtCore import QLocale

from blackjack_qt.storage.export.export import CsvFormat

LOCALE_SLIST = 0x0C
LONGEST_SEPARATOR = 4


def regional_format() -> CsvFormat:
    return csv_format(QLocale.system().decimalPoint(), _list_separator())


def csv_format(decimal_sign: str, list_separator: str) -> CsvFormat:
    """
    >>> csv_format(",", "")
    CsvFormat(separator=';', decimal_sign=',')
    """
    decimal_sign = "," if decimal_sign == "," else "."  # the digits are always Latin
    if len(list_separator) != 1 or list_separator == decimal_sign:
        list_separator = ";" if decimal_sign == "," else ","
    return CsvFormat(list_separator, decimal_sign)


def _list_separator() -> str:
    """Only Windows has this setting, and Qt does not read it."""
    separator = ctypes.create_unicode_buffer(LONGEST_SEPARATOR)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetLocaleInfoEx(None, LOCALE_SLIST, separator, len(separator))
    return separator.value
