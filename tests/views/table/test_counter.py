"""A counter's bets, settings and coach, by touch."""

from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.systems import HI_LO, ZEN, Rounding
from blackjack_qt.game.profiles import Coaching, Yardstick
from blackjack_qt.storage.queries.methods import save_plan
from blackjack_qt.storage.settings import Language
from blackjack_qt.training.badges import Badge
from blackjack_qt.views.table.bet_controls import RampRack
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.wording.badges import news
from tests.counter import FIFTEEN, RICH, become_counter, use_shoe


def ramp_buttons(tablet):
    return [
        each for rack in tablet.visible(RampRack) for each in rack.findChildren(Button) if each.isVisible()
    ]


def ramp_labels(tablet):
    return [button.label for button in ramp_buttons(tablet)]


def plan(tablet, *bets, **more):
    tablet.tap("menu")
    tablet.game.workers.storage.run(
        lambda: save_plan(1, tablet.game.lobby.table, Plan(bets, 1000, others=1, **more))
    )
    tablet.tap("play")


def test_only_a_counter_has_the_ramp_and_the_coach_is_prepared_once(launch, monkeypatch):
    prepared = []
    monkeypatch.setattr(
        "blackjack_qt.app.wiring.prepare_coach", lambda _rules, method: prepared.append(method.system)
    )
    tablet = launch("casino", "Ana,Luc", "10")
    tablet.settle()
    assert (ramp_labels(tablet), prepared) == ([], [])
    become_counter(tablet)
    assert (ramp_labels(tablet), tablet.button("chip_5")) == (["5", "10", "20", "40", "60"], None)
    assert {(each.look, each.colour, each.isChecked()) for each in ramp_buttons(tablet)} == {
        (ButtonStyle.PLAIN, None, False)
    }
    tablet.tap("ramp_40", "ramp_20", "twice", "undo", "menu", "play")
    assert (tablet.game.bets.bet, prepared) == (20, [HI_LO])
    tablet.tap("next_seat")
    assert (ramp_labels(tablet), bool(tablet.button("chip_5"))) == ([], True)


def test_a_step_of_nothing_sits_out_in_company_and_is_the_smallest_bet_alone(launch):
    tablet = launch("casino", "Ana,Luc", "10")
    become_counter(tablet)
    plan(tablet, 0, 0, 0, 0, 50, 10, 10, 500, 500, 500)
    assert ramp_labels(tablet) == ["Sit out", "10", "50", "500"]
    tablet.tap("ramp_0")
    assert tablet.game.bets.selected.sitting_out
    tablet.tap("ramp_50")
    assert (tablet.game.bets.selected.sitting_out, tablet.game.bets.bet) == (False, 50)
    tablet = launch("casino", "Ana", "10")
    tablet.settle()
    assert ramp_labels(tablet) == ["5", "10", "50", "500"]
    tablet.tap("ramp_500", "add_hand", "ramp_50", "add_hand")
    assert [button.isEnabled() for button in ramp_buttons(tablet)] == [True, True, True, False]


def test_a_ramps_buttons_open_and_close_hands_and_the_coach_grades_them_together(launch, server):
    tablet = launch("casino", "Ana", "10")
    become_counter(tablet)
    plan(tablet, *[5] * 5, *[45] * 5, hands=(1,) * 5 + (2,) * 5)
    use_shoe(tablet, RICH)
    assert ramp_labels(tablet) == ["5", "2×45"]
    for button, bets in (("ramp_2x45", [45, 45]), ("ramp_5", [5])):
        tablet.tap(button)
        assert [spot.bet for spot in tablet.game.bets.spots] == bets
    for bets in ([45, 45], [10]):
        tablet.tap("undo")
        assert [spot.bet for spot in tablet.game.bets.spots] == bets
    assert not tablet.ready("undo")
    server.cards += ["9H", "9D", "9C", "8H", "8D", "8C"]
    tablet.tap("ramp_5", "add_hand", "deal")
    assert "Ana: the bet was low. True +4: your ramp bets 2×45, not 2×5." in tablet.texts()


def test_the_coach_gives_the_ramps_bet_and_the_index_and_a_new_bet_comes_first(launch, server):
    tablet = launch("casino", "Ana", "10")
    become_counter(tablet)
    use_shoe(tablet, RICH)
    server.cards += [*FIFTEEN, "QH"]
    tablet.tap("ramp_5", "deal")
    assert "Ana: the bet was low. True +4: your ramp bets 60, not 5." in tablet.texts()
    tablet.tap("hit", "hit")
    assert "True +4: stand on 15 against a 10 from +4." in tablet.texts()
    change, again = tablet.button("next_round"), tablet.button("deal_again")
    assert (change.label, change.look, again.look) == ("Change bet", ButtonStyle.PRIMARY, ButtonStyle.PLAIN)
    assert (change.x() > again.x(), change.width() > again.width()) == (True, True)
    tablet.tap("menu", "statistics")
    assert "Counting: bets and indices" in tablet.texts()


def test_the_settings_are_kept_and_grading_wakes_the_coach(launch):
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("menu", "coach", "coaching_1_review")
    assert (tablet.button("yardstick_0_count"), "My count" in tablet.texts()) == (None, False)
    tablet.tap("back", "counting", "back", "settings", "counter_settings")
    tablet.tap("system", "count_system_zen", "count_rounding_truncate")
    for example in ("+2.6 → +2\n−1.4 → −2", "+2.6 → +2\n−1.4 → −1", "+2.6 → +3\n−1.4 → −1"):
        assert example in tablet.texts()
    tablet.tap("graded_0_true", "graded_1_true", "graded_0_false", "back")
    assert tablet.button("counter_settings").label == "Zen"
    tablet.tap("back", "coach")
    assert tablet.button("yardstick_1_count").isChecked()
    assert [(each.coaching, each.yardstick) for each in tablet.game.lobby.people[:2]] == [
        (Coaching.AT_ONCE, Yardstick.CHART),
        (Coaching.REVIEW, Yardstick.COUNT),
    ]
    assert tablet.game.lobby.count_settings() == (ZEN, Rounding.TRUNCATE)


def test_a_long_review_and_a_badge_fit_half_a_tablet(launch, server):
    tablet = launch("casino", "Ana", "10", size=(600, 560), language=Language.FRENCH)
    become_counter(tablet)
    use_shoe(tablet, RICH)
    server.cards += [*FIFTEEN, "2D"]
    tablet.tap("ramp_5", "deal", "hit", "hit", "stand")
    page = tablet.page_of("table")
    page.prompt.show_news(news("Ana", [Badge.RUN_10]))
    assert "badge" in page.bubble.accessibleName()
    assert page.bubble.fits
