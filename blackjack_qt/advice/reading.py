"""Positions as people type them, and as JSON."""

import json
from collections.abc import Callable
from contextlib import suppress

from blackjack_qt.advice.position import Position, card_of, checked, position_after
from blackjack_qt.advice.typed_cards import read_typed_cards
from blackjack_qt.game.cards import VALUES, Card
from blackjack_qt.game.custom import customise
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import LIMITS, Rules
from blackjack_qt.game.shoe import full_counts

MOST_UNSEEN = sum(full_counts(LIMITS["decks"][-1]))
WANTED_CARDS = {
    "hand": "a list of cards: values from 1 (an ace) to 10, or names such as K",
    "up": "one card: a value from 1 (an ace) to 10, or a name such as K",
}


def read_position(line: str, rules_of: Callable[[str | None], Rules]) -> Position:
    """Read a line of JSON. `rules_of` gives a table's rules by name, or the default for None."""
    try:
        fields = json.loads(line, parse_float=_read_float)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise RefusalError(Reason.NOT_A_POSITION)
    table, changes = fields.get("table"), fields.get("rules")
    _require(table is None or isinstance(table, str), "table", "a table's name")
    _require(changes is None or isinstance(changes, dict), "rules", "an object of settings")
    rules = customise(rules_of(table), changes or {})
    _require(isinstance(fields.get("hand"), list), "hand", WANTED_CARDS["hand"])
    hand = Hand(0, 0, tuple(_read_card(card, "hand") for card in fields["hand"]))
    up, unseen = _read_card(fields.get("up"), "up"), fields.get("unseen")
    if unseen is None:
        return position_after(rules, hand, up, ())
    counted = _are_numbers(unseen, range(MOST_UNSEEN + 1)) and len(unseen) == len(VALUES)
    _require(counted, "unseen", f"ten counts from 0 to {MOST_UNSEEN}, for A, 2 … 10")
    return checked(Position(rules, hand, up.value, tuple(unseen)))


def _read_float(text: str) -> int | float:
    """Read `10.0` as 10, since JSON has only one kind of number."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read_card(value: object, field: str) -> Card:
    if type(value) is int and value in VALUES:
        return card_of(value)
    with suppress(RefusalError):
        if isinstance(value, str) and len(cards := read_typed_cards(value)) == 1:
            return cards[0]
    raise RefusalError(Reason.BAD_FIELD, field=field, wanted=WANTED_CARDS[field])


def _are_numbers(values: object, allowed: range) -> bool:
    return isinstance(values, list) and all(type(value) is int and value in allowed for value in values)


def _require(holds: bool, field: str, wanted: str) -> None:
    if not holds:
        raise RefusalError(Reason.BAD_FIELD, field=field, wanted=wanted)
