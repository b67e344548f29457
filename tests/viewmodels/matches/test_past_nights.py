from blackjack_qt.services.table import nights
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.viewmodels.matches import past
from blackjack_qt.viewmodels.support.item_models import ROOT, SUMMARY_ROLE
from tests.hosts import WIN, play, sit
from tests.tablet import settle


def win_a_night(name):
    play(nights.start(NightPlan(sit("casino", name), (name,), 1)).table, WIN)


def test_older_nights_are_added_below_and_a_new_one_comes_first(preferences, workers, monkeypatch, qtbot):
    def names():
        settle(workers)
        return [model.index(row).data(SUMMARY_ROLE).places[0].name for row in range(model.rowCount())]

    monkeypatch.setattr(past, "NIGHTS_AT_A_TIME", 2)
    for name in ("Ana", "Luc", "Zoé"):
        win_a_night(name)
    model = past.NightsModel(workers.storage)
    with qtbot.assertNotEmitted(model.modelReset):
        model.load()
        assert names() == ["Zoé", "Luc"]
        model.fetchMore(ROOT)
        assert names() == ["Zoé", "Luc", "Ana"]
        assert not model.canFetchMore(ROOT)
    win_a_night("Max")
    model.load()
    assert names() == ["Max", "Zoé", "Luc", "Ana"]
