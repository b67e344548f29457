"""The sums that the drills show."""

from fractions import Fraction

import pytest

from blackjack_qt.counting.systems import Rounding, rounded_count
from blackjack_qt.training.questions import Tray, tray_levels
from blackjack_qt.wording.drills import division


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_division_is_written_so_that_it_rounds_as_the_exact_one_does(english, decks):
    for tray in (Tray(decks, unseen, running) for unseen in tray_levels(decks) for running in range(-45, 46)):
        written = Fraction(division(tray).split()[-1].replace("−", "-"))
        for rounding in Rounding:
            assert rounded_count(written, rounding) == rounded_count(tray.true_count, rounding), division(
                tray
            )
