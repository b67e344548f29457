"""Why a card or a shoe could not be had. The layers above put these reasons into words."""

from enum import StrEnum, auto


class DealingErrorKind(StrEnum):
    UNREACHABLE = auto()
    TIMEOUT = auto()
    DROPPED = auto()
    TLS = auto()
    REDIRECT = auto()
    HTTP_STATUS = auto()
    TOO_LARGE = auto()
    NOT_UNDERSTOOD = auto()
    IMPOSSIBLE_CARD = auto()
    WRONG_DECKS = auto()
    SHOE_EMPTY = auto()
    SHOE_UNKNOWN = auto()
    SERVER_FULL = auto()
    BUILT_IN_FAILED = auto()
    CLOSED = auto()
    INTERNAL = auto()
    """This is a bug in the game, and is logged."""


class DealingError(Exception):
    """A failed request. `detail` is a status, a number of decks or a system reason, never a server's text."""

    def __init__(self, kind: DealingErrorKind, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}" if self.detail else self.kind.value
