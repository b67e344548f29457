"""The command line. Each command imports only what it needs, and only the game needs a display."""

import argparse
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from blackjack_qt import __version__, desktop
from blackjack_qt.storage import files

PROGRAM = "blackjack-qt"
FAILED, BAD_ARGUMENTS = 1, 2
DEFAULT_PORT = 8000
SMALLEST_WINDOW, LARGEST_SIDE = (600, 560), 8192


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(message)
        sys.exit(BAD_ARGUMENTS)


def complain(message: str) -> None:
    if sys.stderr:  # a windowed executable has none
        print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    options.data_dir = (options.data_dir or files.user_data_dir()).expanduser().absolute()
    try:
        return int(options.command(options))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from blackjack_qt.viewmodels.wording.problems import Problem, explain

        if not isinstance(error, Problem):
            raise
        complain(explain(error))
        return BAD_ARGUMENTS if isinstance(error, ValueError) else FAILED


def build_parser() -> Parser:
    parser = Parser(prog=PROGRAM, description="Blackjack for tablets. With no command, it opens the game.")
    parser.set_defaults(command=play, data_dir=None)
    _add_game_options(parser)
    commands = parser.add_subparsers(title="commands that need no display", metavar="COMMAND")

    serving = commands.add_parser("serve", help="run the card server alone")
    serving.set_defaults(command=serve)
    serving.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: this one only)"
    )
    serving.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help=f"default: {DEFAULT_PORT}; 0 picks a free one"
    )

    exporting = commands.add_parser("export", help="write every finished hand as CSV")
    exporting.set_defaults(command=export)
    exporting.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")

    advising = commands.add_parser("advise", help="what each legal move is worth")
    advising.set_defaults(command=advise)
    advising.add_argument("hand", nargs="*", help="the player's cards, such as 10,6")
    advising.add_argument("--up", metavar="CARD", help="the dealer's face-up card")
    advising.add_argument(
        "--seen", metavar="5,5,K", nargs="+", action="extend", default=[], help="other cards gone"
    )

    charting = commands.add_parser("chart", help="the strategy chart and the house edge")
    charting.set_defaults(command=chart)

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
        const=self_test,
        default=play,
        help="play a round on temporary data",
    )
    add("--table", metavar="NAME", help="solo, friends, casino or a custom table")
    add("--players", metavar="A,B", help="who sits down, in seat order")
    add("--bets", metavar="10,20", help="their opening bets")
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


def _port(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", typed.strip()) or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)


def start_qt() -> None:
    def give_up(reason: str) -> NoReturn:
        complain(reason)
        os._exit(FAILED)  # Qt is about to abort, and no exception can pass through it

    desktop.start_qt(give_up)


def self_test(_options: argparse.Namespace) -> int:
    start_qt()
    from blackjack_qt.self_test import run

    if failure := run():
        complain(f"self-test failed: {failure}")
        return FAILED
    print("Self-test passed: a round was dealt, advised on, played and saved.")
    return 0


def play(options: argparse.Namespace) -> int:
    gc.disable()  # until the first paint: start-up makes much that lasts, and little garbage
    from blackjack_qt.play.opening import Wishes
    from blackjack_qt.storage.tables import PRACTICE

    if options.split_practice and (options.table or "solo").lower() != "solo":
        build_parser().error("--split-practice is played at the Solo table: leave --table out")
    wishes = Wishes(PRACTICE if options.split_practice else options.table, options.players, options.bets)
    settings = _settings_for_this_run(options)
    start_qt()
    from blackjack_qt import app

    return app.run(options.data_dir, wishes, settings, options.windowed)


def _settings_for_this_run(options: argparse.Namespace) -> dict[str, Any]:
    from blackjack_qt.dealing.source import parse_address
    from blackjack_qt.storage.settings import Language, Pace, load_settings

    settings: dict[str, Any] = {}
    if options.card_server is not None:
        settings.update(card_server=parse_address(options.card_server), card_api="main")
    elif options.card_api == "deckofcards" and not load_settings(options.data_dir).card_server:
        build_parser().error("--card-api deckofcards needs --card-server")
    if options.card_api:
        settings["card_api"] = options.card_api
    if options.pace:
        settings["pace"] = Pace(options.pace)
    if options.language:
        settings["language"] = Language(options.language)
    return settings


def serve(options: argparse.Namespace) -> int:
    from blackjack_qt.dealing.server import CardServer, ServerStartError

    try:
        server = CardServer(options.data_dir, options.host, options.port)
    except ServerStartError as error:
        complain(str(error))
        return FAILED
    print(f"Dealing cards at {server.address} (Ctrl-C stops)", flush=True)
    if options.host in ("0.0.0.0", "::"):
        print("On the tablets, type this machine's name or number with that port.", flush=True)
    server.serve_forever()
    return 0


def export(options: argparse.Namespace) -> int:
    from blackjack_qt.storage import export as csv
    from blackjack_qt.storage.connection import open_database

    write, database = csv.write_csv, options.data_dir / files.DATABASE
    if options.output and options.output.resolve() == database.resolve():
        build_parser().error("--output names the saved games themselves: choose another file")
    if database.exists():
        open_database(options.data_dir)
    else:
        complain(f"no games have been saved in {options.data_dir}")
        write = csv.write_header
    if options.output is None:
        use_utf8_output(newline="")
        write(sys.stdout)
        sys.stdout.flush()
        return 0
    try:
        with options.output.open("w", encoding=csv.FILE_ENCODING, newline="") as output:
            write(output)
    except OSError as error:
        complain(f"cannot write {options.output}: {error.strerror}")
        return FAILED
    return 0


def advise(options: argparse.Namespace) -> int:
    from blackjack_qt.advising import run_advise

    if not options.json and not (options.hand and options.up):
        build_parser().error("give a hand and the dealer's card, as in: advise 10,6 --up 10")
    run_advise(options)
    return 0


def chart(options: argparse.Namespace) -> int:
    from blackjack_qt.advising import run_chart

    run_chart(options)
    return 0


def use_utf8_output(newline: str | None = None) -> None:
    """On Windows a pipe would otherwise get the local code page, which has no Korean."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline=newline)
