"""Launch options that ask for another game night than the one under way."""

from functools import partial

import pytest

from blackjack_qt.services.table.startup import LaunchOptions


@pytest.mark.parametrize(("answer", "party", "rounds"), [("resume", ["Ana"], 3), ("new_night", ["Bob"], 5)])
def test_the_players_choose_between_the_two_nights(launch, monkeypatch, answer, party, rounds):
    monkeypatch.setattr("tests.tablet.LaunchOptions", partial(LaunchOptions, game_night=3))
    launch("casino", "Ana", "10").tap("deal")
    monkeypatch.setattr("tests.tablet.LaunchOptions", partial(LaunchOptions, game_night=5))
    tablet = launch("casino", "Bob", "20")
    assert "Ana can play on. A new night for Bob would end this one" in tablet.texts()
    tablet.tap(answer)
    assert (tablet.game.lobby.names, tablet.game.lobby.state.match.rounds) == (party, rounds)
    assert tablet.page in ("bet", "table")
