"""Has requests connect through a `Connector`, and trust the certificates that the system trusts."""

import socket
import ssl
from functools import cached_property, partial
from typing import Any

import truststore
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import NewConnectionError

from blackjack_qt.dealing.client.connector import Connector


class CardConnection(HTTPConnection):
    """Takes its socket from a connector, as urllib3's own SOCKS connection does from a proxy."""

    def __init__(self, host: str, port: int, connector: Connector, **options: Any) -> None:  # noqa: ANN401
        super().__init__(host, port, **options)
        self._connector = connector

    def _new_conn(self) -> socket.socket:
        assert isinstance(self.timeout, float)
        try:
            return self._connector.connect(self._dns_host.strip("[]"), self.port, self.timeout)
        except (OSError, UnicodeError) as error:
            raise NewConnectionError(self, "No address answered") from error


class SecureCardConnection(CardConnection, HTTPSConnection):
    """Checks the certificate against the server's name, whichever address answered."""


class CardPool(HTTPConnectionPool):
    """Makes `CardConnection`s."""

    ConnectionCls = CardConnection


class SecureCardPool(HTTPSConnectionPool):
    """Makes `SecureCardConnection`s."""

    ConnectionCls = SecureCardConnection


class CardAdapter(HTTPAdapter):
    """The transport adapter of one session."""

    def __init__(self, connector: Connector) -> None:
        super().__init__()
        self.poolmanager.pool_classes_by_scheme = {
            "http": partial(CardPool, connector=connector),
            "https": partial(SecureCardPool, connector=connector),
        }

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        server, pool_options = super().build_connection_pool_key_attributes(*arguments, **options)
        if server["scheme"] == "https":
            return server, {**pool_options, "ssl_context": self._system_trust}
        return server, pool_options

    @cached_property
    def _system_trust(self) -> ssl.SSLContext:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
