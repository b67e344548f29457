import pytest

from blackjack_qt.game.venues import VENUES
from blackjack_qt.storage.queries.career import career_of, faults_in
from tests.visitor import finish_visit


def at_first_venue(launch, **settings):
    tablet = launch("casino", "Ana", **settings)
    tablet.game.session.play_venue(tablet.game.lobby.people[0], VENUES[0])
    tablet.settle()
    return launch(**settings)  # a restart skips the guided hands


def test_the_bet_page_names_the_venue_and_leads_to_the_map(launch):
    tablet = at_first_venue(launch)
    assert tablet.ready("tables").accessibleName() == "Lily Cottage: Round 1 of 5"
    assert not tablet.button("players")
    tablet.tap("tables")
    assert tablet.page == "career"


@pytest.mark.slow
def test_a_second_hand_is_not_offered_until_the_moves_are_learnt(launch):
    tablet = at_first_venue(launch)
    assert not tablet.button("add_hand")
    finish_visit(tablet, VENUES[2])
    tablet.tap("next_venue", "skip_lesson")
    assert tablet.button("add_hand")


def test_a_hint_on_a_bet_is_remembered(launch):
    tablet = at_first_venue(launch)
    assert faults_in(tablet.game.lobby.state.match).hints == 0
    tablet.tap("bet_hint")
    assert faults_in(launch().game.lobby.state.match).hints == 1


def test_the_statistics_list_a_venue_under_matches(launch):
    tablet = at_first_venue(launch)
    tablet.game.navigator.go("statistics")
    tablet.settle()
    tablet.tap("table")
    assert "Matches" in tablet.texts()


def test_adding_a_player_leaves_the_visit_waiting(launch):
    tablet = at_first_venue(launch)
    tablet.tap("menu")
    assert "Game night · " not in tablet.texts()
    tablet.tap("players")
    assert "Players · Casino" in tablet.texts()
    assert list(career_of(tablet.game.lobby.people[0].id).waiting) == [VENUES[0]]
