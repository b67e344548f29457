"""Choosing among the addresses of a name, some of which may never answer.

urllib3 gives each address the whole timeout in turn. Here, as in RFC 8305 ("Happy Eyeballs"), each
has a short head start on the next, and the first to answer wins.
"""

import os
import socket
import time
from contextlib import ExitStack, suppress
from selectors import EVENT_WRITE, DefaultSelector
from typing import Any, NamedTuple

HEAD_START_SECONDS = 0.25


class Address(NamedTuple):
    """One of the places that a name stands for."""

    family: socket.AddressFamily
    endpoint: tuple[Any, ...]

    @property
    def url_host(self) -> str:
        """Return the address as a URL spells it, with the interface of a link-local one (RFC 6874)."""
        if self.family != socket.AF_INET6:
            return str(self.endpoint[0])
        host, _, _, interface = self.endpoint
        return f"[{host}%25{interface}]" if interface else f"[{host}]"


class AddressFinder:
    """Finds an address at which a server answers, trying first the one at which it last did."""

    def __init__(self) -> None:
        self._answered: dict[tuple[str, int], Address] = {}

    def find(self, host: str, port: int, seconds: float) -> Address:
        """Return the name's only address, or else the first to answer. Raise OSError if none does in time."""
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        addresses = [Address(family, endpoint) for family, *_, endpoint in found]
        if len(addresses) == 1:
            return addresses[0]
        known = self._answered.get((host, port))
        addresses.sort(key=lambda address: address != known)
        self._answered[host, port] = _first_to_answer(addresses, seconds)
        return self._answered[host, port]


def _first_to_answer(addresses: list[Address], seconds: float) -> Address:
    give_up_at = time.monotonic() + seconds
    head_start = min(HEAD_START_SECONDS, seconds / (len(addresses) + 1))
    untried, failure = list(addresses), OSError("the name has no address")
    with DefaultSelector() as selector, ExitStack() as attempts:
        while untried or selector.get_map():
            if (left := give_up_at - time.monotonic()) <= 0:
                raise TimeoutError
            try:
                if untried:
                    address = untried.pop(0)
                    attempt = attempts.enter_context(socket.socket(address.family))
                    _start_connecting(attempt, address)
                    selector.register(attempt, EVENT_WRITE, (attempt, address))
                for key, _ in selector.select(min(head_start, left) if untried else left):
                    selector.unregister(key.fileobj)
                    return _connected(*key.data)
            except OSError as error:
                failure = error
    raise failure


def _start_connecting(attempt: socket.socket, address: Address) -> None:
    attempt.setblocking(False)
    with suppress(BlockingIOError):
        attempt.connect(address.endpoint)


def _connected(attempt: socket.socket, address: Address) -> Address:
    if code := attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        raise OSError(code, os.strerror(code))
    return address
