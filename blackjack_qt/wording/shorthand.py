"""A table's rules as card counters write them, with the plain words for each abbreviation."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_qt.advice.rows import Chart
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shorthand import DEALER_SIGNS, abbreviations
from blackjack_qt.wording.advice import ROUGHLY
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent
from blackjack_qt.wording.tables import dealer_rule, decks, payout_rule


class Term(NamedTuple):
    """An abbreviation, and what it means."""

    sign: str
    meaning: str


def shorthand(rules: Rules, chart: Chart | None = None) -> str:
    """Write rules as `6D H17 DAS LS RSA · 3:2 · 75 %`, and then the edge if there is a chart."""
    return " · ".join([" ".join(abbreviations(rules)), *(term.sign for term in _figures(rules, chart))])


def terms(rules: Rules, chart: Chart | None = None) -> list[Term]:
    """Return each part of the rules' shorthand in order, with its meaning."""
    meanings = _meanings(rules)
    return [*(Term(sign, meanings[sign]) for sign in abbreviations(rules)), *_figures(rules, chart)]


def penetration(dealt: float) -> str:
    return percent(dealt / 100, 1 if dealt % 1 else 0)


def _meanings(rules: Rules) -> dict[str, str]:
    return {
        f"{rules.decks}D": decks(rules),
        DEALER_SIGNS[rules.dealer]: dealer_rule(rules.dealer),
        "ND": tr("No doubling"),
        "D9": tr("Double on 9, 10 or 11 only"),
        "D10": tr("Double on 10 or 11 only"),
        "DAS": tr("Double after a split"),
        "NDAS": tr("No double after a split"),
        "NS": tr("No surrender"),
        "LS": tr("Late surrender: not against a blackjack"),
        "ES": tr("Early surrender: even against a blackjack"),
        "ES10": tr("Early surrender, but none against an ace"),
        "NSP": tr("No splitting"),
        f"SP{rules.max_hands}": tr("Split to {count} hands at most").format(count=rules.max_hands),
        "SPR": tr("Split the same rank only: K-K, not K-Q"),
        "RSA": tr("Aces may be split again"),
        "HSA": tr("Split aces may be hit"),
        "NDSA": tr("Split aces may not be doubled"),
        "NP": tr("No peek: the dealer does not check for blackjack"),
        "ENHC": tr("No hole card: the dealer's second card comes last"),
        "OBO": tr("A dealer blackjack takes original bets only"),
        "NI": tr("No insurance"),
        f"{rules.charlie}CC": tr("Charlie: {count} cards without busting win").format(count=rules.charlie),
        "SB": tr("Side bets: Perfect Pairs and 21+3"),
    }


def _figures(rules: Rules, chart: Chart | None) -> Iterator[Term]:
    yield Term(rules.blackjack_pays.value, payout_rule(rules))
    dealt = penetration(rules.penetration)
    if rules.penetration:
        yield Term(dealt, tr("Penetration: the share dealt before a shuffle"))
    else:
        yield Term(dealt, tr("Penetration: a shuffle before every round"))
    if chart:
        yield edge_term(chart)


def edge_term(chart: Chart) -> Term:
    share = percent(abs(chart.player_edge), 2)
    sign = tr("house edge {share}") if chart.player_edge < 0 else tr("your edge {share}")
    meaning = tr("The average share of each bet, with the best play")
    return Term(sign.format(share=ROUGHLY + share if chart.estimated else share), meaning)
