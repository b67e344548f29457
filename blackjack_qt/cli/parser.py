"""The options of the game and of each command."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from blackjack_qt import __version__
from blackjack_qt.cli.output import PROGRAM, refuse
from blackjack_qt.game.matches import MATCH_ROUNDS
from blackjack_qt.game.numbers import read_whole_number

DEFAULT_PORT = 8000
SMALLEST_WINDOW, LARGEST_SIDE = (600, 560), 8192
USUAL_RAMP = "0:1,1:2,2:4,3:8,4:12"


class Parser(argparse.ArgumentParser):
    """This parser refuses bad arguments in one line."""

    def error(self, message: str) -> NoReturn:
        refuse(message)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Parse the arguments. A value such as `-1:0` gets a true minus sign, or it would pass for an option."""
    return build_parser().parse_args([re.sub(r"^-(?=[\d.½]+\+?[:=,;])", "−", each) for each in arguments])


def build_parser() -> Parser:
    parser = Parser(prog=PROGRAM, description="Blackjack for tablets. With no command, it opens the game.")
    parser.set_defaults(command="play", data_dir=None)
    _add_game_options(parser)
    commands = parser.add_subparsers(title="commands that need no display", metavar="COMMAND")

    def add_command(name: str, purpose: str) -> Parser:
        command = commands.add_parser(name, help=purpose)
        command.set_defaults(command=name)
        return command

    serving = add_command("serve", "run the card server alone")
    serving.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: this one only)"
    )
    serving.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help=f"default: {DEFAULT_PORT}; 0 picks a free one"
    )

    exporting = add_command("export", "write every finished hand as CSV")
    exporting.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    advising = add_command("advise", "what each legal move is worth")
    advising.add_argument(
        "hand", nargs="*", help="the player's cards, such as 10,6 or A7, or a total: 16, soft 18"
    )
    advising.add_argument("--up", metavar="CARD", help="the dealer's face-up card")
    advising.add_argument(
        "--seen", metavar="5,5,K", nargs="+", action="extend", default=[], help="other cards gone"
    )

    charting = add_command("chart", "the strategy chart and the house edge")
    charting.add_argument("--pdf", type=Path, metavar="FILE", help="save it as a page to print")

    indexing = add_command("indices", "the true counts at which to leave the chart")

    simulating = add_command("simulate", "what a card counter would win")
    _add_simulation_options(simulating)

    _add_counting_options(indexing)
    _add_counting_options(simulating)
    default_tables = {advising: "solo", charting: "solo", indexing: "casino", simulating: "casino"}
    for each, table in default_tables.items():
        _add_table_options(each, table)
        reading = "; with no hand, read a position a line" if each is advising else ""
        each.add_argument("--json", action="store_true", help=f"answer in JSON{reading}")
    keeping = "keep everything in this folder"
    for each in (parser, serving, exporting, *default_tables):
        each.add_argument("--data-dir", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=keeping)
    return parser


def _add_game_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    add(
        "--windowed",
        nargs="?",
        const=(1280, 800),
        type=_size,
        metavar="WxH",
        help="a window, not the full screen",
    )
    add(
        "--self-test",
        dest="command",
        action="store_const",
        const="self_test",
        default="play",
        help="play a round on temporary data",
    )
    add(
        "--table",
        metavar="NAME",
        help="solo, friends, casino, vegas, double-deck, europe, australia, party or a custom table",
    )
    add("--players", metavar="A,B", help="who sits down, in seat order")
    add("--bets", metavar="10,20", help="their opening bets")
    add("--side-bets", metavar="perfect_pairs=5,21+3=5", help="every person's opening side bets")
    add("--computer-players", type=_computer_players, metavar="N", help="they sit after the people")
    add("--game-night", type=_rounds, metavar="ROUNDS", help="start a match from equal chips")
    add("--card-server", metavar="URL", help="deal from this server")
    add("--card-api", type=str.lower, choices=("main", "deckofcards"), help="the server's protocol")
    add("--split-practice", action="store_true", help="deal from shoe 0, which is always the same card")
    add("--pace", type=str.lower, choices=("instant", "fast", "normal", "slow"), help="animation speed")
    add("--language", type=str.lower, choices=("en", "fr", "ko"), help="default: the system's")


def _add_table_options(parser: Parser, default: str) -> None:
    add, shorthand = parser.add_argument, f"or a shorthand, as in '6D H17 DAS LS 5/6' (default: {default})"
    add("--table", metavar="NAME", default=argparse.SUPPRESS, help=shorthand)
    add("--rule", metavar="NAME=VALUE", action="append", default=[], help="change a setting")


def _add_counting_options(parser: Parser) -> None:
    systems = (
        "hi_lo (the default), ko, red_7, hi_opt_ii, omega_ii, zen, halves, or ten tags from the ace "
        "to the ten; an unbalanced system's counts are running counts"
    )
    parser.add_argument("--system", nargs="+", default=["hi_lo"], help=systems)
    rounding = "how a true count becomes a whole number; default: floor"
    parser.add_argument("--rounding", choices=("floor", "truncate", "round"), default="floor", help=rounding)


def _add_simulation_options(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--ramp",
        nargs="+",
        metavar="COUNT:BET",
        help="a spread such as 1-12, or the units bet from each count upward; 0 sits out, 2x6 is two hands "
        f"(default: {USUAL_RAMP})",
    )
    add(
        "--indices",
        metavar="WHICH",
        help="none, all, the best N, i18 (Illustrious 18) or i18+fab4 (default: i18, then the best, to 22)",
    )
    add("--leave-at", metavar="COUNT", help="at this true count or lower, move to a fresh shoe")
    add("--others", metavar="N", help="other players, up to 7 (default: 0, or 1 if the ramp sits out)")
    add("--rounds", metavar="N", default="10M", help="default: %(default)s; Ctrl-C gives the figures so far")
    add("--seed", metavar="S", default="1", help="another seed deals other shoes (default: %(default)s)")
    add("--jobs", metavar="N", help="threads, which change no figure (default: every core)")
    add("--bankroll", metavar="UNITS", help="gives the risk of ruin")


def _size(typed: str) -> tuple[int, int]:
    across, _, down = re.sub("[X×*]", "x", typed).partition("x")
    width, height = read_whole_number(across) or 0, read_whole_number(down) or 0
    if not (SMALLEST_WINDOW[0] <= width <= LARGEST_SIDE and SMALLEST_WINDOW[1] <= height <= LARGEST_SIDE):
        smallest = "x".join(map(str, SMALLEST_WINDOW))
        raise argparse.ArgumentTypeError(
            f"give a size such as 1280x800, from {smallest} to {LARGEST_SIDE} a side"
        )
    return width, height


def _whole_number(allowed: range, refusal: str, typed: str) -> int:
    number = read_whole_number(typed)
    if number is None or number not in allowed:
        raise argparse.ArgumentTypeError(f"{refusal} from {allowed[0]} to {allowed[-1]}")
    return number


_computer_players = partial(_whole_number, range(8), "give a number")
_rounds = partial(_whole_number, MATCH_ROUNDS, "give a number of rounds")
_port = partial(_whole_number, range(2**16), "a port is a number")
