"""The `advise` command."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from blackjack_qt.advice.chart import chart_values, column
from blackjack_qt.advice.position import BLACKJACK, BLACKJACK_WITH, BUST, Advice, Position, position_after
from blackjack_qt.advice.reading import read_position
from blackjack_qt.advice.rows import Cell, best_of
from blackjack_qt.advice.typed_cards import read_typed_cards, read_typed_total
from blackjack_qt.advice.values import advise, insurance_value
from blackjack_qt.cli.output import explain_error, refuse
from blackjack_qt.cli.rules import card_sign, chosen_rules, table_heading
from blackjack_qt.game.cards import ACE
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.moves import asks_to_surrender
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules

LONGEST_LINE = 100_000
ENDING_NAMES = {BUST: "bust", BLACKJACK: "blackjack"}
WHOLE_ROUND = "They are for the whole round: the dealer may still have a blackjack."


def run(options: argparse.Namespace) -> int:
    if not options.json and not (options.hand and options.up):
        refuse("give a hand and the dealer's card, as in: advise 10,6 --up 10")
    rules = chosen_rules(options)  # bad arguments are refused before any line is read
    if options.json and not (options.hand or options.up or options.seen):
        _answer_lines(options)
        return 0
    up = read_typed_cards(options.up or "")
    if len(up) != 1:
        raise RefusalError(Reason.ONE_UP_CARD)
    typed = " ".join(options.hand)
    if total := read_typed_total(typed):
        if options.seen:
            refuse("a total is answered from the chart of a full shoe: with --seen, give the hand's cards")
        _answer_total(options, rules, Cell(total.section, total.points, up[0].value))
        return 0
    hand = Hand(0, 0, read_typed_cards(typed))
    position = position_after(rules, hand, up[0], read_typed_cards(" ".join(options.seen)))
    if options.json:
        print(json.dumps(_answer(position)))
    else:
        print(table_heading(options, rules), _describe(position, advise(position)), sep="\n\n")
    return 0


def _answer_total(options: argparse.Namespace, rules: Rules, cell: Cell) -> None:
    values = column(rules, cell.up).cells[cell]
    if options.json:
        print(json.dumps({**cell._asdict(), "best": best_of(values), "values": values}))
        return
    print(table_heading(options, rules), end="\n\n")
    print(f"{cell.section.title()} {cell.row} against {card_sign(cell.up)}", end="\n\n")
    print(*_ranked(Advice(values, estimates=frozenset(), dealer={})), sep="\n", end="\n\n")
    print("This is the chart's cell: average profits per chip bet, for two cards from a full shoe.")
    if cell.up in BLACKJACK_WITH and (not rules.checks or asks_to_surrender(rules, cell.up)):
        print(WHOLE_ROUND)


def _answer_lines(options: argparse.Namespace) -> None:
    if sys.stdin is None:
        refuse("standard input is closed: give a hand, or a position on each line of input")
    for line in _lines(sys.stdin.buffer):
        if line is None:
            print(json.dumps({"error": f"A line must be at most {LONGEST_LINE:,} bytes long."}), flush=True)
        elif line.strip():
            print(json.dumps(_answer_line(options, line)), flush=True)


def _lines(stream: BinaryIO) -> Iterator[str | None]:
    """Yield each line, or None for one that is too long, which is skipped without being held in memory."""
    while piece := stream.readline(LONGEST_LINE + 1):
        if len(piece.removesuffix(b"\n")) <= LONGEST_LINE:
            yield piece.decode("utf-8-sig", errors="replace")
            continue
        yield None
        while piece and not piece.endswith(b"\n"):
            piece = stream.readline(LONGEST_LINE)


def _answer_line(options: argparse.Namespace, line: str) -> dict[str, object]:
    try:
        return _answer(read_position(line, lambda table: chosen_rules(options, table)))
    except RefusalError as refusal:
        return {"error": explain_error(refusal)}


def _is_insurable(position: Position) -> bool:
    return position.rules.insurance and position.up == ACE and len(position.hand.cards) == OPENING_CARDS


def _answer(position: Position) -> dict[str, object]:
    advice = advise(position)
    answer: dict[str, object] = {
        "best": advice.best,
        "values": advice.values,
        "estimates": sorted(advice.estimates),
        "dealer": {ENDING_NAMES.get(ending, ending): chance for ending, chance in advice.dealer.items()},
    }
    return answer | ({"insurance": insurance_value(position.unseen)} if _is_insurable(position) else {})


def _ranked(advice: Advice) -> list[str]:
    lines = []
    for move in advice.ranking:
        notes = ["best"] if move is advice.best else []
        if move in advice.estimates:
            notes.append("estimate")
        lines.append(f"  {move:<10}{advice.values[move]:+.4f}  {', '.join(notes)}".rstrip())
    return lines


def _describe(position: Position, advice: Advice) -> str:
    hand, total = " ".join(card.rank for card in position.hand.cards), position.hand.total
    kind = "soft" if total.soft else "hard"
    lines = [f"{hand} ({kind} {total.points}) against {card_sign(position.up)}", "", *_ranked(advice)]
    lines += ["", f"Values are average profits per chip bet, with {sum(position.unseen)} cards unseen."]
    if position.up in BLACKJACK_WITH and not position.is_after_the_check:
        lines.append(WHOLE_ROUND)
    if (charted := best_of(chart_values(position))) is not advice.best:
        lines.append(f"The chart says {charted}; these cards change that.")
    if _is_insurable(position):
        before = "the dealer's check" if position.rules.hole_card else "anyone played"
        lines.append(f"Before {before}, insurance was worth {insurance_value(position.unseen):+.4f}.")
    endings = (f"{ENDING_NAMES.get(ending, ending)} {chance:.1%}" for ending, chance in advice.dealer.items())
    return "\n".join([*lines, f"If you stand, the dealer ends on: {', '.join(endings)}."])
