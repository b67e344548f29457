"""Advice, charts and edges, in words."""

from decimal import Decimal

from blackjack_qt.advice.position import BLACKJACK, BUST, Advice, Position, Question
from blackjack_qt.advice.rows import Cell, Chart, Entry, Section, Values, best_of
from blackjack_qt.game.money import TENTHS
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Dealer, Rules
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.training.grading import SAMPLE_BET
from blackjack_qt.wording.game import move_name, outcome_name, value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line, Tone, fixed, percent, rounded, tone_of

ROUGHLY = "≈\u00a0"
MOST_PLACES = 4
TWO_HANDS = 2


def in_chips(value: float, bet: int, signed: bool = False) -> str:
    return fixed(value * bet / TENTHS, _places(bet), signed)


def told_apart(first: float, second: float, bet: int) -> tuple[Decimal, Decimal]:
    """Write two values in chips, with more decimals than usual if that is what tells them apart."""
    for places in range(_places(bet), MOST_PLACES + 1):
        one, other = (rounded(value * bet / TENTHS, places) for value in (first, second))
        if one != other:
            break
    return one, other


def exactly(amount: Decimal) -> str:
    return fixed(amount, -int(amount.as_tuple().exponent))


def _places(bet: int) -> int:
    return 2 if bet < 10 * TENTHS else 1 if bet < 1000 * TENTHS else 0


def worth(advice: Advice, move: Move, bet: int) -> str:
    amount = in_chips(advice.values[move], bet, signed=True)
    return ROUGHLY + amount if move in advice.estimates else amount


def rough_moves(rules: Rules) -> frozenset[Move]:
    """Return the moves whose values on a chart are estimates."""
    if rules.max_hands > TWO_HANDS or rules.dealer is Dealer.CHASES_TO_16:
        return frozenset([Move.SPLIT])
    return frozenset()


def value_lines(values: Values, estimates: frozenset[Move] = frozenset()) -> list[Line]:
    """Return a line for each move's value, the best move first."""
    advice = Advice(values, estimates, {})
    return [
        Line(move_name(move), worth(advice, move, SAMPLE_BET), tone_of(values[move]))
        for move in advice.ranking
    ]


def values_heading() -> str:
    return tr("Average profit on a bet of 100")


def ending_lines(advice: Advice) -> list[Line]:
    names = {BUST: outcome_name(Outcome.BUST), BLACKJACK: outcome_name(Outcome.BLACKJACK)}
    return [
        Line(names.get(ending, str(ending)), percent(chance, 1), Tone.PLAIN)
        for ending, chance in advice.dealer.items()
    ]


def doing(move: Move) -> str:
    return {
        Move.HIT: tr("hitting"),
        Move.STAND: tr("standing"),
        Move.DOUBLE: tr("doubling"),
        Move.SPLIT: tr("splitting"),
        Move.SURRENDER: tr("surrendering"),
        Move.INSURE: tr("insuring"),
        Move.DECLINE: tr("declining"),
    }[move]


def comparison(values: Values, best: Move, other: Move, bet: int) -> str:
    if values[other] >= 0:
        text = tr("{best} wins {first} chips on average, {other} {second}.")
    elif values[best] >= 0:
        text = tr("{best} wins {first} chips on average; {other} loses {second}.")
    else:
        text = tr("{best} loses {first} chips on average, {other} {second}.")
    first, second = (exactly(abs(amount)) for amount in told_apart(values[best], values[other], bet))
    sentence = text.format(best=doing(best), first=first, other=doing(other), second=second)
    return sentence[0].upper() + sentence[1:]


def hint(position: Position, advice: Advice, charted: Values, bet: int) -> str:
    best, runner_up = advice.ranking[:2]
    parts = [comparison(advice.values, best, runner_up, bet)]
    if advice.values[best_of(charted)] < advice.values[best]:
        parts.append(tr("These cards overrule the chart ({move}).").format(move=move_name(best_of(charted))))
    if position.question in (Question.INSURANCE, Question.EARLY_SURRENDER):
        parts.append(
            tr("Dealer blackjack: {chance}.").format(chance=percent(advice.dealer.get(BLACKJACK, 0), 1))
        )
    else:
        parts.append(tr("Dealer busts: {chance}.").format(chance=percent(advice.dealer.get(BUST, 0), 1)))
        if advice.dealer.get(BLACKJACK):
            parts.append(tr("Values are for the whole round, a dealer blackjack included."))
    return " ".join(parts)


def edge(chart: Chart) -> str:
    text = tr("House edge {share}") if chart.player_edge < 0 else tr("Your edge {share}")
    share = percent(abs(chart.player_edge), 2)
    return text.format(share=ROUGHLY + share if chart.estimated else share)


def section_names() -> dict[Section, str]:
    return {Section.HARD: tr("Hard"), Section.SOFT: tr("Soft"), Section.PAIRS: tr("Pairs")}


def section_title(section: Section) -> str:
    text = {1: tr("{hands} · one card short of a Charlie"), 2: tr("{hands} · two cards short of a Charlie")}
    return text.get(section.cards_short or 0, "{hands}").format(hands=section_names()[section.kind])


def with_length(hand: str, section: Section) -> str:
    """Add to a hand's name how near it is to a Charlie, if its section is one for long hands."""
    text = {1: tr("{hand} (one card short)"), 2: tr("{hand} (two cards short)")}
    return text.get(section.cards_short or 0, "{hand}").format(hand=hand)


def row_sign(section: Section, row: int) -> str:
    return f"{value_sign(row)}·{value_sign(row)}" if section is Section.PAIRS else str(row)


def cell_name(cell: Cell) -> str:
    text = {
        Section.HARD: tr("Hard {hand} against {up}"),
        Section.SOFT: tr("Soft {hand} against {up}"),
        Section.PAIRS: tr("Pair {hand} against {up}"),
        Section.INSURANCE: tr("Insurance"),
    }[cell.section.kind]
    return with_length(
        text.format(hand=row_sign(cell.section, cell.row), up=value_sign(cell.up)), cell.section
    )


def move_letter(move: Move) -> str:
    return {
        Move.HIT: tr("H", "hit, in a chart"),
        Move.STAND: tr("S", "stand, in a chart"),
        Move.DOUBLE: tr("D", "double, in a chart"),
        Move.SPLIT: tr("P", "split, in a chart"),
        Move.SURRENDER: tr("R", "surrender, in a chart"),
    }[move]


def entry_letters(entry: Entry) -> str:
    if entry.otherwise is None:
        return move_letter(entry.move)
    return move_letter(entry.move) + move_letter(entry.otherwise).lower()


def entry_name(entry: Entry) -> str:
    if entry.otherwise is None:
        return move_name(entry.move)
    text = tr("{move}, otherwise {fallback}")
    return text.format(move=move_name(entry.move), fallback=move_name(entry.otherwise).lower())


def chart_title(table_name: str) -> str:
    return " · ".join([tr("Basic strategy"), table_name])
