"""Each way in which a server or the network can fail, through real sockets."""

import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from blackjack_qt.dealing.client import transport
from blackjack_qt.dealing.errors import DealingErrorKind
from blackjack_qt.dealing.source import CardSource
from tests.card_servers import FAULTS, VALID_CARD, ScriptedServer, StandIn
from tests.dealing.support import fails_with

IMPATIENT = 0.4
ENDLESS = ("hang", "drip", "drip headers")
PROMPT = {
    "drop": DealingErrorKind.DROPPED,
    "cut short": DealingErrorKind.DROPPED,
    "403": DealingErrorKind.HTTP_STATUS,
    "404": DealingErrorKind.SHOE_UNKNOWN,
    "410": DealingErrorKind.SHOE_EMPTY,
    "500": DealingErrorKind.HTTP_STATUS,
    "503": DealingErrorKind.HTTP_STATUS,
    "redirect": DealingErrorKind.REDIRECT,
    "huge": DealingErrorKind.TOO_LARGE,
    "gzip bomb": DealingErrorKind.TOO_LARGE,
    **dict.fromkeys(
        ("not http", "login page", "joker", "null", "nested", "bad gzip"), DealingErrorKind.NOT_UNDERSTOOD
    ),
}


def draw(repository, server):
    return repository.draw(CardSource(server.address), "1").code


def test_every_scripted_fault_is_covered():
    assert {*PROMPT, *ENDLESS} == set(FAULTS)


@pytest.mark.parametrize(("name", "fault"), PROMPT.items())
def test_a_fault_is_named_and_not_retried_and_the_next_draw_works(repository, name, fault):
    with ScriptedServer("AS 2H") as server:
        server.faults[2] = name
        assert draw(repository, server) == "AS"
        with fails_with(fault):
            draw(repository, server)
        assert draw(repository, server) == "2H"
        assert server.requests == 3


@pytest.mark.parametrize("name", ENDLESS)
def test_an_endless_reply_ends_at_the_deadline(open_repository, name):
    with ScriptedServer() as server, fails_with(DealingErrorKind.TIMEOUT):
        server.faults[1] = name
        draw(open_repository(deadline=IMPATIENT), server)


def test_a_late_reply_is_never_dealt(open_repository):
    asked_again = Event()

    def answer(exchange):
        if exchange.path == "/getCard/late":
            asked_again.wait()
            exchange.send(200, {"rank": "Roi", "suit": "Coeur"})
            return
        asked_again.set()
        exchange.send(200, VALID_CARD)

    repository = open_repository(deadline=1)
    with StandIn(answer) as server:
        with fails_with(DealingErrorKind.TIMEOUT):
            repository.draw(CardSource(server.address), "late")
        assert [draw(repository, server) for _ in range(3)] == ["AS"] * 3


def test_closing_ends_a_request_in_progress_and_all_later_ones(open_repository):
    repository, asked = open_repository(deadline=3600), Event()

    def answer(exchange):
        asked.set()
        exchange.hang()

    with ThreadPoolExecutor() as worker, StandIn(answer) as server:
        request = worker.submit(draw, repository, server)
        assert asked.wait(60)
        repository.close()
        with fails_with(DealingErrorKind.CLOSED):
            request.result(60)
        with fails_with(DealingErrorKind.CLOSED):
            draw(repository, server)
        assert len(server.paths) == 1


def test_the_size_limit_is_exact(repository):
    sizes = [64 * 1024 + 1, 64 * 1024]
    with StandIn(lambda exchange: exchange.send(200, VALID_CARD.ljust(sizes.pop()))) as server:
        assert draw(repository, server) == "AS"
        with fails_with(DealingErrorKind.TOO_LARGE):
            draw(repository, server)


def test_a_huge_error_page_is_reported_by_its_status(repository):
    with StandIn(lambda exchange: exchange.send(500, b"x" * 200_000)) as server:
        with fails_with(DealingErrorKind.HTTP_STATUS, "500"):
            draw(repository, server)
        assert len(server.paths) == 1


def test_the_body_of_a_redirect_is_not_read(repository):
    opening = b"HTTP/1.1 302 Found\r\nLocation: /login\r\nContent-Length: 999999\r\n\r\n"
    with (
        StandIn(lambda exchange: exchange.drip(opening)) as server,
        fails_with(DealingErrorKind.REDIRECT, "302"),
    ):
        draw(repository, server)


def test_a_port_where_nothing_listens_is_unreachable(open_repository):
    with socket.socket() as reserved, fails_with(DealingErrorKind.UNREACHABLE):
        reserved.bind(("127.0.0.1", 0))
        open_repository().draw(CardSource(f"http://127.0.0.1:{reserved.getsockname()[1]}"), "1")


def test_a_connection_that_was_never_made_is_tried_again(repository, monkeypatch):
    def refuse_once(*_):
        monkeypatch.undo()
        raise ConnectionRefusedError

    with ScriptedServer("AS") as server:
        monkeypatch.setattr(socket.socket, "connect", refuse_once)
        assert draw(repository, server) == "AS"


@pytest.fixture
def authority():
    return pytest.importorskip("trustme", exc_type=ImportError).CA()  # it cannot load under Wine 8


def test_an_untrusted_certificate_is_a_tls_fault(repository, authority):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with ScriptedServer("AS", tls) as server, fails_with(DealingErrorKind.TLS):
        draw(repository, server)


def test_a_trusted_certificate_deals_and_a_missing_bundle_is_a_tls_fault(
    repository, authority, tmp_path, monkeypatch
):
    tls, bundle = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), tmp_path / "bundle.pem"
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    monkeypatch.setattr("requests.adapters.DEFAULT_CA_BUNDLE_PATH", str(bundle))
    with ScriptedServer("AS", tls) as server:
        with fails_with(DealingErrorKind.TLS):
            draw(repository, server)
        authority.cert_pem.write_to_path(bundle)
        assert draw(repository, server) == "AS"


def test_loopback_ignores_the_proxy(repository, monkeypatch):
    with ScriptedServer("KH") as proxy, ScriptedServer("AS") as server:
        monkeypatch.setenv("http_proxy", proxy.address)
        assert draw(repository, server) == "AS"
        assert proxy.paths == []


def test_cards_share_a_connection_until_the_server_closes_it(repository, monkeypatch):
    monkeypatch.setattr(transport, "KEEP_ALIVE_SECONDS", 3600)
    with ScriptedServer("AS 2S 3S") as server:
        assert [draw(repository, server), draw(repository, server)] == ["AS", "2S"]
        assert len(server.connections) == 1
        server.hang_up()
        assert draw(repository, server) == "3S"


def test_an_idle_connection_is_not_trusted(repository, monkeypatch):
    monkeypatch.setattr(transport, "KEEP_ALIVE_SECONDS", 0)
    with ScriptedServer("AS 2S") as server:
        assert [draw(repository, server), draw(repository, server)] == ["AS", "2S"]
        assert len(server.connections) == 2


def test_a_stored_shoe_id_is_checked_before_it_goes_in_a_url(repository):
    with ScriptedServer("AS") as server:
        with fails_with(DealingErrorKind.SHOE_UNKNOWN):
            repository.draw(CardSource(server.address), "../getDeck")
        assert server.paths == []
