import pytest
from PySide6.QtCore import QObject

from blackjack_qt.viewmodels.support.count_entry import CountEntry


@pytest.mark.parametrize(
    ("keys", "whole", "with_halves"),
    [
        ("3.5", 3, 3.5),
        ("-1,5", -1, -1.5),
        ("3.0", 3, 3),
        ("3.00", 3, 3),
        ("3.50", 3, 3.5),
        ("3.", 3, 3.5),
        ("3½", 3, 3.5),
        ("-.5", 0, -0.5),
        ("3..5", 3, 3.5),
        ("3.5\b", 3, 3),
        ("3.0\b2", 32, 32),
        ("3.5-2", -2, -2),
        ("-112", -112, -112),
        ("1234", 123, 123),
    ],
)
def test_a_typed_count_keeps_its_digits_in_their_places(qapp, keys, whole, with_halves):
    owner = QObject()
    for has_halves, count in ((False, whole), (True, with_halves)):
        entry = CountEntry(owner, has_halves)
        for key in keys:
            entry.erase() if key == "\b" else entry.type(key)
        assert entry.value == count
