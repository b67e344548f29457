import os
import threading
from contextlib import ExitStack, closing

import pytest

from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.dealing.server.card_server import CardServer


@pytest.fixture(autouse=True)
def no_proxy_settings(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def open_repository(tmp_path):
    with ExitStack() as stack:
        yield lambda folder=tmp_path, **options: stack.enter_context(
            closing(CardRepository(folder, **options))
        )
    for thread in threading.enumerate():
        if thread.name == "card clean-up":
            thread.join()


@pytest.fixture
def repository(open_repository):
    return open_repository()


@pytest.fixture
def server(tmp_path):
    card_server = CardServer(tmp_path)
    card_server.start()
    yield card_server
    card_server.stop()
