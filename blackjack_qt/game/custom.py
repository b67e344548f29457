"""Custom tables: changing rules by the names of their settings, as typed or as stored."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from blackjack_qt.game.cuts import read_penetration
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, LIMITS, MAY_BE_NONE, Doubling, Rules, Splitting, out_of_range

DEFAULTS = asdict(CASINO)
SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def customise(rules: Rules, settings: Mapping[str, object]) -> Rules:
    """Return the rules with these settings changed, or raise RefusalError.

    >>> customise(CASINO, {"decks": "2", "peek": "no", "purse": "none"}).decks
    2
    """
    named = {name.strip().lower().replace("-", "_"): value for name, value in settings.items()}
    cut = named.pop("penetration", rules.penetration)
    changed = replace(rules, **{name: _read_setting(name, value) for name, value in named.items()})
    typed_cut = cut if isinstance(cut, str) else f"{cut}%"
    return replace(changed, penetration=read_penetration(typed_cut, changed.decks))


def check_sense(rules: Rules) -> None:
    """Refuse a setting that can never apply. It is harmless in play, but would mislead in an editor."""
    splits = rules.split is not Splitting.NONE
    if rules.double_after_split and not (splits and rules.double is not Doubling.NONE):
        raise RefusalError(Reason.DOUBLE_AFTER_SPLIT_NEEDS_BOTH)
    if (rules.hit_split_aces or rules.resplit_aces) and not splits:
        raise RefusalError(Reason.ACES_NEED_SPLIT)
    if rules.resplit_aces and rules.max_hands == LIMITS["max_hands"][0]:
        raise RefusalError(Reason.RESPLIT_NEEDS_HANDS)


def _read_setting(name: str, value: object) -> Any:  # noqa: ANN401 (each setting has its own type)
    text = str(value).strip().lower()
    if name not in DEFAULTS:
        raise RefusalError(Reason.UNKNOWN_SETTING, setting=name, choices=", ".join(DEFAULTS))
    if name in LIMITS:
        return _read_number(name, text)
    if isinstance(DEFAULTS[name], bool):
        return _choose(name, text, SWITCH_WORDS)
    return _choose(name, text, {choice.value: choice for choice in type(DEFAULTS[name])})


def _read_number(name: str, text: str) -> int | None:
    if name in MAY_BE_NONE and text == "none":
        return None
    number = read_whole_number(text)
    if number is None:
        raise out_of_range(name)
    return number


def _choose(name: str, text: str, choices: Mapping[str, object]) -> object:
    if text not in choices:
        raise RefusalError(Reason.SETTING_CHOICE, setting=name, choices=", ".join(choices))
    return choices[text]
