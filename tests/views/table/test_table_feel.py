"""The shuffle, the hand-over, the results and the welcome."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLineF, QRectF

from blackjack_qt.game.profiles import Coaching
from blackjack_qt.game.rules import CASINO
from blackjack_qt.storage.queries.tables import save_table
from blackjack_qt.storage.settings import Pace
from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on
from blackjack_qt.views.table.felt.effects import CONFETTI
from blackjack_qt.views.table.felt.round_sprites import DEALER, LETTERING
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.table.pictures.glows import glow_picture, rays_picture
from blackjack_qt.views.widgets.button import ButtonStyle
from tests.tablet import wait_for

FOR_EVER_MS = 65_000


def test_the_shuffle_comes_before_the_bet(launch, server, data_dir, monkeypatch):
    save_table("Short", replace(CASINO, decks=1, penetration=5), None)
    server.cards += ["2H", "10S", "3D", "7C", "4H"]
    tablet = launch("Short", show_count=True)
    tablet.tap("deal")
    assert "Last round before the shuffle" in tablet.texts()
    tablet.tap("hit", "stand")
    assert (tablet.button("deal_again"), tablet.button("next_round").label) == (None, "Shuffle")
    assert tablet.button("count").label == "Count 0"
    monkeypatch.setattr(theme, "SHUFFLE_MS", FOR_EVER_MS)
    tablet.game.preferences.change(pace=Pace.FAST)
    tablet.tap("next_round")
    assert (tablet.page, tablet.ready("deal"), tablet.ready("chip_5")) == ("bet", None, None)
    tablet.touch(tablet.find("felt"))
    assert wait_for(lambda: tablet.ready("deal"))
    assert "Last round before the shuffle" not in tablet.texts()


def test_after_a_bust_no_tap_reaches_the_next_hand_during_the_hand_over(launch, server, monkeypatch):
    server.cards += ["10H", "10D", "9S", "6H", "KD", "8C", "QS", "2C"]
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("deal")
    monkeypatch.setattr(theme, "HANDOVER_MS", FOR_EVER_MS)
    tablet.game.preferences.change(pace=Pace.FAST)
    tablet.tap("hit")
    tablet.touch(tablet.find("felt"))
    scene = tablet.game.felt
    wait_for(lambda: scene.current.state.active == (1, 0) and not scene.animator.can_skip)
    for widget in (tablet.find("felt"), tablet.button("hit")) * 2:
        tablet.touch(widget)
        tablet.settle()
    assert (tablet.offered(), server.cards) == ("", ["2C"])
    assert "Bust 26" in tablet.texts()


def test_the_coachs_remark_leaves_the_next_players_question_in_view(launch, server):
    server.cards += ["2H", "10D", "9S", "3H", "KD", "8C"]
    tablet = launch("casino", "Ana,Luc")
    tablet.game.lobby.set_coaching(tablet.game.lobby.state.known[0], "coaching", Coaching.AT_ONCE)
    tablet.tap("deal", "stand")
    assert "Luc's turn\nAna: by the chart, Stand cost" in tablet.texts()


@pytest.mark.parametrize(
    ("table", "script", "said", "sound"),
    [
        ("casino", "AH 9S KD 9C", "Pays 3 to 2", "blackjack"),
        ("casino", "10H 9S KD 9C stand", "You win. 20 beats 18", "win"),
        ("casino", "10H 9S 2D 7C stand KC", "You win. The dealer busts with 26", "win"),
        ("casino", "10H 9S 8D 9C stand", "Push. 18 each: you keep your bet", "push"),
        ("casino", "10H 9S 7D 9C stand", "Dealer wins. The dealer's 18 beats 17", "lose"),
        ("casino", "10H 9S 6D 9C hit KC", "Bust. 26 is over 21", "bust"),
        ("casino", "10H 9S 6D 9C surrender", "Surrender. You keep half your bet", "lose"),
        (
            "casino",
            "10H KS 6D AC insure",
            "All square. The dealer has a blackjack, and insurance pays",
            "push",
        ),
        ("solo", "10H 7S 2D 7C stand", "Dealer wins. The dealer stops on 14: already ahead", "lose"),
    ],
)
def test_each_result_has_its_line_and_its_sound(launch, server, table, script, said, sound):
    server.cards += [word for word in script.split() if not word.islower()]
    tablet, sounds = launch(table), []
    tablet.game.felt.sound_requested.connect(sounds.append)
    tablet.tap("deal", *filter(str.islower, script.split()))
    assert said in tablet.texts()
    assert set(sounds) & {"blackjack", "win", "push", "lose", "bust"} == {sound}


def test_a_tap_skips_the_celebration(launch, server, monkeypatch):
    monkeypatch.setattr(theme, "CELEBRATION_MS", FOR_EVER_MS)
    server.cards += ["AH", "9S", "KD", "9C"]
    tablet = launch(pace=Pace.FAST)
    tablet.tap("deal")
    wait_for(lambda: len(tablet.game.felt.items()) > CONFETTI)
    assert (tablet.button("hit"), "Tap the table to skip" in tablet.texts()) == (None, True)
    tablet.touch(tablet.find("felt"))
    tablet.await_offer("next_round")
    assert len(tablet.game.felt.items()) < CONFETTI


def test_a_hit_starts_a_card_before_the_server_answers_and_the_real_card_takes_its_place(launch, server):
    server.cards += ["2H", "10S", "3D", "7C", "4H"]
    server.faults[5] = "joker"
    tablet = launch("casino")
    tablet.tap("deal")
    tablet.game.preferences.change(pace=Pace.FAST)
    tablet.touch(tablet.button("hit"))
    felt = tablet.game.felt
    assert (felt.next_card.sprite.picture.args[0], len(felt.cards)) == (None, 4)
    tablet.await_offer("retry")
    waiting_at = felt.next_card.sprite.centre
    wait_for(lambda: (felt.next_card.pos() - waiting_at).manhattanLength() <= 1)
    tablet.tap("retry")
    dealt = wait_for(lambda: felt.cards[4:])[0]
    assert felt.next_card is None
    assert (
        QLineF(dealt.pos(), dealt.sprite.centre).length() < QLineF(waiting_at, dealt.sprite.centre).length()
    )


def test_the_welcome_offers_casino_rules_and_goes_after_the_first_deal(launch, server):
    server.cards += ["AH", "9S", "KD", "9C"]
    tablet = launch()
    assert all(map(tablet.button, ("my_name", "show_me_how", "deal")))
    tablet.tap("casino_rules", "deal", "next_round")
    assert (tablet.game.lobby.table.name, "Welcome" in tablet.texts()) == ("casino", False)


@pytest.mark.parametrize("first_table", ["solo", "casino"])
def test_solo_tells_of_its_house_rules_until_the_first_deal_there(launch, server, first_table):
    server.cards += ["AH", "9S", "KD", "9C"] * 2
    tablet = launch(first_table)
    if first_table == "casino":
        assert "house rules" not in tablet.texts()
        tablet.tap("deal", "next_round", "table_1")
    assert "house rules" in tablet.texts()
    assert tablet.ready("casino_rules")
    tablet.tap("deal", "next_round")
    assert "house rules" not in tablet.texts()
    assert "house rules" not in launch("solo").texts()


def test_the_welcome_card_does_not_hide_the_first_result(launch, server):
    server.cards += ["AS", "9S", "KH", "QD"]
    tablet = launch("casino")
    assert tablet.find("show_me_how_button").isVisible()
    tablet.tap("deal")
    assert all(item.isVisible() for item in tablet.game.felt.items())


def test_the_gold_button_is_top_up_until_there_are_chips_to_deal_with(launch, server):
    server.cards += ["10H", "7S", "2D", "7C"]
    tablet = launch()
    tablet.tap("chip_100", "deal", "stand", "next_round")
    assert (tablet.button("top_up").look, tablet.button("deal").look) == (
        ButtonStyle.PRIMARY,
        ButtonStyle.PLAIN,
    )
    tablet.tap("top_up")
    assert tablet.button("deal").look is ButtonStyle.PRIMARY


def test_a_question_takes_the_place_of_the_badge_and_leaves_the_lettering(launch, server):
    server.cards += ["10H", "9C", "8S", "10S", "7D", "9D", "8C", "7C"]
    tablet = launch("casino", "Ana,Luc,Zoé")
    tablet.tap("deal", "stand")
    (bubble,), layout = tablet.visible(SpeechBubble), tablet.game.felt.current
    hand = layout.places.seats[1].hands[0]
    assert bubble.accessibleName() == "Luc's turn"
    assert QRectF(bubble.geometry()).contains(hand.badge.center())
    assert not any(map(QRectF(bubble.geometry()).intersects, (*hand.cards, layout.shape.lettering)))


@pytest.mark.parametrize(
    ("players", "script", "ending"),
    [
        ("Ana,Luc", "10H 9C 10S KD 7D 8C stand stand", ("Ana wins", "Dealer has 18")),
        ("Ana,Luc", "10H 10C 10S KD 9D 8C stand stand", ("Ana and Luc win", "Dealer has 18")),
        (
            "Ana,Luc",
            "10H 9C 10S 7H 7D 8C stand stand",
            ("Dealer has 18", "It takes 19 or more to beat the dealer"),
        ),
        (
            "Ana",
            "8H 10S 8D 9C split 3C double KD 9D stand",
            ("You win 10", "Against the dealer's 19: 1 won, 1 lost"),
        ),
    ],
)
def test_a_headline_names_the_winners_or_adds_up_several_hands(launch, server, players, script, ending):
    server.cards += [word for word in script.split() if not word.islower()]
    tablet = launch("casino", players, "10")
    tablet.tap("deal", *(word for word in script.split() if word.islower()))
    assert tablet.game.table.steps.felt.ending[:2] == ending


def test_among_several_seats_each_has_one_figure_with_its_insurance_in_it(launch, server):
    server.cards += ["10H", "10D", "9S", "7H", "KD", "AC"]
    tablet = launch("casino", "Ana,Luc", "50")
    tablet.tap("deal", "insure", "decline", "stand", "stand")
    sprites = tablet.game.felt.current.sprites
    assert [sprite.picture.args[1][0] for key, sprite in sprites.items() if key[0] == "profit"] == [
        "−75",
        "±0",
    ]
    assert sprites["plate", 0, 0, 0].picture.args[2][0] == "925"
    assert sprites["badge", DEALER, 0, 1].picture.args[1] == ("Insurance lost",)


def pictures_of(tablet, kind):
    return [sprite.picture for key, sprite in tablet.game.felt.current.sprites.items() if key[0] == kind]


def test_a_lone_player_saved_by_insurance_is_shown_no_loss(launch, server):
    server.cards += ["9D", "KH", "9S", "AC"]
    tablet = launch("casino", "Ana", "50")
    tablet.tap("deal", "insure")
    assert [picture.args[1] for picture in pictures_of(tablet, "profit")] == [("±0",)]


def test_a_blackjack_has_rays_a_win_a_glow_and_a_loss_dim_cards(launch, server):
    server.cards += ["AH", "10C", "10D", "10S", "KS", "QC", "7D", "8C"]
    tablet = launch("casino", "Ana,Luc,Zoé")
    tablet.tap("deal", "stand", "stand")
    assert [picture.func for picture in pictures_of(tablet, "glow")] == [rays_picture, glow_picture]
    assert [each.args[0].code for each in pictures_of(tablet, "card") if each.args[1].dimmed] == ["10D", "7D"]


def test_a_narrow_seats_question_is_over_its_hand(launch, server):
    server.cards += [rank + suit for suit in "SH" for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "7")]
    tablet = launch("casino", "Ana,Bo,Cy,Di,Ed,Flo,Gus,Mathilde")
    tablet.tap("deal", *["stand"] * 7)
    (bubble,), hand = tablet.visible(SpeechBubble), tablet.game.felt.current.places.seats[7].hands[0]
    assert 0 < hand.cards[0].top() - bubble.geometry().bottom() < 2 * hand.badge.height()
    assert abs(bubble.geometry().center().x() - hand.badge.center().x()) < 8
    assert bubble.accessibleName() == "Mathilde's turn"


def test_a_bet_says_when_it_is_the_tables_largest(launch):
    tablet = launch("casino")
    tablet.tap("chip_100")
    assert "largest bet" not in tablet.texts()
    tablet.tap("undo", "chip_500")
    assert "500 is the largest bet at this table." in tablet.texts()


def test_the_odds_wait_until_the_guided_hands_are_over(launch, server):
    tablet = launch()
    tablet.tap("show_me_how")
    assert tablet.find("odds_table") is None
    assert "your own chips are safe" in tablet.texts()
    server.cards += ["10H", "9C", "8S", "7D"]
    tablet = launch("solo")
    tablet.tap("deal")
    assert sum(tablet.unseen()) == 7 * 52 - 3


def test_the_warning_of_a_bust_ends_and_the_dealers_total_changes_as_the_hole_card_turns(
    launch, server, monkeypatch
):
    server.cards += ["10H", "9S", "9C", "8H"]
    tablet = launch("casino")
    tablet.tap("deal")
    assert tablet.game.table.steps.odds.can_bust
    monkeypatch.setattr(theme, "DEAL_MS", FOR_EVER_MS)
    tablet.game.preferences.change(pace=Pace.NORMAL)
    tablet.tap("stand")
    assert tablet.game.table.steps.is_playing
    assert not tablet.game.table.steps.odds.can_bust
    badge = tablet.find("felt").itemAt(
        tablet.game.felt.current.sprites["badge", DEALER, 0, 0].centre.toPoint()
    )
    assert badge.sprite.picture.args[1][0] == "Dealer · 17"


@pytest.mark.parametrize("size", [(1024, 600), (1280, 800), (640, 720)])
def test_the_lettering_stays_as_the_bets_go_round(launch, server, size):
    server.cards += ["10H", "10C", "10D", "10S", "KH", "KC", "KD", "KS"]
    tablet = launch("casino", "Ana,Luc,Zoé", size=size)
    tablet.tap("deal", "stand", "stand", "stand", "next_round", "next_seat")
    assert tablet.button("add_hand")
    lettering = tablet.game.felt.current.sprites[LETTERING]
    assert tablet.find("felt").itemAt(lettering.centre.toPoint()).sprite == lettering


def test_the_plates_keep_the_running_profit_through_a_round_and_a_restart(launch, server):
    def notes():
        return [seat.note[0] for seat in tablet.game.table.steps.felt.seats]

    server.cards += ["10H", "9C", "10S", "KD", "7D", "8C"] * 2
    tablet = launch("friends", "Ana,Luc", "10,100")
    tablet.tap("deal", "stand", "stand", "deal_again", "stand")
    assert notes() == ["Profit +10", "Profit −100"]
    tablet = launch()
    tablet.await_offer("hit stand")
    assert notes() == ["Profit +10", "Profit −100"]
    tablet.tap("stand")
    assert notes() == ["Profit +20", "Profit −200"]


def test_a_split_at_a_table_without_a_purse_ends_on_the_running_profit(launch, server, data_dir):
    save_table("Open", replace(CASINO, purse=None), None)
    server.cards += ["10H", "10C", "10S", "7D", "8H", "10D", "8S", "7C", "KD", "QD"]
    tablet = launch("Open", "Ana", "10")
    tablet.tap("deal", "stand", "deal_again", "split", "stand", "stand")
    assert tablet.game.table.steps.felt.seats[0].note[0] == "Profit +30"


def test_split_hands_that_share_a_circle_lie_in_one_frame_and_have_one_total(launch, server):
    server.cards += ["8H", "10C", "10D", "10H", "10S", "9C", "8S", "7C", "7D", "7H", "7S", "9D", "KD", "2D"]
    tablet = launch("casino", "Ana,Bo,Cy,Di,Ed", "10", size=(640, 720))
    tablet.tap("deal", "split", *["stand"] * 6)
    layout = tablet.game.felt.current
    (frame,) = [sprite for key, sprite in layout.sprites.items() if key[0] == "frame"]
    seat = layout.places.seats[0]
    size = frame.picture.args[0]
    rect = centred_on(frame.centre, size.width(), size.height())
    assert all(rect.adjusted(-1, 0, 1, 0).contains(hand.bounds) for hand in seat.hands)
    assert not any(map(rect.intersects, (seat.plate, seat.spots[0].circle)))
    assert [picture.args[1][0] for picture in pictures_of(tablet, "profit")[:2]] == ["Total −10", "−10"]


def test_the_dealers_ace_is_named_while_insurance_is_offered(launch, server):
    server.cards += ["9D", "KH", "9S", "AC"]
    tablet = launch("casino", "Ana", "50")
    tablet.tap("deal")
    assert tablet.game.table.steps.felt.dealer.badge[0] == "Dealer · Ace"


@pytest.mark.parametrize("size", [(1366, 800), (800, 1280)], ids=["widened", "turned"])
def test_a_window_that_changes_under_the_last_card_ends_with_a_felt_that_fits(
    launch, server, monkeypatch, size
):
    server.cards += ["2H", "10D", "9S", "3H", "KD", "8C"]
    monkeypatch.setattr(theme, "DEAL_MS", FOR_EVER_MS)
    tablet = launch("casino", "Ana,Luc")
    tablet.game.preferences.change(pace=Pace.FAST)
    tablet.tap("deal")
    scene = tablet.game.felt
    while len(tablet.cards()) < 6:
        scene.animator.finish()
    tablet.window.resize(*size)
    wait_for(lambda: scene.shape.width == size[0])
    while tablet.game.table.busy:
        scene.animator.finish()
    assert scene.current.shape is scene.shape
    assert all(scene.sceneRect().contains(card.pos()) for card in tablet.cards())
