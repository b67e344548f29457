"""The `advise` and `chart` commands."""

import argparse
import json
import sys
from functools import cache
from pathlib import Path

from blackjack_qt.advice.chart import chart, chart_values
from blackjack_qt.advice.position import BLACKJACK, BUST, Advice, Position, position_after
from blackjack_qt.advice.reading import read_position, read_typed_cards
from blackjack_qt.advice.rows import ROWS, UP_CARDS, Cell, Chart, Section, best_of
from blackjack_qt.advice.values import advise, insurance_value
from blackjack_qt.game.cards import ACE
from blackjack_qt.game.custom import customise
from blackjack_qt.game.hands import OPENING_CARDS, Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.players import printable
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import TABLES, Rules
from blackjack_qt.storage import files

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}
ENDING_NAMES = {BUST: "bust", BLACKJACK: "blackjack"}


def run_advise(options: argparse.Namespace) -> None:
    rules = _rules(options)  # bad arguments are refused before any line is read
    if options.json and not (options.hand or options.up or options.seen):
        _answer_lines(options)
        return
    up = read_typed_cards(options.up or "")
    if len(up) != 1:
        raise RefusalError(Reason.ONE_UP_CARD)
    hand = Hand(0, 0, read_typed_cards(" ".join(options.hand)))
    position = position_after(rules, hand, up[0], read_typed_cards(" ".join(options.seen)))
    print(json.dumps(_answer(position)) if options.json else _describe(position, advise(position)))


def run_chart(options: argparse.Namespace) -> None:
    found = chart(_rules(options))
    print(json.dumps(_chart_json(found)) if options.json else _chart_text(found))


def _rules(options: argparse.Namespace, table: str | None = None) -> Rules:
    settings = dict(rule.partition("=")[::2] for rule in options.rule)
    return customise(_table_rules(table or options.table or "solo", options.data_dir), settings)


@cache
def _table_rules(name: str, data_dir: Path) -> Rules:
    if standard := TABLES.get(name.strip().lower()):
        return standard
    if not (data_dir / files.DATABASE).exists():
        raise RefusalError(Reason.UNKNOWN_TABLE, name=printable(name), choices=", ".join(TABLES))
    from blackjack_qt.storage.connection import open_database
    from blackjack_qt.storage.tables import find_table

    open_database(data_dir)
    return find_table(name).rules


def _answer_lines(options: argparse.Namespace) -> None:
    for raw in sys.stdin.buffer:
        try:
            line = raw.decode("utf-8-sig", errors="replace")
            answer = _answer(read_position(line, lambda table: _rules(options, table)))
        except RefusalError as refusal:
            from blackjack_qt.viewmodels.wording.problems import explain

            answer = {"error": explain(refusal)}
        print(json.dumps(answer), flush=True)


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


def _describe(position: Position, advice: Advice) -> str:
    hand, total = " ".join(card.rank for card in position.hand.cards), position.hand.total
    lines = [f"{hand} ({'soft' if total.soft else 'hard'} {total.points}) against {_sign(position.up)}", ""]
    for move in advice.ranking:
        notes = ["best"] * (move is advice.best) + ["estimate"] * (move in advice.estimates)
        lines.append(f"  {move:<10}{advice.values[move]:+.4f}  {', '.join(notes)}".rstrip())
    lines += ["", f"Values are average profits per chip bet, with {sum(position.unseen)} cards unseen."]
    if (charted := best_of(chart_values(position))) is not advice.best:
        lines.append(f"The chart says {charted}; these cards change that.")
    if _is_insurable(position):
        lines.append(
            f"Before the dealer's check, insurance was worth {insurance_value(position.unseen):+.4f}."
        )
    endings = (f"{ENDING_NAMES.get(ending, ending)} {chance:.1%}" for ending, chance in advice.dealer.items())
    return "\n".join([*lines, f"If you stand, the dealer ends on: {', '.join(endings)}."])


def _sign(value: int) -> str:
    return "A" if value == ACE else str(value)


def _chart_json(found: Chart) -> dict[str, object]:
    cells = [
        {**cell._asdict(), "best": best_of(values), "values": values}
        for cell, values in sorted(found.cells.items())
    ]
    return {"player_edge": found.player_edge, "estimate": found.estimated, "cells": cells}


def _chart_text(found: Chart) -> str:
    lines = []
    for section, rows in ROWS.items():
        lines.append(f"{section.title():<7}" + "".join(f"{_sign(up):>3}" for up in UP_CARDS))
        for row in rows:
            name = f"{_sign(row)},{_sign(row)}" if section is Section.PAIRS else str(row)
            moves = (best_of(found.cells[Cell(section, row, up)]) for up in UP_CARDS)
            lines.append(f"{name:<7}" + "".join(f"{LETTERS[move]:>3}" for move in moves))
        lines.append("")
    side = "House" if found.player_edge < 0 else "Player's"
    edge = f"{side} edge: {abs(found.player_edge):.3%} of the bet{' (estimate)' * found.estimated}"
    return "\n".join([*lines, ", ".join(f"{letter} {move}" for move, letter in LETTERS.items()), edge])
