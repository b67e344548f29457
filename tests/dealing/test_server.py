import json
import signal
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Thread
from urllib.parse import urlsplit

import pytest

from blackjack_qt.dealing.errors import DealingErrorKind
from blackjack_qt.dealing.server import card_server as server_module
from blackjack_qt.dealing.server.card_server import CardServer, ServerStartError
from blackjack_qt.dealing.server.shoe_store import ShoeStore
from blackjack_qt.dealing.source import BUILT_IN, CardSource
from blackjack_qt.game.cards import DECK
from tests.dealing.support import fails_with, server_process


def ask(server, path, method="GET", headers=None):
    with closing(HTTPConnection(urlsplit(server.address).netloc, timeout=60)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def test_replies_are_worded_as_the_original_servers(server):
    assert json.loads(ask(server, "/getDeck")[1])["decks"] == 7
    assert json.loads(ask(server, "/getCard/0")[1]) == {"rank": "6", "suit": "Coeur"}
    shoe = json.loads(ask(server, "/getDeck?decks=1")[1])["deckId"]
    cards = [json.loads(ask(server, f"/getCard/{shoe}")[1]) for _ in DECK]
    assert {card["rank"] for card in cards} == {"As", "Valet", "Reine", "Roi", *map(str, range(2, 11))}
    assert {card["suit"] for card in cards} == {"Coeur", "Carreau", "Pique", "Trefle"}


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((f"/getDeck?decks={decks}", 400) for decks in ("0", "9", "two", "", "1&decks=2", "%ff")),
        ("/getDeck?without=ZZ", 400),
        ("/getDeck?decks=1&without=AS,AS", 400),
        pytest.param(f"/getDeck?decks=1&without={','.join(card.code for card in DECK)}", 400, id="no cards"),
        *((f"/getCard/{shoe}", 404) for shoe in ("12", "-1", "x", "9" * 30, "")),
        ("/", 404),
    ],
)
def test_errors_are_json_with_a_reason(server, path, status):
    given, body = ask(server, path)
    assert given == status
    assert json.loads(body)["error"]


def test_only_get_draws_a_card(server):
    assert [ask(server, "/getCard/0", method)[0] for method in ("HEAD", "POST")] == [405, 405]


def test_request_sizes_are_bounded(server):
    url = urlsplit(server.address)
    with socket.create_connection((url.hostname, url.port), timeout=60) as client:
        client.sendall(b"GET /getDeck?without=".ljust(8 * 1024, b"x"))
        assert b" 431 " in client.recv(100)
    assert ask(server, "/getDeck", headers={"Content-Length": "1000000"})[0] == 413


def test_a_full_server_says_so(repository, tmp_path, monkeypatch):
    monkeypatch.setattr(server_module, "ShoeStore", lambda folder: ShoeStore(folder, capacity=1))
    repository.new_shoe(BUILT_IN, 1)
    with fails_with(DealingErrorKind.SERVER_FULL):
        repository.new_shoe(BUILT_IN, 1)


def test_forty_clients_of_two_servers_on_one_folder_never_share_a_card(open_repository, server, tmp_path):
    def draw_ten(repository, source):
        return [repository.draw(source, shoe) for _ in range(10)]

    repositories = [open_repository(deadline=60) for _ in range(40)]
    with server_process(tmp_path) as other, ThreadPoolExecutor(40) as clients:
        shoe = repositories[0].new_shoe(CardSource(other), 8, DECK[:16])
        hands = list(
            clients.map(draw_ten, repositories, [CardSource(server.address), CardSource(other)] * 20)
        )
    assert Counter(card for hand in hands for card in hand) + Counter(DECK[:16]) == Counter(DECK * 8)


def test_shoes_survive_a_kill(repository, tmp_path):
    with server_process(tmp_path) as address:
        shoe = repository.new_shoe(CardSource(address), 1)
        before = [repository.draw(CardSource(address), shoe) for _ in range(20)]
    with server_process(tmp_path) as address:
        after = [repository.draw(CardSource(address), shoe) for _ in range(32)]
        assert repository.new_shoe(CardSource(address), 1) != shoe
    assert Counter(before + after) == Counter(DECK)


def test_a_port_in_use_is_refused_and_is_free_again_after_stopping(server, tmp_path):
    port = urlsplit(server.address).port
    with pytest.raises(ServerStartError, match=f"port {port}: .*already in use"):
        CardServer(tmp_path, port=port)
    server.stop()
    CardServer(tmp_path, port=port).stop()


def test_an_impossible_port_is_refused(tmp_path):
    with pytest.raises(ServerStartError, match="0 to 65535"):
        CardServer(tmp_path, port=70000)


def test_an_unknown_host_is_refused(tmp_path, monkeypatch):
    def fail_to_look_up(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket.socket, "bind", fail_to_look_up)
    with pytest.raises(ServerStartError, match="not an address of this computer"):
        CardServer(tmp_path, host="nowhere.invalid")


def test_an_unusable_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ServerStartError, match="Cannot keep shoes in"):
        CardServer(tmp_path / "file" / "data")


def test_serving_ends_quietly_at_ctrl_c(tmp_path):
    def use_then_interrupt():
        statuses.append(ask(server, "/getCard/0")[0])
        signal.raise_signal(signal.SIGINT)

    server, statuses = CardServer(tmp_path), []
    # A shell that starts the tests in the background makes them ignore the signal.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    Thread(target=use_then_interrupt).start()
    server.serve_forever()
    signal.signal(signal.SIGINT, previous)
    assert statuses == [200]
