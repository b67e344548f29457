"""The `serve` command."""

import argparse

from blackjack_qt.cli.output import FAILED, print_error
from blackjack_qt.dealing.server.card_server import CardServer, ServerStartError


def run(options: argparse.Namespace) -> int:
    try:
        server = CardServer(options.data_dir, options.host, options.port)
    except ServerStartError as error:
        print_error(str(error))
        return FAILED
    print(f"Dealing cards at {server.address} (Ctrl-C stops)", flush=True)
    if options.host in ("0.0.0.0", "::"):
        print("On the tablets, type this machine's name or number with that port.", flush=True)
    server.serve_forever()
    return 0
