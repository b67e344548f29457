"""The `serve` command."""

import argparse
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from blackjack_qt.cli.output import FAILED, print_error
from blackjack_qt.dealing.server.card_server import CardServer, ServerStartError


def run(options: argparse.Namespace) -> int:
    try:
        server = CardServer(options.data_dir, options.host, options.port)
    except ServerStartError as error:
        print_error(str(error))
        return FAILED
    try:
        print(greeting(server.address), flush=True)
        server.serve_forever()
    finally:
        server.stop()
    return 0


def greeting(server_address: str) -> str:
    opening, url = f"Dealing cards at {server_address} (Ctrl-C stops)", urlsplit(server_address)
    listening = ip_address(url.hostname or "")
    if not listening.is_unspecified:
        return opening
    lines = [
        f"  {host}:{url.port}  ({network})"
        for host, network in _reachable(own_addresses(), listening.version)
    ]
    if not lines:
        return f"{opening}\nFound no network address. On the tablets, type this machine's name and that port."
    return "\n".join([opening, "On the tablets, type the address on their network:", *lines])


def own_addresses() -> list[tuple[str, str]]:
    """List the addresses of the network interfaces that are up, with their names. Nothing is sent."""
    try:
        from PySide6.QtNetwork import QNetworkInterface
    except ImportError:  # a machine that only serves need not have Qt's system libraries
        return []
    return [
        (entry.ip().toString(), interface.humanReadableName())
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in interface.addressEntries()
    ]


def _reachable(addresses: Iterable[tuple[str, str]], version: int) -> Iterable[tuple[str, str]]:
    for text, network in addresses:
        address = ip_address(text)
        if address.version != version or address.is_loopback:
            continue
        if version == 4:
            yield text, network
        elif not address.is_link_local:  # it would need the name of the tablet's own interface
            yield f"[{text}]", network
