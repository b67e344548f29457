"""The options of the game and of each command."""

import argparse
import re
from pathlib import Path
from typing import NoReturn

from blackjack_qt import __version__
from blackjack_qt.cli.output import PROGRAM, refuse
from blackjack_qt.game.nights import NIGHT_ROUNDS

DEFAULT_PORT = 8000
SMALLEST_WINDOW, LARGEST_SIDE = (600, 560), 8192


class Parser(argparse.ArgumentParser):
    """Refuses bad arguments in one line."""

    def error(self, message: str) -> NoReturn:
        refuse(message)


def build_parser() -> Parser:
    parser = Parser(prog=PROGRAM, description="Blackjack for tablets. With no command, it opens the game.")
    parser.set_defaults(command="play", data_dir=None)
    _add_game_options(parser)
    commands = parser.add_subparsers(title="commands that need no display", metavar="COMMAND")

    serving = commands.add_parser("serve", help="run the card server alone")
    serving.set_defaults(command="serve")
    serving.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: this one only)"
    )
    serving.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help=f"default: {DEFAULT_PORT}; 0 picks a free one"
    )

    exporting = commands.add_parser("export", help="write every finished hand as CSV")
    exporting.set_defaults(command="export")
    exporting.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    advising = commands.add_parser("advise", help="what each legal move is worth")
    advising.set_defaults(command="advise")
    advising.add_argument(
        "hand", nargs="*", help="the player's cards, such as 10,6 or A7, or a total: 16, soft 18"
    )
    advising.add_argument("--up", metavar="CARD", help="the dealer's face-up card")
    advising.add_argument(
        "--seen", metavar="5,5,K", nargs="+", action="extend", default=[], help="other cards gone"
    )

    charting = commands.add_parser("chart", help="the strategy chart and the house edge")
    charting.set_defaults(command="chart")
    charting.add_argument("--pdf", type=Path, metavar="FILE", help="save it as a page to print")

    for each in (advising, charting):
        each.add_argument("--table", metavar="NAME", default=argparse.SUPPRESS, help="default: solo")
        each.add_argument(
            "--rule", metavar="NAME=VALUE", action="append", default=[], help="change a setting"
        )
        each.add_argument(
            "--json", action="store_true", help="JSON; with no hand, advise reads a position a line"
        )
    for each in (parser, serving, exporting, advising, charting):
        each.add_argument(
            "--data-dir",
            type=Path,
            metavar="DIR",
            default=argparse.SUPPRESS,
            help="keep everything in this folder",
        )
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
        help="solo, friends, casino, vegas, double-deck, europe, australia or a custom table",
    )
    add("--players", metavar="A,B", help="who sits down, in seat order")
    add("--bets", metavar="10,20", help="their opening bets")
    add("--computer-players", type=_computer_players, metavar="N", help="they sit after the people")
    add("--game-night", type=_rounds, metavar="ROUNDS", help="start a match from equal chips")
    add("--card-server", metavar="URL", help="deal from this server")
    add("--card-api", type=str.lower, choices=("main", "deckofcards"), help="the server's protocol")
    add("--split-practice", action="store_true", help="deal from shoe 0, which is always the same card")
    add("--pace", type=str.lower, choices=("instant", "fast", "normal", "slow"), help="animation speed")
    add("--language", type=str.lower, choices=("en", "fr", "ko"), help="default: the system's")


def _size(typed: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*(\d{1,5})\s*[xX×*]\s*(\d{1,5})\s*", typed)
    width, height = map(int, size.groups()) if size else (0, 0)
    if not (SMALLEST_WINDOW[0] <= width <= LARGEST_SIDE and SMALLEST_WINDOW[1] <= height <= LARGEST_SIDE):
        smallest = "x".join(map(str, SMALLEST_WINDOW))
        raise argparse.ArgumentTypeError(
            f"give a size such as 1280x800, from {smallest} to {LARGEST_SIDE} a side"
        )
    return width, height


def _computer_players(typed: str) -> int:
    if not re.fullmatch(r"[0-7]", typed.strip()):
        raise argparse.ArgumentTypeError("give a number from 0 to 7")
    return int(typed)


def _rounds(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", typed.strip()) or int(typed) not in NIGHT_ROUNDS:
        raise argparse.ArgumentTypeError(f"give a number of rounds from 1 to {NIGHT_ROUNDS[-1]}")
    return int(typed)


def _port(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", typed.strip()) or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)
