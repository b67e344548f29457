"""The abbreviations that card counters write for a table's rules."""

from collections.abc import Iterator

from blackjack_qt.game.rules import LIMITS, BlackjackTakes, Dealer, Doubling, Rules, Splitting, SurrenderWhen

DEALER_SIGNS = {Dealer.STANDS_SOFT_17: "S17", Dealer.HITS_SOFT_17: "H17", Dealer.CHASES_TO_16: "C16"}
DOUBLING_SIGNS = {Doubling.NINE_TO_ELEVEN: "D9", Doubling.TEN_TO_ELEVEN: "D10", Doubling.NONE: "ND"}
SURRENDER_SIGNS = {SurrenderWhen.LATE: "LS", SurrenderWhen.EARLY: "ES", SurrenderWhen.EARLY_NOT_ACE: "ES10"}
FEWEST_HANDS, MOST_HANDS = LIMITS["max_hands"][0], LIMITS["max_hands"][-1]


def write_shorthand(rules: Rules) -> str:
    """Write a table as it can be typed, in any language."""
    return " ".join([*abbreviations(rules), rules.blackjack_pays, f"{rules.penetration}%"])


def abbreviations(rules: Rules) -> Iterator[str]:
    """Yield the abbreviations for a table's rules, in their usual order.

    >>> " ".join(abbreviations(Rules()))
    '6D S17 DAS LS'
    """
    yield f"{rules.decks}D"
    yield DEALER_SIGNS[rules.dealer]
    yield from _doubling(rules)
    yield SURRENDER_SIGNS[rules.surrender_when] if rules.surrender else "NS"
    yield from _splitting(rules)
    yield from _dealer_blackjack(rules)
    if not rules.insurance:
        yield "NI"
    yield from _party(rules)


def _doubling(rules: Rules) -> Iterator[str]:
    if rules.double is not Doubling.ANY:
        yield DOUBLING_SIGNS[rules.double]
    if rules.double is not Doubling.NONE and rules.split is not Splitting.NONE:
        yield "DAS" if rules.double_after_split else "NDAS"


def _splitting(rules: Rules) -> Iterator[str]:
    if rules.split is Splitting.NONE:
        yield "NSP"
        return
    if rules.max_hands < MOST_HANDS:
        yield f"SP{rules.max_hands}"
    if rules.split is Splitting.RANK:
        yield "SPR"
    yield from _split_aces(rules)


def _split_aces(rules: Rules) -> Iterator[str]:
    if rules.resplit_aces and rules.max_hands > FEWEST_HANDS:
        yield "RSA"
    if not rules.hit_split_aces:
        return
    yield "HSA"
    if rules.double is not Doubling.NONE and rules.double_after_split and not rules.double_split_aces:
        yield "NDSA"


def _dealer_blackjack(rules: Rules) -> Iterator[str]:
    if rules.checks:
        return
    yield "NP" if rules.hole_card else "ENHC"
    if rules.blackjack_takes is BlackjackTakes.ORIGINAL_BETS:
        yield "OBO"


def _party(rules: Rules) -> Iterator[str]:
    if rules.charlie:
        yield f"{rules.charlie}CC"
    if rules.side_bets:
        yield "SB"
