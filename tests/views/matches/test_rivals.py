import pytest

from blackjack_qt.game.players import read_name
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.rules import CASINO
from blackjack_qt.storage.settings import Language
from blackjack_qt.wording.rivals import shown_name


@pytest.mark.parametrize(
    ("language", "fox"),
    [(Language.ENGLISH, "Mr Fox"), (Language.FRENCH, "M. Renard"), (Language.KOREAN, "여우 씨")],
)
def test_a_rival_is_invited_by_its_face_and_no_person_can_have_its_name(launch, language, fox):
    tablet = launch("casino", "Fox", "10", language=language)
    tablet.tap("menu", "game_night", "rival_hare", "rival_fox", "rival_owl", "rival_hare", "start")
    seats = tablet.game.bets.felt(None).seats
    assert [(seat.name, seat.face) for seat in seats[:2]] == [("Fox", "pirate"), (fox, "fox")]
    assert len(seats) == 3
    for name in RIVAL_NAMES.values():
        with pytest.raises(RefusalError):
            read_name(shown_name(name), CASINO)


def test_a_person_takes_the_seat_of_the_last_rival_at_a_full_table(launch):
    tablet = launch("casino", "Ana", "10")
    tablet.tap("menu", "game_night", *(f"rival_{rival}" for rival in Rival), "name_Sam")
    assert not tablet.button("rival_otter").isChecked()
    assert not tablet.button("rival_otter").isEnabled()
    tablet.tap("rival_bear", "rival_otter")
    assert tablet.button("rival_otter").isChecked()
