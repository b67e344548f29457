"""A server known by a name with several addresses, and by a certificate of the school's own."""

import socket
import ssl
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from urllib3 import PoolManager

from blackjack_qt.dealing.client import transport
from blackjack_qt.dealing.client.addresses import Address
from blackjack_qt.dealing.errors import DealingErrorKind
from blackjack_qt.dealing.source import CardSource
from tests.card_servers import VALID_CARD, ScriptedServer, StandIn
from tests.dealing.support import fails_with

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's full queues and SSL_CERT_FILE")

NAME = "teacher-pc.test"


class Network:
    """Resolves the server's name to `places`, all on loopback, and notes which of them are tried."""

    def __init__(self, sockets):
        self.places, self.tried, self._sockets = [], [], sockets

    def resolve(self, host, port, *_arguments, **_options):
        places = self.places if host == NAME else [(host, port)]
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", place) for place in places]

    def refusing(self):
        reserved = self._sockets.enter_context(socket.socket())
        reserved.bind(("127.0.0.2", 0))
        return reserved.getsockname()

    def silent(self):
        """A listener whose queue is full ignores further callers."""
        listener = self._sockets.enter_context(socket.create_server(("127.0.0.3", 0), backlog=0))
        self._sockets.enter_context(socket.socket()).connect(listener.getsockname())
        return listener.getsockname()


@pytest.fixture
def network(monkeypatch):
    connect = socket.socket.connect

    def noting(caller, place):
        found.tried.append(place)
        connect(caller, place)

    with ExitStack() as sockets:
        found = Network(sockets)
        monkeypatch.setattr(socket, "getaddrinfo", found.resolve)
        monkeypatch.setattr(socket.socket, "connect", noting)
        monkeypatch.setattr(transport, "KEEP_ALIVE_SECONDS", 0)
        yield found


def place_of(server):
    return "127.0.0.1", urlsplit(server.address).port


def draw(repository, scheme="http"):
    return repository.draw(CardSource(f"{scheme}://{NAME}"), "1").code


def test_the_address_behind_silent_ones_is_reached_and_remembered(repository, network):
    with ScriptedServer("AS 2S") as server:
        network.places = [network.silent(), network.refusing(), network.silent(), place_of(server)]
        assert draw(repository) == "AS"
        network.tried.clear()
        assert draw(repository) == "2S"
        assert network.tried[0] == place_of(server)
        assert server.requests == 2


def test_the_server_is_asked_by_its_name(repository, network):
    hosts = []

    def answer(exchange):
        hosts.append(exchange.headers["Host"])
        exchange.send(200, VALID_CARD)

    with StandIn(answer) as server:
        network.places = [network.refusing(), place_of(server)]
        draw(repository)
    assert hosts == [NAME]


@pytest.mark.parametrize("interface", [0, 3, 12, 25, 41])
def test_a_link_local_address_keeps_its_interface(interface):
    address = Address(socket.AF_INET6, ("fe80::1", 80, 0, interface))
    pool = PoolManager().connection_from_host(address.url_host)
    assert pool.host == f"fe80::1%{interface}".removesuffix("%0")


def test_a_server_that_moves_is_followed(repository, network):
    with ScriptedServer("AS") as before, ScriptedServer("2S") as after:
        network.places = [place_of(before)]
        assert draw(repository) == "AS"
        network.places = [network.silent(), place_of(after)]
        assert draw(repository) == "2S"


def test_a_name_whose_addresses_are_all_silent_is_unreachable_not_slow(open_repository, network):
    network.places = [network.silent() for _ in range(3)]
    with fails_with(DealingErrorKind.UNREACHABLE):
        draw(open_repository(deadline=4))


@pytest.fixture
def certified(tmp_path, monkeypatch):
    """Makes a server with a certificate from an authority that only the system's store holds."""
    authority = pytest.importorskip("trustme", exc_type=ImportError).CA()
    authority.cert_pem.write_to_path(tmp_path / "school.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "school.pem"))

    def server_named(name):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(name).configure_cert(tls)
        return ScriptedServer("AS", tls)

    return server_named


def test_an_authority_in_the_systems_store_is_trusted(repository, network, certified):
    with certified(NAME) as server:
        network.places = [network.silent(), place_of(server)]
        assert draw(repository, "https") == "AS"


@pytest.mark.parametrize("name", ["other.test", "127.0.0.1"])
def test_the_certificate_must_be_for_the_name_that_was_typed(repository, network, certified, name):
    with certified(name) as server, fails_with(DealingErrorKind.TLS):
        network.places = [place_of(server)]
        draw(repository, "https")


def test_a_proxy_from_the_environment_is_used(repository, network, monkeypatch):
    with ScriptedServer("KH") as proxy:
        proxy.faults[1] = "403"
        network.places = [place_of(proxy)]
        monkeypatch.setenv("http_proxy", proxy.address)
        with fails_with(DealingErrorKind.HTTP_STATUS):
            draw(repository)
        assert proxy.paths == [f"http://{NAME}/getCard/1"]
