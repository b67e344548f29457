"""Card backs and cloths: opened by stars, chosen once, and used at any table."""

import json

from blackjack_qt.game.prizes import STARS_NEEDED, VENUE_CLOTHS, Back, Cloth
from blackjack_qt.game.venues import MOST_STARS, VENUES, Star
from blackjack_qt.storage import files
from blackjack_qt.storage.queries.badges import award
from blackjack_qt.storage.schema.models import MatchRow, StarRow
from blackjack_qt.storage.settings import load_settings
from blackjack_qt.storage.transactions import writing
from blackjack_qt.training.badges import Badge
from blackjack_qt.views import theme


def earn_three_stars(tablet):
    ana, casino = tablet.game.lobby.people[0], tablet.game.lobby.table
    with writing():
        visit = MatchRow.create(table=casino.id, came_from=casino.id, rounds=5, ended=True)
        for star in Star:
            StarRow.create(player=ana.id, venue=1, star=star, match=visit.id)


def is_laid(tablet, cloth):
    seen = tablet.find("felt").grab().toImage().pixelColor(250, 150)
    return abs(seen.hue() - theme.PRIZE_CLOTHS[cloth].hue()) < 12


def shoe(tablet):
    tablet.settle()
    scene = tablet.game.felt
    return next(item.pixmap().toImage() for key, item in scene._sprites.items.items() if key[0] == "shoe")


def test_every_prize_can_be_earned_and_every_venue_has_a_cloth():
    assert set(STARS_NEEDED) == {*Back, *Cloth}
    assert list(STARS_NEEDED.values()) == sorted(STARS_NEEDED.values())
    assert (max(STARS_NEEDED.values()), len(VENUE_CLOTHS)) == (MOST_STARS, len(VENUES))


def test_without_a_star_nothing_is_open(launch):
    tablet = launch()
    tablet.tap("menu", "record", "prizes")
    assert "Earn 1 more star in the career for “Water lily”." in tablet.texts()
    assert (tablet.ready("back_lily"), tablet.button("back_lily").caption) == (None, "1 star")
    assert tablet.button("back_classic").isChecked()


def test_what_stars_open_is_used_at_once_and_after_a_restart(launch):
    tablet = launch("casino", "Ana,Luc")
    classic = shoe(tablet)
    earn_three_stars(tablet)
    assert Badge.FIRST_STAR in {each.badge for each in award(1) if each.is_earned}
    tablet.tap("menu", "record", "prizes", "back_bee", "cloth_gingham")
    assert tablet.ready("cloth_honeycomb") is None
    tablet.tap("back", "back", "play")
    assert (is_laid(tablet, Cloth.GINGHAM), shoe(tablet) == classic) == (True, False)
    bee, tablet = shoe(tablet), launch()
    assert (is_laid(tablet, Cloth.GINGHAM), shoe(tablet) == bee) == (True, True)
    tablet.tap("menu", "record", "prizes", "cloth_plain", "back_classic", "back", "back", "play")
    assert (is_laid(tablet, Cloth.PLAIN), shoe(tablet) == classic) == (True, True)


def test_a_venue_keeps_its_own_cloth(launch):
    tablet = launch("casino", "Ana", cloth=Cloth.FIREWORKS)
    assert is_laid(tablet, Cloth.FIREWORKS)
    tablet.tap("menu", "career", "play_venue", "skip_lesson")
    assert is_laid(tablet, Cloth.GINGHAM)


def test_a_prize_that_this_version_lacks_falls_back(tmp_path):
    (tmp_path / files.SETTINGS).write_text(json.dumps({"card_back": "../icon", "cloth": "waves"}))
    settings = load_settings(tmp_path)
    assert (settings.card_back, settings.cloth) == (Back.CLASSIC, Cloth.WAVES)
