"""The `chart` command."""

import argparse
import json
from collections import Counter

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.rows import UP_CARDS, Cell, Chart, Section, best_of, fallback_of, rows_at
from blackjack_qt.advice.side_bets import side_bet_odds
from blackjack_qt.cli.chart_pdf import save_pdf
from blackjack_qt.cli.rules import card_sign, chosen_rules, table_heading
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.side_bets import SideBet

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


def run(options: argparse.Namespace) -> int:
    rules = chosen_rules(options)
    found = chart(rules)
    if options.pdf:
        save_pdf(options, rules, found)
    if options.json:
        print(json.dumps(_chart_json(found) | _side_bets_json(rules)))
    elif not options.pdf:
        print(table_heading(options, rules), _chart_text(found, rules), sep="\n\n")
    return 0


def _chart_json(found: Chart) -> dict[str, object]:
    cells = [
        {**cell._asdict(), "best": best_of(values), "values": values, "otherwise": fallback_of(values)}
        for cell, values in sorted(found.cells.items())
    ]
    return {"player_edge": found.player_edge, "estimate": found.estimated, "cells": cells}


def _side_bets_json(rules: Rules) -> dict[str, object]:
    if not rules.side_bets:
        return {}
    return {"side_bets": {bet: _side_bet_json(bet, rules.decks) for bet in SideBet}}


def _side_bet_json(bet: SideBet, decks: int) -> dict[str, object]:
    odds = side_bet_odds(bet, Counter(DECK * decks))
    outcomes = [
        {"name": line.name, "pays": line.pays, "chance": chance} for line, chance in odds.chances.items()
    ]
    return {"player_edge": odds.player_edge, "outcomes": outcomes}


def _chart_text(found: Chart, rules: Rules) -> str:
    lines = []
    for section, rows in rows_at(rules).items():
        if rules.charlie and section.cards_short:
            lines.append(f"With {rules.charlie - section.cards_short} cards (other totals as usual)")
        lines.append(f"{section.kind.title():<7}" + "".join(f"{card_sign(up):>3}" for up in UP_CARDS))
        for row in rows:
            name = f"{card_sign(row)},{card_sign(row)}" if section is Section.PAIRS else str(row)
            cells = (found.cells.get(Cell(section, row, up)) for up in UP_CARDS)
            letters = (LETTERS[best_of(values)] if values else "-" for values in cells)
            lines.append(f"{name:<7}" + "".join(f"{letter:>3}" for letter in letters))
        lines.append("")
    side = "House" if found.player_edge < 0 else "Player's"
    edge = f"{side} edge: {abs(found.player_edge):.3%} of the bet"
    if found.estimated:
        edge += " (estimate)"
    return "\n".join([*lines, ", ".join(f"{letter} {move}" for move, letter in LETTERS.items()), edge])
