import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_qt.game.bets import read_bet
from blackjack_qt.game.custom import check_sense, customise
from blackjack_qt.game.players import READY_MADE_NAMES, read_names
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, FRIENDS, TABLES, Dealer


def refusal(function, *arguments):
    with pytest.raises(RefusalError) as caught:
        function(*arguments)
    return caught.value


@pytest.mark.parametrize(
    "line", ["pobi,jason", "pobi, jason", " pobi , jason ", "pobi，jason", "pobi,jason, "]
)
def test_two_players(line):
    assert read_names(line, FRIENDS) == ("pobi", "jason")


@pytest.mark.parametrize("name", ["민지", "Zoé", "<b>", "A&B", "=1+1", "%1", "❤\ufe0f", *READY_MADE_NAMES])
def test_a_name_is_kept_as_typed(name):
    assert read_names(unicodedata.normalize("NFD", name), FRIENDS) == (name,)


@pytest.mark.parametrize(
    ("line", "reason", "name"),
    [
        ("pobi jason", Reason.NAME_SEPARATOR, "pobi jason"),
        ("pobi;jason", Reason.NAME_SEPARATOR, "pobi;jason"),
        ("pobi/jason", Reason.NAME_SEPARATOR, "pobi/jason"),
        ("ana,po\u00a0bi", Reason.NAME_SEPARATOR, "po□bi"),
        ("", Reason.NAME_EMPTY, None),
        (",", Reason.NAME_EMPTY, None),
        ("pobi,,jason", Reason.NAME_EMPTY, None),
        ("pobi,jasons", Reason.NAME_TOO_LONG, "jasons"),
        ("a,b,c,d,e,f,g,h,i", Reason.TOO_MANY_PLAYERS, "i"),
        ("pobi,Pobi", Reason.NAME_TWICE, "Pobi"),
        ("Zoé,Zoe\u0301", Reason.NAME_TWICE, "Zoé"),
        ("a\u200bb", Reason.NAME_INVISIBLE, "a□b"),
        ("a\x00", Reason.NAME_INVISIBLE, "a□"),
        ("\u3164", Reason.NAME_INVISIBLE, "□"),
        ("a\ufe0f", Reason.NAME_INVISIBLE, "a□"),
    ],
)
def test_a_refusal_names_the_name_at_fault(line, reason, name):
    error = refusal(read_names, line, FRIENDS)
    assert (error.reason, error.facts.get("name")) == (reason, name)


@given(st.text(st.characters() | st.sampled_from(", ;a\u0301"), max_size=30))
def test_any_line_gives_names_or_a_refusal(line):
    try:
        names = read_names(line, FRIENDS)
    except RefusalError:
        return
    assert all(1 <= len(name) <= 5 and name.isprintable() for name in names)
    assert read_names(",".join(names), FRIENDS) == names


@pytest.mark.parametrize("typed", ["10000", "10,000", "10 000", "10\u202f000", " 10\u00a0000 ", "１００００"])
def test_a_bet_as_people_type_it(typed):
    assert read_bet(typed, FRIENDS) == 10_000


@pytest.mark.parametrize("typed", ["", "0", "-5", "7.5", "7,5", "0,100", "4", "501", "ten", "9" * 5000])
def test_a_bad_bet_is_refused_with_the_range(typed):
    assert refusal(read_bet, typed, CASINO).facts == {"least": 5, "most": 500}


def test_settings_as_people_type_them():
    rules = customise(CASINO, {"Dealer": "HITS_SOFT_17", "max-bet": "1,000", "peek": "off", "purse": None})
    assert (rules.dealer, rules.max_bet, rules.peek, rules.purse) == (Dealer.HITS_SOFT_17, 1000, False, None)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"jokers": 2}, Reason.UNKNOWN_SETTING),
        ({"decks": 9}, Reason.SETTING_RANGE),
        ({"decks": "none"}, Reason.SETTING_RANGE),
        ({"decks": True}, Reason.SETTING_RANGE),
        ({"charlie": 4}, Reason.SETTING_RANGE_OR_NONE),
        ({"purse": "plenty"}, Reason.SETTING_RANGE_OR_NONE),
        ({"peek": "maybe"}, Reason.SETTING_CHOICE),
        ({"blackjack_pays": "2:1"}, Reason.SETTING_CHOICE),
        ({"min_bet": 600}, Reason.MINIMUM_ABOVE_MAXIMUM),
        ({"purse": 4}, Reason.PURSE_BELOW_MINIMUM),
        ({"double": "none"}, Reason.DOUBLE_AFTER_SPLIT_NEEDS_BOTH),
        ({"split": "none", "double_after_split": False, "hit_split_aces": True}, Reason.ACES_NEED_SPLIT),
        ({"resplit_aces": True, "max_hands": 2}, Reason.RESPLIT_NEEDS_HANDS),
    ],
)
def test_nonsense_is_refused(settings, reason):
    assert refusal(lambda: check_sense(customise(CASINO, settings))).reason is reason


@pytest.mark.parametrize("rules", TABLES.values())
def test_the_three_tables_make_sense(rules):
    assert check_sense(rules) is None


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d🚀",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "1\ufe0f\u20e3",
        "\U0001fa77",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_a_joiner_inside_an_emoji_or_a_word_is_part_of_the_name(name):
    assert read_names(name, CASINO) == (name,)


@pytest.mark.parametrize("name", ["a\u200db", "\u200d", "👩\u200d", "\u200cعلی", "علی\u200c\u200cرضا"])
def test_a_joiner_anywhere_else_is_refused(name):
    with pytest.raises(RefusalError, match="NAME_INVISIBLE"):
        read_names(name, CASINO)
