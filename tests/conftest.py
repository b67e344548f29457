import gc
import os
import pickle
from contextlib import suppress
from hashlib import sha256
from threading import get_ident

import pytest
from hypothesis import HealthCheck, settings

from blackjack_qt.advice import chart
from blackjack_qt.game.shoe import full_counts
from blackjack_qt.storage.connection import PRAGMAS, close_database, open_database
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


@pytest.fixture(scope="session", autouse=True)
def shared_charts(tmp_path_factory, worker_id):
    """A table's chart takes most of a second. It is worked out once a run, by whichever process needs it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "charts"
    folder.mkdir(exist_ok=True)
    work_out = chart._column

    def column(rules, up, shoe):
        if shoe != full_counts(rules.decks):
            return work_out(rules, up, shoe)
        kept = folder / sha256(repr((rules, up)).encode()).hexdigest()
        if not kept.exists():
            draft = folder / f"{worker_id}-{get_ident()}"
            draft.write_bytes(pickle.dumps(work_out(rules, up, shoe)))
            with suppress(PermissionError):  # on Windows, if another has just made it and is reading it
                draft.replace(kept)
        return pickle.loads(kept.read_bytes())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chart, "_column", column)
        yield


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request):
    """Only a power cut could tell. The storage tests, and every process that a test starts, still wait."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name != "storage":
            patch.setitem(PRAGMAS, "synchronous", "off")
        yield


@pytest.fixture(scope="module", autouse=True)
def frozen_leftovers():
    """Every game that closes collects its garbage, and need not look through modules and caches again."""
    gc.collect()
    gc.freeze()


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


def pytest_collection_modifyitems(items):
    """The tours go first, or one process would end on a tour while the other had nothing left to do."""
    items.sort(key=lambda item: not item.name.startswith("test_every_page["))
