"""The rulebook on a phone: how long it is, what it shows first, and what it leaves out."""

from playwright.sync_api import expect

from handfoot.answers.questions import QUESTIONS
from tests.support.access import check_light_and_dark
from tests.support.pages import rule

IPHONE = {"width": 390, "height": 664}
SMALLEST_TYPE = """() => Math.min(
  ...[...document.querySelectorAll("#content :is(p, th, td, h3, figcaption, summary, a)")]
  .filter((each) => each.offsetHeight).map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def test_it_is_short_in_full_size_type_and_starts_with_the_game(new_page, site_url):
    page = new_page(viewport=IPHONE)
    page.goto(f"{site_url}rules/")
    assert page.evaluate("document.documentElement.scrollHeight") <= 11_000
    assert page.evaluate(SMALLEST_TYPE) >= 16
    expect(rule(page, "object").locator("p").first).to_have_css("font-size", "18px")
    for shown in (page.locator("form.ask"), rule(page, "object").locator(".strip")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert len({tab.bounding_box()["y"] for tab in rule(page, "deal").get_by_role("tab").all()}) == 1


def test_the_home_page_starts_with_the_three_uses_and_the_box(new_page, site_url):
    page = new_page(viewport=IPHONE)
    page.goto(site_url)
    expect(page.locator(".ways a")).to_have_count(3)
    for shown in (page.locator("form.ask"), *page.locator(".ways a").all()):
        expect(shown).to_be_in_viewport(ratio=1)


def test_the_votes_wait_behind_why_this_rule(page, site_url):
    page.goto(f"{site_url}rules/#book-bonus")
    split = rule(page, "book-bonus").get_by_text("The sheets are split")
    expect(split).to_be_hidden()
    rule(page, "book-bonus").get_by_text("Why this rule?").click()
    expect(split).to_be_visible()
    expect(rule(page, "book-bonus").locator(".why")).to_contain_text("300 and 100 (Ten Thousand)")


def test_every_answer_is_linked_from_its_rule_and_links_back(page, site_url):
    wanted = {(question.rule, question.id) for question in QUESTIONS.values()}
    pairs = "(all) => all.map((a) => [a.closest('[data-slot]').previousElementSibling.id, a.hash.slice(1)])"
    page.goto(f"{site_url}rules/")
    assert set(map(tuple, page.locator(".asked a").evaluate_all(pairs))) == wanted
    rule(page, "draw").locator(".asked summary").click()
    page.get_by_role("link", name="What if I draw too many cards?").click()
    expect(page.locator("#drew-too-many")).to_be_in_viewport()
    expect(page.locator("#content h3")).to_have_count(len(wanted))
    assert {(back, asked) for asked, back in page.locator(".its-rule a:first-child").evaluate_all(pairs)} == wanted


def test_a_rule_that_never_arises_is_left_out_until_a_link_leads_to_it(page, site_url):
    page.goto(f"{site_url}rules/?rules=ten-thousand")
    expect(page.locator("#wild-book-bonus")).to_be_visible()
    expect(page.locator("#pile-pair")).to_be_hidden()
    expect(rule(page, "pile-pair")).to_be_hidden()
    for address in ("rules/?rules=ten-thousand#pile-pair", "houses/ten-thousand/#pile-pair"):
        page.goto(site_url + address)
        expect(page.locator("#pile-pair")).to_be_in_viewport()
        expect(rule(page, "pile-pair")).to_contain_text("No one ever picks up the pile", use_inner_text=True)
        expect(page.locator("#blocked-pile")).to_be_hidden()


def test_a_rule_stays_under_the_finger_when_its_tab_is_for_a_house_without_it(page, site_url):
    page.goto(f"{site_url}rules/")
    tab = rule(page, "blocked-pile").get_by_role("tab", name="Ten Thousand")
    tab.click()
    expect(page.locator("#pile-pair")).to_be_hidden()
    expect(tab).to_be_in_viewport()
    expect(rule(page, "blocked-pile")).to_contain_text("No one ever picks up the pile", use_inner_text=True)


def test_tapping_the_header_s_rules_lists_each_with_what_sets_it_apart(new_page, site_url):
    page = new_page(has_touch=True)
    page.goto(f"{site_url}rules/")
    page.tap("#house-picker")
    expect(page.locator("#chooser [aria-current]")).to_contain_text("Reconciled")
    check_light_and_dark(page)
    page.locator("#chooser").get_by_role("button", name="A race to 10,000").tap()
    expect(page.locator("#chooser")).to_be_hidden()
    expect(page.locator("#house-picker")).to_have_value("ten-thousand")
    page.click("#house-picker")
    expect(page.locator("#chooser [aria-current]")).to_contain_text("Ten Thousand")
