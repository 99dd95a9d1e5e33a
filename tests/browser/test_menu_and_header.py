"""The header on a phone: its menu, and its choice of rules."""

from playwright.sync_api import expect

from tests.support.access import check_light_and_dark

IPHONE = {"width": 390, "height": 664}
NAMES_CUT_SHORT = """(picker) => {
  const style = getComputedStyle(picker);
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: style.font });
  const room = picker.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  return [...picker.options].map(({ text }) => text).filter((name) => pen.measureText(name).width > room);
}"""


def test_the_menu_opens_whole_from_deep_in_a_page_and_is_closed_after_back(new_page, site_url):
    page = new_page(viewport=IPHONE)
    page.goto(f"{site_url}glossary/#wild")
    page.get_by_role("button", name="Menu").tap()
    menu = page.get_by_role("dialog", name="Menu")
    expect(menu.locator("[aria-current]")).to_have_text("Glossary")
    expect(menu.get_by_role("link").last).to_be_in_viewport(ratio=1)
    check_light_and_dark(page)
    page.touchscreen.tap(195, 650)
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="Menu").tap()
    menu.get_by_role("link", name="Settings").tap()
    expect(page.locator("h1")).to_contain_text("Settings")
    page.go_back()
    expect(menu).to_be_hidden()


def test_without_javascript_the_menu_is_at_the_foot_of_the_page(new_page, site_url):
    page = new_page(viewport=IPHONE, java_script_enabled=False)
    page.goto(f"{site_url}glossary/")
    page.get_by_role("link", name="Menu").tap()
    expect(page.locator("#menu").get_by_role("link", name="Questions")).to_be_in_viewport()


def test_the_list_of_rules_opens_at_the_chosen_ones(new_page, site_url):
    page = new_page(viewport=IPHONE)
    page.goto(f"{site_url}glossary/?rules=pennies-from-heaven")
    page.tap("#house-picker")
    expect(page.locator("#chooser [aria-current]")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#chooser").get_by_role("button", name="Close", exact=True)).to_be_in_viewport(ratio=1)


def test_the_header_is_one_row_with_room_for_every_built_in_name(new_page, site_url):
    page = new_page(viewport=IPHONE)
    page.goto(f"{site_url}glossary/")
    assert page.locator(".site-header").bounding_box()["height"] < 56
    assert page.locator("#house-picker").evaluate(NAMES_CUT_SHORT) == []
