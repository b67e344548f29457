"""Players' names, typed as one comma-separated line."""

import re
import unicodedata
from collections.abc import Sequence

from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules

READY_MADE_NAMES = ("Alex", "Sam", "Ana", "Max", "Zoé", "Luc", "Kim", "Noor", "민지", "지훈", "Léa", "Omar")
COMMA = re.compile("[,，、]")
OTHER_SEPARATOR = re.compile(r"[\s,，、;；/／]")
# Unicode files these under letters, marks and symbols, yet they draw nothing.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\uffa0\U000e0100-\U000e01ef]"
    "|(?<![\u2000-\u2bff\U0001f000-\U0001ffff])[\ufe00-\ufe0f]"  # after an emoji, these choose its colours
)
EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]"
JOINING_LETTER = "[\u0620-\u06dc\u06df-\u06ff\u0750-\u077f\u0900-\u0dff]"
"""Of the Arabic and Indic scripts, which spell some words with a joiner."""
# These look invisible to Python, but are part of a word or of an emoji. The last are newer than it is.
INNER_PARTS = re.compile(
    f"(?<={JOINING_LETTER})[\u200c\u200d](?={JOINING_LETTER})"
    f"|(?<={EMOJI})\ufe0f?\u200d(?={EMOJI})"
    "|(?<=\U0001f3f4)[\U000e0061-\U000e007a]+\U000e007f"
    "|\ufe0f(?=\u20e3)"
    "|[\U0001fa70-\U0001faff]"
)
SHOWN_LETTERS = 20


def read_names(line: str, rules: Rules) -> tuple[str, ...]:
    """
    >>> from blackjack_qt.game.rules import FRIENDS
    >>> read_names(" pobi , jason,", FRIENDS)
    ('pobi', 'jason')
    """
    parts = COMMA.split(line.strip())
    if len(parts) > 1 and not parts[-1]:
        parts.pop()
    names = tuple(read_name(part, rules) for part in parts)
    check_party(names, rules)
    return names


def read_name(typed: str, rules: Rules) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if not name:
        raise RefusalError(Reason.NAME_EMPTY, most=rules.longest_name)
    if OTHER_SEPARATOR.search(name):
        raise RefusalError(Reason.NAME_SEPARATOR, name=printable(name))
    if has_invisible(name):
        raise RefusalError(Reason.NAME_INVISIBLE, name=printable(name))
    if len(name) > rules.longest_name:
        raise RefusalError(Reason.NAME_TOO_LONG, name=printable(name), most=rules.longest_name)
    return name


def check_party(names: Sequence[str], rules: Rules) -> None:
    if len(names) > rules.seats == 1:
        raise RefusalError(Reason.ONE_SEAT, name=names[1], most=1)
    if len(names) > rules.seats:
        raise RefusalError(Reason.TOO_MANY_PLAYERS, name=names[rules.seats], most=rules.seats)
    keys = [name_key(name) for name in names]
    repeated = [name for place, name in enumerate(names) if keys[place] in keys[:place]]
    if repeated:
        raise RefusalError(Reason.NAME_TWICE, name=repeated[0])


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def has_invisible(text: str) -> bool:
    rest = INNER_PARTS.sub("", text)
    return not rest.isprintable() or bool(BLANKS.search(rest))


def printable(text: str) -> str:
    """Refused text as a message can quote it: short, and with a box for each invisible character."""
    shown = text[:SHOWN_LETTERS]
    if has_invisible(shown):
        shown = "".join("□" if has_invisible(letter) else letter for letter in shown)
    if len(text) > SHOWN_LETTERS:
        return shown + "…"
    return shown
