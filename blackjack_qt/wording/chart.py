"""The entries of a strategy chart, in letters and in words."""

from blackjack_qt.advice.rows import Entry
from blackjack_qt.wording.advice import move_letter
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr


def entry_letters(entry: Entry) -> str:
    if entry.otherwise is None:
        return move_letter(entry.move)
    return move_letter(entry.move) + move_letter(entry.otherwise).lower()


def entry_name(entry: Entry) -> str:
    if entry.otherwise is None:
        return move_name(entry.move)
    text = tr("{move}, otherwise {fallback}")
    return text.format(move=move_name(entry.move), fallback=move_name(entry.otherwise).lower())


def chart_title(table_name: str) -> str:
    return " · ".join([tr("Basic strategy"), table_name])
