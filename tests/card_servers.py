"""Stand-in card servers on loopback, which deal what a test says and fail when it says."""

import gzip
import json
import select
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import Self
from urllib.parse import parse_qsl, urlsplit

RANK_NAMES = {"A": "As", "J": "Valet", "Q": "Reine", "K": "Roi"}
SUIT_NAMES = {"S": "Pique", "H": "Coeur", "D": "Carreau", "C": "Trefle"}
VALID_CARD = b'{"rank": "As", "suit": "Pique"}'
PADDED_CARD = VALID_CARD + b" " * 5_000_000


class Exchange(BaseHTTPRequestHandler):
    """One connection to a stand-in, with the ways in which it can answer."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 5  # under Wine, a huge reply to a client that has hung up can block for ever

    def handle_one_request(self):
        """Under Wine, shutting a socket down does not wake the thread that is reading it."""
        while not select.select([self.connection], [], [], 0.02)[0]:
            if self.server.stand_in.released.is_set():
                self.close_connection = True
                return
        super().handle_one_request()

    def do_GET(self):
        self.server.stand_in.paths.append(self.path)
        self.server.stand_in.answer(self)

    def log_message(self, *_):
        pass

    def send(self, status: int, body: bytes | dict, headers: dict | None = None):
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def send_raw(self, data: bytes):
        self.wfile.write(data)
        self.close_connection = True

    def hang(self):
        self.server.stand_in.released.wait()
        self.close_connection = True

    def drip(self, opening: bytes):
        self.send_raw(opening)
        while not self.server.stand_in.released.wait(0.05):
            self.wfile.write(b" ")


class Listener(ThreadingHTTPServer):
    daemon_threads = False  # so that closing waits for them, and no socket outlives its test

    def process_request(self, request, client_address):
        self.stand_in.connections.append(request)
        super().process_request(request, client_address)

    def handle_error(self, request, client_address):
        """A client that hangs up on a fault is doing its job."""


class StandIn:
    """A server that hands every request to `answer`, for the length of a `with` block."""

    def __init__(self, answer: Callable[[Exchange], None], tls: ssl.SSLContext | None = None):
        self.answer = answer
        self.paths: list[str] = []
        self.connections: list[socket.socket] = []
        self.released = Event()
        self._listener = Listener(("127.0.0.1", 0), Exchange)
        self._listener.stand_in = self
        if tls:
            self._listener.socket = tls.wrap_socket(self._listener.socket, server_side=True)
        self.address = f"{'https' if tls else 'http'}://127.0.0.1:{self._listener.server_port}"

    def __enter__(self) -> Self:
        Thread(target=self._listener.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self._listener.shutdown()
        self.hang_up()
        self._listener.server_close()

    def hang_up(self):
        """Ends every kept-alive connection."""
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


MISBEHAVIOURS: dict[str, Callable[[Exchange], None]] = {
    "hang": Exchange.hang,
    "drip": lambda exchange: exchange.drip(b"HTTP/1.1 200 OK\r\nContent-Length: 60000\r\n\r\n"),
    "drip headers": lambda exchange: exchange.drip(b"HTTP/1.1 200 OK\r\nServer:"),
    "drop": lambda exchange: exchange.send_raw(b""),
    "cut short": lambda exchange: exchange.send_raw(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"),
    "not http": lambda exchange: exchange.send_raw(b"220 mail service ready\r\n"),
    "403": lambda exchange: exchange.send(403, b"<h1>Forbidden</h1>"),
    "404": lambda exchange: exchange.send(404, {"error": "unknown shoe"}),
    "410": lambda exchange: exchange.send(410, {"error": "the shoe is empty"}),
    "500": lambda exchange: exchange.send(500, b"<h1>Something broke</h1>"),
    "503": lambda exchange: exchange.send(503, b"<h1>Back soon</h1>", {"Retry-After": 0}),
    "redirect": lambda exchange: exchange.send(302, b"", {"Location": "/getCard/1"}),
    "login page": lambda exchange: exchange.send(200, b"<html>Accept the terms to go online</html>"),
    "joker": lambda exchange: exchange.send(200, {"rank": "Joker", "suit": "Pique"}),
    "null": lambda exchange: exchange.send(200, b"null"),
    "nested": lambda exchange: exchange.send(200, b"[" * 60_000),
    "huge": lambda exchange: exchange.send(200, PADDED_CARD),
    "gzip bomb": lambda exchange: exchange.send(
        200, gzip.compress(PADDED_CARD), {"Content-Encoding": "gzip"}
    ),
    "bad gzip": lambda exchange: exchange.send(200, VALID_CARD, {"Content-Encoding": "gzip"}),
}
FAULTS = tuple(MISBEHAVIOURS)


class ScriptedServer(StandIn):
    """Speaks the main protocol, and deals `cards` in order whichever shoe is asked for.

    `faults[n]` names how the nth card request fails, counting from 1. A failed request uses up no card.
    """

    def __init__(self, cards: str = "", tls: ssl.SSLContext | None = None):
        super().__init__(self._route, tls)
        self.cards = cards.split()
        self.faults: dict[int, str] = {}
        self.shoes = 0
        self.requests = 0

    def _route(self, exchange: Exchange):
        url = urlsplit(exchange.path)
        if url.path == "/getDeck":
            self.shoes += 1
            exchange.send(
                200, {"deckId": self.shoes, "decks": int(dict(parse_qsl(url.query)).get("decks", 7))}
            )
        elif url.path.startswith("/getCard/"):
            self._deal(exchange)
        else:
            exchange.send(404, {"error": "no such page"})

    def _deal(self, exchange: Exchange):
        self.requests += 1
        fault = self.faults.get(self.requests, None if self.cards else "410")
        if fault:
            MISBEHAVIOURS[fault](exchange)
            return
        code = self.cards.pop(0)
        exchange.send(200, {"rank": RANK_NAMES.get(code[:-1], code[:-1]), "suit": SUIT_NAMES[code[-1]]})
