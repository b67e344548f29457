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
"""These are letters of the Arabic and Indic scripts, which spell some words with a joiner."""
# These look invisible to Python, but are part of a word or of an emoji. The last are newer than it is.
INNER_PARTS = re.compile(
    f"(?<={JOINING_LETTER})[\u200c\u200d](?={JOINING_LETTER})"
    f"|(?<={EMOJI})\ufe0f?\u200d(?={EMOJI})"
    "|(?<=\U0001f3f4)[\U000e0061-\U000e007a]+\U000e007f"
    "|\ufe0f(?=\u20e3)"
    "|[\U0001fa70-\U0001faff]"
)
APOSTROPHE = re.compile("[\u2018\u2019\u02bc\u2032\u00b4`\uff40]")
HYPHEN = re.compile("[\u2010-\u2013]")
SHOWN_LETTERS = 20


def read_names(line: str, rules: Rules, known: Sequence[str] = ()) -> tuple[str, ...]:
    """Read a line of names. One that looks like a known player's is given that player's spelling.

    >>> from blackjack_qt.game.rules import FRIENDS
    >>> read_names(" pobi , jason,", FRIENDS)
    ('pobi', 'jason')
    """
    parts = COMMA.split(line.strip())
    if len(parts) > 1 and not parts[-1]:
        parts.pop()
    names: list[str] = []
    for part in parts:
        spelling = known_spelling(read_name(part, rules), [*known, *names])
        names.append(read_name(spelling, rules))
    check_party(names, rules)
    return tuple(names)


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
    """Return the form that two spellings of one name have in common."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def known_spelling(name: str, known: Sequence[str]) -> str:
    """Return the known name that this one looks like. Two look-alikes who are both known stay apart.

    >>> known_spelling("O`Neil", ["O'Neil"]), known_spelling("O`Neil", ["O'Neil", "O`Neil"])
    ("O'Neil", 'O`Neil')
    """
    if name_key(name) in map(name_key, known):
        return name
    return next((each for each in known if _plain_form(each) == _plain_form(name)), name)


def _plain_form(name: str) -> str:
    """Drop what depends on the keyboard: letter case, letter width, and the kind of apostrophe or hyphen."""
    name = HYPHEN.sub("-", APOSTROPHE.sub("'", name))
    return name_key(unicodedata.normalize("NFKC", name))


def has_spaces(line: str) -> bool:
    """Say whether any name in a line has white space inside it."""
    return any(len(part.split()) > 1 for part in COMMA.split(line))


def has_invisible(text: str) -> bool:
    rest = INNER_PARTS.sub("", text)
    return not rest.isprintable() or bool(BLANKS.search(rest))


def printable(text: str) -> str:
    """Return refused text as a message can quote it: short, with a box for each invisible character."""
    shown = text[:SHOWN_LETTERS]
    if has_invisible(shown):
        shown = "".join("□" if has_invisible(letter) else letter for letter in shown)
    if len(text) > SHOWN_LETTERS:
        return shown + "…"
    return shown
