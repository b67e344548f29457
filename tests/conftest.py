import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.settings import Language
from blackjack_qt.views import theme
from blackjack_qt.wording.language import Translation
from tests.card_servers import ScriptedServer
from tests.tablet import Tablet, go_offscreen

go_offscreen()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def data_dir(tmp_path):
    open_database(tmp_path / "data")
    yield tmp_path / "data"
    close_database()


@pytest.fixture
def server():
    with ScriptedServer() as scripted:
        yield scripted


@pytest.fixture
def english(qapp):
    translation = Translation(qapp)
    translation.use(Language.ENGLISH)
    yield translation
    translation.use(Language.ENGLISH)
    translation.remove()


@pytest.fixture
def launch(qtbot, tmp_path, server, monkeypatch):
    """Starts the game, as often as a test likes, on one data folder and without the double-tap guard."""
    monkeypatch.setattr(theme, "GUARD_MS", 0)
    tablets = []

    def start(*launch_options, **options):
        for running in tablets:
            running.close()
        tablets.append(
            Tablet(tmp_path / "data", *launch_options, **{"card_server": server.address, **options})
        )
        return tablets[-1]

    yield start
    for tablet in tablets:
        tablet.close()


def pytest_configure(config):
    """Keep bytecode where it is turned off, or each process that a test starts would compile everything."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(config.rootpath / "build" / "pycache"))


def pytest_collection_finish():
    """Every game that closes collects its garbage, and need not look through all the modules again."""
    gc.collect()
    gc.freeze()
