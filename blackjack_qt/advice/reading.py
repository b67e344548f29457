"""Positions as people type them, and as JSON."""

import json
from collections.abc import Callable

from blackjack_qt.advice.position import Position, card_of, checked, hand_of, position_after
from blackjack_qt.advice.typed_cards import AS_EMOJI, RANK_WORDS, SUIT_SIGNS, read_typed_cards
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.custom import customise
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import LIMITS, Rules
from blackjack_qt.game.shoe import full_counts

MOST_UNSEEN = sum(full_counts(LIMITS["decks"][-1]))


__all__ = ["AS_EMOJI", "RANK_WORDS", "SUIT_SIGNS", "read_position", "read_typed_cards"]


def read_position(line: str, rules_of: Callable[[str | None], Rules]) -> Position:
    """`rules_of` gives a table's rules by its name, and the default ones for None."""
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise RefusalError(Reason.NOT_A_POSITION)
    table, changes = fields.get("table"), fields.get("rules")
    _require(table is None or isinstance(table, str), "table", "a table's name")
    _require(changes is None or isinstance(changes, dict), "rules", "an object of settings")
    rules = customise(rules_of(table), changes or {})
    hand, up, unseen = fields.get("hand"), fields.get("up"), fields.get("unseen")
    _require(_are_numbers(hand, VALUES), "hand", "a list of card values from 1 (an ace) to 10")
    _require(_are_numbers([up], VALUES), "up", "a card value from 1 (an ace) to 10")
    assert isinstance(hand, list)
    assert isinstance(up, int)
    if unseen is None:
        return position_after(rules, hand_of(hand), card_of(up), ())
    counted = _are_numbers(unseen, range(MOST_UNSEEN + 1)) and len(unseen) == len(VALUES)
    _require(counted, "unseen", f"ten counts from 0 to {MOST_UNSEEN}, for A, 2 … 10")
    return checked(Position(rules, hand_of(hand), up, tuple(unseen)))


def _are_numbers(values: object, allowed: range) -> bool:
    return isinstance(values, list) and all(type(value) is int and value in allowed for value in values)


def _require(holds: bool, field: str, wanted: str) -> None:
    if not holds:
        raise RefusalError(Reason.BAD_FIELD, field=field, wanted=wanted)
