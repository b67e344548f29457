"""A table, its cut and its stakes, as counters write them."""

from dataclasses import replace
from random import Random

import pytest

from blackjack_qt.cli import main
from blackjack_qt.cli.typed_ramp import read_ramp, usual_ramp, write_ramp
from blackjack_qt.counting.systems import KO
from blackjack_qt.game.bets import read_bet
from blackjack_qt.game.custom import check_sense, customise
from blackjack_qt.game.cuts import deepest_cut
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, LIMITS, TABLES, Dealer
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.shorthand import write_shorthand
from blackjack_qt.game.typed_table import read_shorthand
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.queries.tables import read_rules, write_rules


@pytest.mark.parametrize("decks", LIMITS["decks"])
def test_every_cut_is_exact_after_saving_and_after_printing(decks):
    for cards in range(deepest_cut(decks) + 1):
        rules = customise(CASINO, {"penetration": f"{cards} cards", "decks": decks})
        assert Shoe(decks).until_shuffle(rules.penetration) == cards
        assert read_rules(write_rules(rules)) == read_shorthand(write_shorthand(rules)) == rules


@pytest.mark.parametrize("typed", ["5/6", "5 of 6 decks", "5 Decks", "260cards", "83,3 %", "83.33", "⅚"])
def test_five_decks_of_six(typed):
    assert Shoe(6).until_shuffle(customise(CASINO, {"penetration": typed}).penetration) == 260


@pytest.mark.parametrize("typed", ["0.75", "4.5", "95", "260", "6/6", "5/0", "-5", "", "7 decks", "nan"])
def test_a_doubtful_or_impossible_cut_is_refused(typed):
    with pytest.raises(RefusalError, match="NOT_A_CUT"):
        customise(CASINO, {"penetration": typed})


@pytest.mark.parametrize(("typed", "cards"), [("6D 5.5/6", 286), ("8D 7.5/8", 390)])
def test_a_cut_half_a_deck_from_the_end(typed, cards):
    rules = read_shorthand(typed)
    assert Shoe(rules.decks).until_shuffle(rules.penetration) == cards


def test_a_whole_percentage_is_stored_as_it_always_was():
    assert '"penetration":75,' in write_rules(customise(CASINO, {"penetration": "4.5/6"}))


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_a_printed_shorthand_reads_back_in_any_order_and_case(rules):
    signs = write_shorthand(rules).lower().split()
    Random(1).shuffle(signs)
    for between in (" ", ",", ", ", " · "):
        read = read_shorthand(between.join(signs))
        check_sense(read)
        assert write_shorthand(read) == write_shorthand(rules)


@pytest.mark.parametrize(
    "typed",
    [
        "H17 5/6",
        "6 decks, H17, DOA, DAS, 260 cards",
        "6D/H17/DAS/83.3%",
        "6D H17 DAS NS 3:2 83.3%.",
        "6D H17 DAS NS · 3:2 · 83.3\u00a0% · edge 0.62\u00a0%",
        "6D H17 DAS 83.3% house edge 0.62%",
        "6D H17 DAS NS · 3:2 · 83,3\u00a0% · av. banque ≈0,62\u00a0%",
    ],
)
def test_what_a_shorthand_leaves_out_is_casinos_without_surrender(typed):
    expected = replace(CASINO, dealer=Dealer.HITS_SOFT_17, surrender=False, penetration=83.3)
    assert read_shorthand(typed) == expected


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("6D H18", Reason.UNKNOWN_SIGN),
        ("9D H17", Reason.UNKNOWN_SIGN),
        ("6D 75", Reason.UNKNOWN_SIGN),
        ("6D 8D", Reason.SIGNS_DISAGREE),
        ("LS NS", Reason.SIGNS_DISAGREE),
        ("LS ES", Reason.SIGNS_DISAGREE),
        ("75% 80%", Reason.SIGNS_DISAGREE),
        ("H17 3/4", Reason.CUT_NEEDS_DECKS),
        ("6D 95%", Reason.NOT_A_CUT),
    ],
)
def test_a_bad_shorthand_is_refused_for_its_cause(typed, reason):
    with pytest.raises(RefusalError) as refusal:
        read_shorthand(typed)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("typed", "read"), [("BJ 6/5 pen 5/6", "6D S17 DAS NS 6:5 83.3%"), ("6D 3/2 CSM", "6D S17 DAS NS 3:2 0%")]
)
def test_a_payout_may_have_a_slash_and_a_machine_shuffles_every_round(typed, read):
    assert read_shorthand(typed) == read_shorthand(read)


def test_a_table_of_that_very_name_comes_before_the_shorthand(data_dir, capsys):
    lobby.save_table("1D H17", replace(CASINO, decks=2), None)
    for table, said in (("1d h17", "2D S17 DAS LS"), ("h17 1d", "1D H17 DAS NS"), ("1D H18", "“H18”")):
        main(["advise", "10,9", "--up", "6", "--table", table, "--data-dir", str(data_dir)])
        assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1-12", "0:1,1:2,2:4,3:8,4:12"),
        ("1 – 12 units", "0:1,1:2,2:4,3:8,4:12"),
        ("25 to 300", "0:25,1:50,2:100,3:200,4:300"),
        ("$100-$1,200", "0:100,1:200,2:400,3:800,4:1200"),
        ("2x25 - 2 × 300", "0:2x25,1:2x50,2:2x100,3:2x200,4:2x300"),
        ("0:1,4+:12", "0:1,4:12"),
        ("0: 25 €, >=2: 100 €, ≥ +4: 2 x 150 €", "0:25,2:100,4:2x150"),
        ("0=£10 +3+=2×£50", "0:10,3:2x50"),
    ],
)
def test_stakes_are_read_as_people_write_them(typed, read):
    assert write_ramp(read_ramp(typed)) == read


def test_a_spread_steps_at_the_counts_of_its_system():
    assert read_ramp("1-12", KO, 6) == usual_ramp(KO, 6) != read_ramp("1-12")


@pytest.mark.parametrize("typed", ["$25", "25 €", "￦25"])
def test_a_bet_may_have_a_currency_sign(typed):
    assert read_bet(typed, CASINO) == 25
