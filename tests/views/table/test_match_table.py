"""The table during a match."""


def start_night(launch, names="Ana,Luc,Mia", **options):
    tablet = launch("casino", names, **options)
    tablet.tap("menu", "game_night", "rounds_5", "start")
    return tablet


def test_one_tap_declines_insurance_for_all_who_are_left(launch, server):
    tablet = launch("casino", "Ana,Luc,Mia,Bo")
    server.cards += ["10S", "10H", "10D", "10C", "7S", "9S", "9H", "9D", "9C", "AS"]
    tablet.tap("deal", "insure")
    turns = []
    tablet.game.table.steps.released.connect(lambda felt: turns.append(felt.active_seat.name))
    tablet.tap("decline_all")
    assert "Ana's turn" in tablet.texts()
    assert set(turns) == {"Ana"}  # nobody else is handed the tablet
    assert [bool(stake) for stake in tablet.game.table.shown.scene.insurance] == [True, False, False, False]
    assert not tablet.button("decline_all")


def test_the_last_person_to_be_asked_declines_only_for_themselves(launch, server):
    tablet = launch("casino", "Ana,Luc")
    server.cards += ["10S", "10H", "7S", "9S", "9H", "AS"]
    tablet.tap("deal")
    assert tablet.ready("decline_all")
    tablet.tap("decline")
    assert tablet.ready("decline")
    assert not tablet.button("decline_all")


def test_the_odds_are_folded_in_a_match_until_they_are_tapped(launch, server):
    tablet = start_night(launch, "Ana")
    server.cards += ["10S", "7S", "6H", "9D"]
    tablet.tap("deal")
    felt, button = tablet.find("felt").geometry(), tablet.button("odds")
    assert (button.caption, button.label) == ("Bust if you hit", tablet.game.table.steps.odds.bust_chance)
    assert not tablet.find("odds_table")
    tablet.tap("odds")
    assert sum(tablet.unseen()) == 309
    assert tablet.find("felt").geometry() == felt
    tablet.tap("odds")
    assert not tablet.find("odds_table")
