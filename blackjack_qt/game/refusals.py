"""Why something that a player asked for is refused. `wording` puts it into words."""

from enum import Enum, auto


class Reason(Enum):
    """The cause of a refusal."""

    NAME_SEPARATOR = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_INVISIBLE = auto()
    NAME_TWICE = auto()
    NAME_TAKEN = auto()
    TOO_MANY_PLAYERS = auto()
    ONE_SEAT = auto()
    TOO_MANY_COMPUTERS = auto()
    TOO_MANY_SPOTS = auto()
    AMOUNT_RANGE = auto()
    NOBODY_PLAYS = auto()
    BET_RANGE = auto()
    BET_BEYOND_PURSE = auto()
    BET_COUNT = auto()
    NO_SIDE_BETS = auto()
    NOT_A_SIDE_BET = auto()
    SIDE_BET_RANGE = auto()
    SIDE_BETS_BEYOND_PURSE = auto()
    AMBIGUOUS_BETS = auto()
    UNKNOWN_TABLE = auto()
    TABLE_NAME = auto()
    TABLE_NAME_TAKEN = auto()
    UNKNOWN_SIGN = auto()
    SIGNS_DISAGREE = auto()
    NOT_A_CUT = auto()
    CUT_NEEDS_DECKS = auto()
    UNKNOWN_SETTING = auto()
    SETTING_CHOICE = auto()
    SETTING_RANGE = auto()
    SETTING_RANGE_OR_NONE = auto()
    MINIMUM_ABOVE_MAXIMUM = auto()
    PURSE_BELOW_MINIMUM = auto()
    RESPLIT_NEEDS_HANDS = auto()
    DOUBLE_AFTER_SPLIT_NEEDS_BOTH = auto()
    ACES_NEED_SPLIT = auto()
    ROUND_UNFINISHED = auto()
    MATCH_OVER = auto()
    PRACTICE_NIGHT = auto()
    VENUE_LOCKED = auto()
    VENUE_SEATS = auto()
    NOT_A_CARD = auto()
    AMBIGUOUS_CARDS = auto()
    ONE_CARD_OR_TOTAL = auto()
    CARDS_OR_TOTAL = auto()
    TOTAL_NOT_CHARTED = auto()
    ONE_UP_CARD = auto()
    TOO_MANY_CARDS = auto()
    HAND_TOO_SHORT = auto()
    HAND_BUST = auto()
    HAND_BLACKJACK = auto()
    HAND_STANDS = auto()
    HAND_CHARLIE = auto()
    NOTHING_UNSEEN = auto()
    CERTAIN_BLACKJACK = auto()
    NOT_A_POSITION = auto()
    BAD_FIELD = auto()


class RefusalError(ValueError):
    """A reason, and the facts that its message needs."""

    def __init__(self, reason: Reason, **facts: str | int) -> None:
        super().__init__(reason.name, facts)
        self.reason = reason
        self.facts = facts
