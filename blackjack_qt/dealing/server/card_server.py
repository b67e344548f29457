"""The card server: the WSGI application on waitress, with a clean start and stop."""

import errno
import logging
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from blackjack_qt.dealing.server.card_app import CardApp
from blackjack_qt.dealing.server.shoe_file import ShoeFileError
from blackjack_qt.dealing.server.shoe_store import ShoeStore

PORTS = range(65536)
POLL_SECONDS = 1
LIMITS: dict[str, Any] = {
    "threads": 1,  # the shoes take one writer at a time, so more threads would only queue there
    "connection_limit": 400,  # select() on Windows watches at most 512 sockets
    "channel_timeout": 30,
    "cleanup_interval": 10,
    "max_request_header_size": 8 * 1024,
    "max_request_body_size": 1024,
}


class ServerStartError(Exception):
    """The server cannot listen, or cannot store its shoes."""

    def __init__(self, failure: str, reason: str) -> None:
        super().__init__(f"{failure}: {reason}.")
        self.reason = reason


class CardServer:
    """An HTTP server that holds its port once it is made (0 picks a free one). It cannot be restarted."""

    def __init__(self, data_dir: Path, host: str = "127.0.0.1", port: int = 0) -> None:
        # waitress warns whenever requests queue, which for a classroom is all the time.
        logging.getLogger("waitress").setLevel(logging.CRITICAL)
        with ExitStack() as on_failure:
            listener = on_failure.enter_context(_listen(host, port))
            self._store = _open_store(data_dir)
            on_failure.pop_all()
        self.address = _url(listener)
        self._channels: dict[int, Any] = {}
        self._waitress: Any = create_server(
            CardApp(self._store), map=self._channels, sockets=[listener], **LIMITS
        )
        self._thread = Thread(target=self._poll, name="card server", daemon=True)
        self._stopping = Event()
        self._stop_lock = Lock()

    def start(self) -> None:
        self._thread.start()

    def serve_forever(self) -> None:
        """Serve until Ctrl-C or `stop()`."""
        with suppress(KeyboardInterrupt):
            self.start()
            # On Windows, Ctrl-C does not interrupt a wait, so the wait must end now and then.
            while not self._stopping.wait(POLL_SECONDS):
                pass
        self.stop()

    def stop(self) -> None:
        with self._stop_lock:
            if not self._stopping.is_set():
                self._stopping.set()
                self._shut_down()

    def _poll(self) -> None:
        # waitress's own run() has no way to be stopped from another thread.
        while not self._stopping.is_set():
            wasyncore.loop(POLL_SECONDS, use_poll=True, map=self._channels, count=1)

    def _shut_down(self) -> None:
        self._waitress.pull_trigger()
        if self._thread.is_alive():
            self._thread.join()
        self._waitress.task_dispatcher.shutdown()
        wasyncore.close_all(self._channels)
        self._store.close()


def _open_store(data_dir: Path) -> ShoeStore:
    try:
        return ShoeStore(data_dir)
    except ShoeFileError as error:
        raise ServerStartError(f"Cannot keep shoes in {data_dir}", str(error)) from error


def _listen(host: str, port: int) -> socket.socket:
    failure = f"Cannot listen on {host}, port {port}"
    if port not in PORTS:
        raise ServerStartError(failure, "a port is a number from 0 to 65535")
    try:
        return _bind(host, port)
    except (OSError, ValueError, TypeError) as error:
        raise ServerStartError(failure, _why_not_bound(error)) from error


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        listener.setsockopt(socket.SOL_SOCKET, _port_option(), 1)
        listener.bind((host.strip("[]"), port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener


def _port_option() -> int:
    # Elsewhere SO_REUSEADDR only allows a quick restart; on Windows it would share a port that is in use.
    if sys.platform == "win32":
        return socket.SO_EXCLUSIVEADDRUSE
    return socket.SO_REUSEADDR


def _why_not_bound(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return "the port is already in use"
    if code == errno.EACCES:
        return "the port is reserved or already in use"
    if code in {None, errno.EADDRNOTAVAIL} or isinstance(error, socket.gaierror):
        return "that is not an address of this computer"
    return str(error)


def _url(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
