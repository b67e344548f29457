"""A table's rules as card counters write them, with the plain words for each abbreviation."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_qt.advice.rows import Chart
from blackjack_qt.game.rules import LIMITS, BlackjackTakes, Dealer, Doubling, Rules, Splitting, SurrenderWhen
from blackjack_qt.viewmodels.wording.advice import ROUGHLY, edge
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import percent
from blackjack_qt.viewmodels.wording.tables import dealer_rule, decks, payout_rule

DEALER_SIGNS = {Dealer.STANDS_SOFT_17: "S17", Dealer.HITS_SOFT_17: "H17", Dealer.CHASES_TO_16: "C16"}
FEWEST_HANDS, MOST_HANDS = LIMITS["max_hands"][0], LIMITS["max_hands"][-1]


class Term(NamedTuple):
    """An abbreviation, and what it means."""

    sign: str
    meaning: str


def shorthand(rules: Rules, chart: Chart | None = None) -> str:
    """Such as `6D H17 DAS LS RSA · 3:2 · 75 % · edge 0.46 %`. The edge is the chart's, if there is one."""
    abbreviations = " ".join(term.sign for term in _abbreviations(rules))
    return " · ".join([abbreviations, *(term.sign for term in _figures(rules, chart))])


def terms(rules: Rules, chart: Chart | None = None) -> list[Term]:
    """Each part of the shorthand, in its order."""
    return [*_abbreviations(rules), *_figures(rules, chart)]


def _abbreviations(rules: Rules) -> Iterator[Term]:
    yield Term(f"{rules.decks}D", decks(rules))
    yield Term(DEALER_SIGNS[rules.dealer], dealer_rule(rules.dealer))
    yield from _doubling(rules)
    yield _surrender(rules)
    yield from _splitting(rules)
    yield from _dealer_blackjack(rules)
    if not rules.insurance:
        yield Term("NI", tr("No insurance"))


def _doubling(rules: Rules) -> Iterator[Term]:
    if rules.double is Doubling.NONE:
        yield Term("ND", tr("No doubling"))
        return
    if rules.double is Doubling.NINE_TO_ELEVEN:
        yield Term("D9", tr("Double on 9, 10 or 11 only"))
    if rules.double is Doubling.TEN_TO_ELEVEN:
        yield Term("D10", tr("Double on 10 or 11 only"))
    if rules.split is Splitting.NONE:
        return
    if rules.double_after_split:
        yield Term("DAS", tr("Double after a split"))
    else:
        yield Term("NDAS", tr("No double after a split"))


def _surrender(rules: Rules) -> Term:
    if not rules.surrender:
        return Term("NS", tr("No surrender"))
    return {
        SurrenderWhen.LATE: Term("LS", tr("Late surrender: not against a blackjack")),
        SurrenderWhen.EARLY: Term("ES", tr("Early surrender: even against a blackjack")),
        SurrenderWhen.EARLY_NOT_ACE: Term("ES10", tr("Early surrender, but none against an ace")),
    }[rules.surrender_when]


def _splitting(rules: Rules) -> Iterator[Term]:
    if rules.split is Splitting.NONE:
        yield Term("NSP", tr("No splitting"))
        return
    if rules.max_hands < MOST_HANDS:
        yield Term(f"SP{rules.max_hands}", tr("Split to {count} hands at most").format(count=rules.max_hands))
    if rules.split is Splitting.RANK:
        yield Term("SPR", tr("Split the same rank only: K-K, not K-Q"))
    if rules.resplit_aces and rules.max_hands > FEWEST_HANDS:
        yield Term("RSA", tr("Aces may be split again"))
    if rules.hit_split_aces:
        yield Term("HSA", tr("Split aces may be hit"))
        if rules.double is not Doubling.NONE and rules.double_after_split and not rules.double_split_aces:
            yield Term("NDSA", tr("Split aces may not be doubled"))


def _dealer_blackjack(rules: Rules) -> Iterator[Term]:
    if rules.checks:
        return
    if rules.hole_card:
        yield Term("NP", tr("No peek: the dealer does not check for blackjack"))
    else:
        yield Term("ENHC", tr("No hole card: the dealer's second card comes last"))
    if rules.blackjack_takes is BlackjackTakes.ORIGINAL_BETS:
        yield Term("OBO", tr("A dealer blackjack takes original bets only"))


def _figures(rules: Rules, chart: Chart | None) -> Iterator[Term]:
    yield Term(rules.blackjack_pays.value, payout_rule(rules))
    dealt = percent(rules.penetration / 100, 0)
    if rules.penetration:
        yield Term(dealt, tr("Penetration: the share dealt before a shuffle"))
    else:
        yield Term(dealt, tr("Penetration: a shuffle before every round"))
    if chart:
        yield edge_term(chart)


def edge_term(chart: Chart) -> Term:
    share = percent(abs(chart.player_edge), 2)
    sign = tr("edge {share}") if chart.player_edge < 0 else tr("your edge {share}")
    meaning = tr("{edge} of each bet, with the best play").format(edge=edge(chart))
    return Term(sign.format(share=ROUGHLY + share if chart.estimated else share), meaning)
