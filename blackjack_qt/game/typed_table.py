"""Reading a table from its shorthand."""

import re
from dataclasses import replace
from typing import Any

from blackjack_qt.game.cuts import CUT, read_penetration
from blackjack_qt.game.numbers import plain
from blackjack_qt.game.players import printable
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, LIMITS, BlackjackTakes, Doubling, Payout, Rules, Splitting
from blackjack_qt.game.shorthand import DEALER_SIGNS, DOUBLING_SIGNS, SURRENDER_SIGNS

Settings = dict[str, Any]
SIGNS: dict[str, Settings] = {
    **{f"{decks}D": {"decks": decks} for decks in LIMITS["decks"]},
    **{sign: {"dealer": dealer} for dealer, sign in DEALER_SIGNS.items()},
    **{sign: {"double": double} for double, sign in DOUBLING_SIGNS.items()},
    **{sign: {"surrender": True, "surrender_when": when} for when, sign in SURRENDER_SIGNS.items()},
    **{f"SP{hands}": {"max_hands": hands} for hands in LIMITS["max_hands"]},
    **{f"{cards}CC": {"charlie": cards} for cards in LIMITS["charlie"]},
    **{payout.value: {"blackjack_pays": payout} for payout in Payout},
    "3/2": {"blackjack_pays": Payout.THREE_TO_TWO},
    "6/5": {"blackjack_pays": Payout.SIX_TO_FIVE},
    "CSM": {"penetration": "0%"},
    "BJ": {},
    "PEN": {},
    "SD": {"decks": 1},
    "DD": {"decks": 2},
    "DA2": {"double": Doubling.ANY},
    "DOA": {"double": Doubling.ANY},
    "DAS": {"double_after_split": True},
    "NDAS": {"double_after_split": False},
    "NS": {"surrender": False},
    "NSP": {"split": Splitting.NONE},
    "SPR": {"split": Splitting.RANK},
    "RSA": {"resplit_aces": True},
    "NRSA": {"resplit_aces": False},
    "HSA": {"hit_split_aces": True},
    "NHSA": {"hit_split_aces": False},
    "NDSA": {"double_split_aces": False},
    "NP": {"peek": False},
    "ENHC": {"hole_card": False},
    "OBO": {"blackjack_takes": BlackjackTakes.ORIGINAL_BETS},
    "NI": {"insurance": False},
    "SB": {"side_bets": True},
}
WRITTEN_SETTINGS = {"penetration"}.union(*SIGNS.values())
EXAMPLE = "6D H17 DAS LS 3:2 75%"
# The screens end the shorthand with the edge, in the player's language. It follows from the rest.
EDGE = re.compile(r"(?:· ?[^\W\d][^·\d]*|(?:your |house )?edge\D*)\d+[.,]\d\d ?%$")
BETWEEN_SIGNS = re.compile(r"[ ;·|]|(?<!\d)[,/]|[,/](?!\d)|,(?![\d.]+[%/])|(?<=[a-z:]\d),|(?<=[a-z]\d\d)[,/]")


def looks_like_shorthand(typed: str) -> bool:
    return any(sign in SIGNS or _is_cut(sign) for sign in _signs(typed))


def read_shorthand(typed: str) -> Rules:
    """Read signs in any order. A rule that is left out is Casino's, but for surrender.

    >>> rules = read_shorthand("h17, 8D, 6.5/8")
    >>> rules.decks, rules.penetration, rules.surrender
    (8, 81.2, False)
    """
    signs = _signs(typed)
    _check_agreement(signs)
    settings = {name: value for sign in signs for name, value in _settings_of(sign).items()}
    _check_decks_are_clear(settings)
    decks, cut = settings.get("decks", CASINO.decks), settings.get("penetration", str(CASINO.penetration))
    settings["penetration"] = read_penetration(cut, decks)
    return replace(CASINO, **(_implied_by(settings) | settings))


def _signs(typed: str) -> list[str]:
    text = EDGE.sub("", plain(typed).rstrip("."))
    text = re.sub(r"(?<=\d)[ -]?decks?\b", "d", re.sub(r" (?=%|cards\b)", "", text))
    text = re.sub(r"(?<=\d) ?([:/]) ?(?=\d)", r"\1", text)
    return [sign.upper() for sign in BETWEEN_SIGNS.split(text) if sign]


def _is_cut(sign: str) -> bool:
    found = CUT.fullmatch(sign.lower())
    return bool(found and found["unit"])


def _settings_of(sign: str) -> Settings:
    if sign in SIGNS:
        return SIGNS[sign]
    if not _is_cut(sign):
        raise RefusalError(Reason.UNKNOWN_SIGN, sign=printable(sign), example=EXAMPLE)
    return {"penetration": sign}


def _check_agreement(signs: list[str]) -> None:
    said: dict[str, str] = {}
    mentions = [(sign, name) for sign in signs for name in _settings_of(sign)]
    for sign, name in mentions:
        _check_same(name, said.setdefault(name, sign), sign)


def _check_same(setting: str, first: str, second: str) -> None:
    if _settings_of(first)[setting] != _settings_of(second)[setting]:
        raise RefusalError(Reason.SIGNS_DISAGREE, first=first, second=second)


def _check_decks_are_clear(settings: Settings) -> None:
    """Refuse a lone 3/4, which could be three decks of four, or three quarters of Casino's six."""
    cut, _, whole = settings.get("penetration", "").partition("/")
    if whole and "decks" not in settings and int(whole) != CASINO.decks:
        raise RefusalError(Reason.CUT_NEEDS_DECKS, cut=f"{cut}/{whole}")


def _implied_by(settings: Settings) -> Settings:
    has_both = settings.get("double") is not Doubling.NONE and settings.get("split") is not Splitting.NONE
    return {"surrender": False, "double_after_split": has_both}
