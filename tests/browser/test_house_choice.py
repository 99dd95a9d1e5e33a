"""One choice of house holds across the site."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import HOUSES, houses_showing, rule, top_of
from tests.support.storage import BLOCKED


def choose(page, house):
    page.select_option("#house-picker", house)


def expect_house(page, house):
    expect(page.locator("#house-picker")).to_have_value(house)
    assert houses_showing(page) == {house}


def follow(page, name):
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name=name, exact=True).click()
    page.wait_for_url(f"**/{name.lower()}/**")


@pytest.mark.parametrize("address", ["", "rules/", "questions/"])
def test_the_picker_shows_exactly_one_house(page, site_url, address):
    page.goto(site_url + address)
    expect_house(page, "reconciled")
    for house in reversed(HOUSES):
        choose(page, house)
        assert houses_showing(page) == {house}
        assert page.url.endswith(f"?rules={house}")


def test_one_tab_switches_every_rule_and_stays_under_the_finger(page, site_url):
    page.goto(f"{site_url}rules/#book-bonus")
    tab = rule(page, "book-bonus").get_by_role("tab", name="Twin Cities")
    before = top_of(tab)
    tab.tap()
    expect_house(page, "twin-cities")
    assert top_of(tab) == pytest.approx(before, abs=2)
    expect(page.locator("[data-held]")).to_have_count(0)
    assert top_of(tab) == pytest.approx(before, abs=2)
    expect(rule(page, "book-bonus").get_by_role("tabpanel")).to_contain_text("300 and each dirty book 200")
    selected = page.locator("[role=tab][aria-selected=true]").all_text_contents()
    assert selected == ["Twin Cities"] * page.locator(".tabs").count()


@pytest.mark.parametrize("anchoring", ["auto", "none"], ids=["scroll anchoring", "as in Safari"])
def test_the_picker_keeps_the_reader_s_place(page, site_url, anchoring):
    page.goto(f"{site_url}rules/#going-out")
    page.add_style_tag(content=f"* {{ overflow-anchor: {anchoring} }}")
    heading = page.locator("#going-out")
    before = top_of(heading)
    for house in ("social-club", "foot-and-hand"):
        choose(page, house)
        expect(page.locator("[data-held]")).to_have_count(0)
        assert top_of(heading) == pytest.approx(before, abs=2)
    expect(page.locator("#house-picker")).to_be_in_viewport()


def test_tabs_work_from_the_keyboard(page, site_url):
    page.goto(f"{site_url}rules/#draw")
    rule(page, "draw").locator("[role=tab][tabindex='0']").focus()
    for key, house in [
        ("ArrowRight", "ten-thousand"),
        ("End", "twin-cities"),
        ("ArrowRight", "reconciled"),
        ("ArrowLeft", "twin-cities"),
        ("Home", "reconciled"),
    ]:
        page.keyboard.press(key)
        expect_house(page, house)
        expect(rule(page, "draw").locator(f"[data-tab={house}]")).to_be_focused()
    page.keyboard.press("Tab")
    expect(rule(page, "draw").locator("[role=tab]:focus")).to_have_count(0)


def test_a_link_beats_an_earlier_choice_and_is_remembered(page, site_url):
    page.goto(f"{site_url}?rules=game-night")
    page.goto(f"{site_url}rules/?rules=social-club#red-threes")
    expect_house(page, "social-club")
    expect(page.locator("#red-threes")).to_be_in_viewport()
    page.goto(f"{site_url}questions/")
    expect_house(page, "social-club")


def test_an_unknown_id_leaves_the_choice_alone(page, site_url):
    page.goto(f"{site_url}questions/?rules=nobody")
    expect_house(page, "reconciled")
    choose(page, "game-night")
    page.goto(f"{site_url}questions/?rules=nobody")
    expect_house(page, "game-night")
    assert page.url.endswith("?rules=game-night")


@pytest.mark.parametrize("stored", ["{", "null", '{"house": "nobody", "version": 1}'])
def test_an_unreadable_stored_choice_means_reconciled(page, site_url, stored):
    page.add_init_script(f"localStorage.setItem('handfoot:house', '{stored}')")
    page.goto(f"{site_url}questions/")
    expect_house(page, "reconciled")


def test_back_leaves_the_page_but_keeps_the_latest_choice(page, site_url):
    page.goto(f"{site_url}rules/?rules=game-night")
    page.get_by_role("link", name="all the questions").click()
    choose(page, "social-club")
    choose(page, "twin-cities")
    page.go_back()
    expect(page).to_have_url(f"{site_url}rules/?rules=twin-cities")
    expect_house(page, "twin-cities")


def test_two_browser_tabs_agree(page, site_url):
    other = page.context.new_page()
    other.goto(f"{site_url}questions/")
    page.goto(site_url)
    choose(page, "ten-thousand")
    expect_house(other, "ten-thousand")


def test_links_carry_the_choice_where_storage_is_blocked(page, site_url):
    page.add_init_script(BLOCKED)
    page.goto(f"{site_url}rules/")
    choose(page, "social-club")
    page.get_by_role("link", name="all the questions").click()
    expect_house(page, "social-club")


def test_a_house_s_own_page_sets_the_choice_and_the_picker_turns_to_the_same_rule(page, site_url):
    page.goto(f"{site_url}houses/social-club/?rules=game-night")
    expect(page.locator("#house-picker")).to_have_value("social-club")
    page.locator("#draw").evaluate("heading => heading.scrollIntoView()")
    choose(page, "foot-and-hand")
    page.wait_for_url(f"{site_url}houses/foot-and-hand/#draw")
    expect(rule(page, "draw")).to_contain_text("drawing 1 card")
    follow(page, "Questions")
    expect_house(page, "foot-and-hand")


def test_without_javascript_a_tab_leads_to_that_house_s_page(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}rules/#deal")
    assert houses_showing(page) == {"reconciled"}
    expect(page.locator("#house-picker")).to_be_hidden()
    expect(page.locator("#open-search")).to_be_hidden()
    rule(page, "deal").get_by_role("link", name="Social Club").click()
    expect(page).to_have_url(f"{site_url}houses/social-club/#deal")
    expect(rule(page, "deal")).to_contain_text("a hand of 13 cards")
    expect(page.get_by_role("link", name="Rules: Social Club")).to_be_in_viewport()


@pytest.mark.parametrize(("house", "words"), [("own-abc123", "a family’s own rules"), ("nobody", "doesn’t have")])
def test_a_link_to_a_house_that_is_not_here_says_so(page, site_url, house, words):
    page.goto(f"{site_url}rules/?rules={house}#going-out")
    notice = page.locator("#message-missing-house")
    expect(notice).to_contain_text(words)
    expect(notice).to_contain_text("You’re seeing Reconciled rules instead")
    expect(notice).to_be_in_viewport(ratio=1)


def test_after_back_within_a_page_the_address_names_the_house_on_screen(page, site_url):
    page.goto(f"{site_url}rules/?rules=game-night")
    page.get_by_text("Jump to a chapter").click()
    page.locator(".chips a").nth(2).click()
    choose(page, "social-club")
    page.go_back()
    expect(page).to_have_url(f"{site_url}rules/?rules=social-club")
    expect_house(page, "social-club")


def test_an_address_shows_the_usual_house_to_someone_who_has_chosen_another(page, new_page, site_url):
    page.goto(f"{site_url}rules/#draw")
    friend = new_page()
    friend.goto(f"{site_url}questions/?rules=game-night")
    friend.goto(page.url)
    expect_house(friend, "reconciled")
