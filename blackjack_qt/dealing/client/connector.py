"""Connecting to a name that has several addresses, some of which may never answer.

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


class Connector:
    """Opens connections, trying first the address at which each server last answered."""

    def __init__(self) -> None:
        self._answered: dict[tuple[str, int], Address] = {}

    def connect(self, host: str, port: int, seconds: float) -> socket.socket:
        """Raises OSError when no address answers in time."""
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        addresses = [Address(family, endpoint) for family, *_, endpoint in found]
        known = self._answered.get((host, port))
        addresses.sort(key=lambda address: address != known)
        connection, self._answered[host, port] = _first_to_answer(addresses, seconds)
        connection.settimeout(seconds)
        return connection


def _first_to_answer(addresses: list[Address], seconds: float) -> tuple[socket.socket, Address]:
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
                    attempt, address = selector.unregister(key.fileobj).data
                    _check_connected(attempt)
                    return socket.socket(fileno=attempt.detach()), address
            except OSError as error:
                failure = error
    raise failure


def _start_connecting(attempt: socket.socket, address: Address) -> None:
    attempt.setblocking(False)
    attempt.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(BlockingIOError):
        attempt.connect(address.endpoint)


def _check_connected(attempt: socket.socket) -> None:
    if code := attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        raise OSError(code, os.strerror(code))
