from blackjack_qt.viewmodels.support.navigation import Navigator, PageId, Prompt


def pages_back(navigator):
    pages = [navigator.page]
    while navigator.can_go_back:
        navigator.back()
        pages.append(navigator.page)
    return pages


def test_going_to_an_open_page_returns_to_it(qapp):
    navigator = Navigator()
    for page in (PageId.HOME, PageId.CAREER, PageId.PRIZES, PageId.CAREER):
        navigator.go(page)
    assert navigator.has_returned
    assert pages_back(navigator) == [PageId.CAREER, PageId.HOME, PageId.BET]


def test_a_prompt_takes_the_place_of_one_with_no_way_back(qapp):
    navigator = Navigator()
    navigator.ask_modal(Prompt("First", "", ()))
    navigator.ask(Prompt("Second", "", ()))
    assert pages_back(navigator) == [PageId.PROMPT]


def test_a_past_podium_opens_over_the_latest(qapp):
    navigator = Navigator()
    navigator.start_at(PageId.PODIUM)
    for page in (PageId.GAME_NIGHT, PageId.PAST_NIGHTS, PageId.PODIUM):
        navigator.go(page)
    assert pages_back(navigator) == [PageId.PODIUM, PageId.PAST_NIGHTS, PageId.GAME_NIGHT, PageId.PODIUM]
