"""The requests adapter, which picks an address that answers and trusts the system's certificates."""

import ssl
from functools import cached_property
from typing import Any

import truststore
from requests import PreparedRequest, Response
from requests.adapters import HTTPAdapter
from requests.utils import select_proxy
from urllib3.exceptions import ConnectTimeoutError
from urllib3.util import parse_url

from blackjack_qt.dealing.client.addresses import AddressFinder
from blackjack_qt.dealing.urls import DEFAULT_PORTS


class CardAdapter(HTTPAdapter):
    """Sends a session's requests to one address of each server.

    The Host header and the check of the certificate keep the server's name, as urllib3's guide shows under
    "Custom SNI Hostname".
    """

    def __init__(self, finder: AddressFinder) -> None:
        super().__init__()
        self._finder = finder
        self._addresses: dict[str, tuple[str, int]] = {}

    def send(self, request: PreparedRequest, *arguments: Any, **options: Any) -> Response:  # noqa: ANN401
        url = parse_url(str(request.url))
        if not select_proxy(url.url, options["proxies"]):
            server = request.headers["Host"] = str(url.netloc)
            if server not in self._addresses:
                port = url.port or DEFAULT_PORTS[str(url.scheme)]
                connect_seconds, _ = options["timeout"]
                self._addresses[server] = self._find(str(url.host).strip("[]"), port, connect_seconds)
        return super().send(request, *arguments, **options)

    def build_connection_pool_key_attributes(self, request: PreparedRequest, *arguments: Any) -> Any:  # noqa: ANN401
        server, pool_options = super().build_connection_pool_key_attributes(request, *arguments)
        tls = {}
        if server["scheme"] == "https":
            tls = {"ssl_context": self._system_trust, "server_hostname": server["host"]}
        if address := self._addresses.get(str(request.headers.get("Host"))):
            server["host"], server["port"] = address
        return server, {**pool_options, **tls}

    def _find(self, host: str, port: int, seconds: float) -> tuple[str, int]:
        try:
            address = self._finder.find(host, port, seconds)
        except (OSError, UnicodeError) as error:
            raise ConnectTimeoutError("No address answered") from error
        return address.url_host, address.endpoint[1]

    @cached_property
    def _system_trust(self) -> ssl.SSLContext:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
