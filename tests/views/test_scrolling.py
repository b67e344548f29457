"""Where a page's list stands when the page is shown again."""

import pytest

from tests.tablet import wait_for


def scroll_down(tablet, name):
    bar = tablet.find(f"{name}_list").bar
    bar.setValue(wait_for(bar.maximum))
    return bar


@pytest.mark.parametrize(("button", "name"), [("new_table", "editor"), ("help", "help")])
def test_a_page_opened_again_starts_at_the_top(launch, button, name):
    tablet = launch(size=(1024, 600))
    tablet.tap("menu", button)
    bar = scroll_down(tablet, name)
    tablet.tap("back", button)
    assert (bar.isVisible(), bar.value()) == (True, 0)


def test_a_page_keeps_its_place_behind_a_question(launch):
    tablet = launch(size=(1024, 600))
    tablet.tap("menu", "new_table")
    bar = scroll_down(tablet, "editor")
    tablet.tap("max_bet")
    place = bar.value()
    tablet.tap("back")
    assert bar.isVisible()
    assert bar.value() == place > 0
