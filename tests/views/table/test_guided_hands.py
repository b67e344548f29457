import pytest

from blackjack_qt.advice.position import position_in
from blackjack_qt.game.matches import match_rules
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import VENUES
from blackjack_qt.services.table.guided_round import GuidedRound
from blackjack_qt.services.table.hints import hint_for
from blackjack_qt.training.lessons import COURSE, Lesson
from blackjack_qt.wording.guide import guide_text
from tests.hosts import query

ENDINGS = {
    Lesson.BUST: Outcome.BUST,
    Lesson.PUSH: Outcome.PUSH,
    Lesson.BLACKJACK: Outcome.BLACKJACK,
    Lesson.SURRENDER: Outcome.SURRENDER,
    Lesson.NO_HOLE_CARD: Outcome.LOSE,
    Lesson.SOFT_17: Outcome.LOSE,
}


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_teaches_the_best_moves_at_its_venue_and_ends_as_it_says(english, lesson):
    venue = VENUES[COURSE.index(lesson.course)]
    hand = GuidedRound(
        Table(1, "casino", match_rules(venue.rules, 0, venue.rounds), venue=venue), Player(1, "Ana"), lesson
    )
    *_, step = hand.advance()
    texts = {guide_text(step.guided_hand, 100)}
    for move in lesson.moves:
        assert step.guided_hand.move is move is hint_for(position_in(step.scene)).advice.best
        *_, step = hand.play(move)
        texts.add(guide_text(step.guided_hand, 100))
    assert len(texts) == len(lesson.moves) + 1
    assert len(step.scene.dealer) + sum(len(each.cards) for each in step.scene.hands) == len(lesson.cards)
    assert {each.outcome for each in step.scene.result.hands} == {ENDINGS.get(lesson, Outcome.WIN)}
    assert (step.scene.result.profit(0) == 0) == (lesson in (Lesson.PUSH, Lesson.SIDE_BETS))


def test_show_me_how_teaches_at_the_first_venue_for_nothing_and_then_starts_its_match(launch, server):
    tablet = launch()
    assert "New to blackjack? Tap Show me how." in tablet.texts()
    tablet.tap("show_me_how")
    assert tablet.offered() == "hit"
    for taps, word in (
        ("hit stand", "you bet 10, so you win 10"),
        ("deal_again hit", "called a bust"),
        ("deal_again stand", "called a push"),
        ("deal_again", "is called soft"),
        ("hit", "is called hard"),
        ("hit stand deal_again", "is a blackjack"),
    ):
        tablet.tap(*taps.split())
        assert word in tablet.page_of("table").prompt.speech.text
    assert tablet.button("deal_again") is None
    tablet.tap("next_round")
    night = tablet.game.lobby.state.match
    assert (tablet.page, night.table.venue, night.played) == ("bet", VENUES[0], 0)
    assert "more chips than Ms Tortoise. Tap chips to raise your bet" in tablet.texts()
    assert (query(tablet.data_dir, "SELECT * FROM rounds"), server.requests) == ([], 0)


def test_a_lesson_can_be_skipped_comes_only_on_a_first_visit_and_can_be_asked_for_again(launch):
    tablet = launch()
    player, session = tablet.game.lobby.people[0], tablet.game.session
    session.play_venue(player, VENUES[0])
    tablet.tap("skip_lesson")
    assert tablet.page == "bet"
    session.play_venue(player, VENUES[0], afresh=True)
    tablet.settle()
    assert tablet.page == "bet"
    tablet.tap("show_me_how", "hit", "stand", "next_round", "menu", "help", "show_me_how")
    assert tablet.offered() == "hit"


def test_a_lesson_offers_no_next_hand_once_its_venue_has_been_left(launch):
    tablet = launch()
    tablet.tap("show_me_how", "hit", "stand", "menu", "players", "back", "play")
    assert tablet.button("deal_again") is None
    assert tablet.button("next_round").label == "Next round"
    tablet.tap("next_round")
    assert (tablet.page, tablet.game.lobby.table.venue) == ("bet", None)


def test_a_kill_in_a_lesson_comes_back_to_the_venue_with_the_lesson_on_offer(launch):
    launch().tap("show_me_how", "hit")
    tablet = launch()
    assert tablet.game.lobby.table.venue == VENUES[0]
    tablet.tap("show_me_how")
    assert tablet.offered() == "hit"
