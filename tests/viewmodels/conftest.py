import pytest

from blackjack_qt.services.table.lobby import look
from blackjack_qt.storage.settings import Language, Pace
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from tests.hosts import sit
from tests.tablet import settle


@pytest.fixture
def workers(qapp):
    started = Workers()
    started.start()
    yield started
    settle(started)
    started.stop()
    assert all(worker.has_stopped(40) for worker in started)


@pytest.fixture
def preferences(data_dir, workers):
    made = Preferences(data_dir, {"pace": Pace.INSTANT, "language": Language.ENGLISH}, workers.storage)
    yield made
    made.translation.remove()


@pytest.fixture
def tables(preferences, workers):
    """The lobby, with Ana and Luc at the Casino table."""
    model = LobbyViewModel(workers.play)
    model.show(look(sit("casino", "Ana", "Luc")))
    return model
