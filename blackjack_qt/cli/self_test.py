"""The `--self-test` option."""

import argparse

from blackjack_qt.app.desktop import start_qt
from blackjack_qt.cli.output import FAILED, abort, print_error


def run(_options: argparse.Namespace) -> int:
    start_qt(abort)
    from blackjack_qt.app import self_test  # only now is Qt known to load

    if failure := self_test.run():
        print_error(f"self-test failed: {failure}")
        return FAILED
    print("Self-test passed: a round was dealt, advised on, played and saved, and a short simulation ran.")
    return 0
