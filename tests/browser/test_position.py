"""Any position, as a reader sets it up, plays on it and shares it."""

import re

import pytest
from playwright.sync_api import expect

from handfoot.houses import built_in, house_from_text
from handfoot.lessons.course import all_lessons
from handfoot.position.link import link_to
from handfoot.puzzles.proof import offers
from handfoot.records.record import load_record
from tests.support import storage
from tests.support.access import check_focus, check_light_and_dark, tab_to
from tests.support.offline import forget_the_browsers_own_cache, wait_until_kept
from tests.support.setups import keys, set_up
from tests.support.table import SMALL_PHONE, hand, out_of_sight, press, said

expect.set_options(timeout=30_000)
PAGE = "referee/table/"
BOOKS = ["K " * 7, "Q " * 7, "8 8 8 8 8 2 2", "9 9 9 9 9 9 JK", "5 5 5"]


@pytest.fixture
def page(new_page):
    return new_page(viewport=SMALL_PHONE, reduced_motion="reduce")


def enter(page, cards, zone=""):
    if zone:
        page.locator(f"#zone-{zone}").tap()
    for kind in keys(cards):
        page.locator(f"[data-kind='{kind}']").tap()


def expect_zone(page, zone, cards):
    expect(page.locator(f"#zone-{zone}")).to_have_accessible_name(re.compile(f": {cards}$"))


def move(page, action, *ranks):
    for rank in ranks:
        page.locator(f".hand [data-rank='{rank}'] [aria-pressed=false]").first.click()
    page.locator(f".dock [data-action={action}]:visible").click()


def test_a_table_is_tapped_in_while_python_loads_and_nothing_is_lost(page, site_url, tmp_path):
    held = []
    page.context.route("**/assets/python/**", lambda route: held.append(route))
    page.goto(site_url + PAGE)
    enter(page, "K K 7 7 9 4 A")
    page.get_by_role("button", name="Take back ace").tap()
    enter(page, "Q Q Q 2 8 8 8", "meld-0-0")
    enter(page, "J K", "pile")
    page.get_by_label("Cards in the discard pile").select_option("9 cards")
    page.context.unroute("**/assets/python/**")
    page.reload()
    expect_zone(page, "meld-0-0", "queen, queen, queen, 2")
    expect_zone(page, "meld-0-1", "8, 8, 8")
    expect_zone(page, "pile", "king")

    press(page, "details")
    page.get_by_role("spinbutton", name="Round", exact=True).fill("2")
    page.get_by_role("group", name="Partner").get_by_label("Foot").select_option("Playing from it")
    page.get_by_role("group", name="Their team").get_by_label("Score").fill("-250")
    page.get_by_role("button", name="Done").tap()
    press(page, "play")
    expect(said(page)).to_contain_text("Reconciled rules, round 2. Your turn: draw.")
    expect(page.locator("[data-zone=seat-2]")).to_contain_text("11 in the foot")
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 1
    assert out_of_sight(page) == []

    move(page, "take", "7", "7")
    expect(said(page).get_by_role("link", name="The rule")).to_be_visible()
    for card in hand(page).and_(page.locator("[aria-pressed=true]")).all()[::-1]:
        card.click()
    move(page, "take", "K", "K")
    # Reconciled takes the top card and the 4 under it.
    expect(hand(page)).to_have_count(8)
    page.reload()
    expect(hand(page)).to_have_count(8)
    for tool in ("share", "record"):
        expect(page.locator(f"[data-do={tool}]")).to_be_in_viewport(ratio=1)
    press(page, "share")
    expect(page.locator("#sharing")).to_contain_text("as it lies now")
    expect(page.locator("#sharing input")).to_have_value(page.url.replace("#", "?rules=reconciled#"))
    page.get_by_role("button", name="Close").tap()
    with page.expect_download() as saved:
        press(page, "record")
    saved.value.save_as(tmp_path / "position.toml")
    end = load_record(tmp_path / "position.toml").replay().end
    assert (len(end.player.hand), len(end.pile), end.teams[1].score, end.number) == (8, 4, -250, 2)

    press(page, "edit")
    expect_zone(page, "meld-0-2", "king, king, king")
    page.go_back()
    press(page, "undo")
    expect(hand(page)).to_have_count(6)
    page.go_back()
    expect(page.get_by_label("Cards in the discard pile")).to_have_value("9")


def test_faults_name_their_cause_and_keep_the_cards(page, site_url):
    page.goto(site_url + PAGE)
    box, words = page.get_by_label("Type or dictate cards"), page.locator(".guide .words")
    box.fill("two dragons")
    box.press("Enter")
    expect(words).to_contain_text("dragons")
    expect(box).to_have_value("two dragons")
    box.fill("eleven jokers")
    box.press("Enter")
    expect(words).to_contain_text("There are 11 jokers here, and only 10 in 5 decks.")
    enter(page, "6 6", "meld-1-0")
    page.locator("#zone-hand-0").tap()
    page.get_by_role("button", name="Take back joker").first.tap()
    press(page, "play")
    expect(words).to_contain_text("Their team, two 6s: A new meld needs at least 3 cards")
    check_light_and_dark(page)
    enter(page, "6")
    page.wait_for_url(re.compile("#position=1"))
    link = page.url
    page.goto(link[:-5])
    expect(page.locator("#message-position")).to_contain_text("This link is cut off")
    expect_zone(page, "meld-1-0", "6, 6, 6")
    press(page, "clear")
    page.get_by_role("button", name="Bring it back").click()
    expect_zone(page, "meld-1-0", "6, 6, 6")


def test_a_link_brings_its_own_house_and_is_played_to_the_count_by_keyboard(page, site_url):
    house = house_from_text('name = "<i>Lake"\nclean_book_bonus = 700', "own-a")
    page.goto(site_url + link_to(set_up("5 9", BOOKS, in_foot=True, phase="play"), house))
    expect(page.locator("#whose-rules")).to_contain_text("This position uses <i>Lake rules.")
    expect(hand(page)).to_have_count(2)
    check_light_and_dark(page)

    def use(selector):
        tab_to(page.locator(f"{selector}:visible"))
        page.keyboard.press("Enter")

    use("[data-do=rulings]")
    expect(page.locator(".rulings section", has_text="Can we go out?").locator(".word")).to_contain_text("Yes")
    check_light_and_dark(page)
    page.keyboard.press("Escape")
    for _ in range(2):
        use("[data-do=hint]")
        expect(said(page)).to_contain_text("Hint:")
        page.keyboard.press("Enter")
        expect(said(page)).not_to_contain_text("Hint:")
        if "Time to count" in said(page).text_content():
            break
    use("[data-do=tally]")
    expect(page.locator(".sum")).to_be_visible()
    use("[data-do=edit]")
    expect(page.locator("#editor")).to_be_visible()
    check_focus(page)
    use("#zone-meld-1-0")
    use("[data-kind='AS']")
    expect(page.locator("#announcer")).to_contain_text("Added ace. Their team, meld 1: 1 card.")
    use("[data-do=details]")
    check_light_and_dark(page)
    assert storage.texts(page, "own-house") == {}


def test_the_same_cards_follow_a_change_of_rules(page, site_url):
    page.goto(site_url + link_to(set_up("4 4", ["7 7 7 7 2 2 2"]), built_in("game-night")))
    expect(said(page)).to_contain_text("Game Night rules")
    page.locator("#house-picker").select_option("ten-thousand")
    expect(page.locator(".guide .words")).to_contain_text("Your team, four 7s and three 2s")
    page.go_back()
    expect(said(page)).to_contain_text("Game Night rules")
    expect(page.locator("#whose-rules")).to_contain_text("Use Ten Thousand")


def test_after_one_use_it_works_offline(new_page, site_url):
    page = new_page(service_workers="allow")
    page.goto(site_url + PAGE)
    enter(page, "A A A 4")
    page.wait_for_url(re.compile("#position=1"))
    wait_until_kept(page, "core", "python")
    forget_the_browsers_own_cache(page)
    page.context.set_offline(True)
    page.reload()
    press(page, "play")
    move(page, "draw")
    expect(hand(page)).to_have_count(6)


_CARDS_SHOWN = """() => {
    const stage = [...document.querySelectorAll(".stage")].find((each) => each.offsetParent);
    const cardsIn = (zone) => [...zone.querySelectorAll("[data-card]")].map((card) => card.dataset.card);
    return [...stage.querySelectorAll("[data-zone]")]
        .map((zone) => [zone.dataset.zone, zone.dataset.size, cardsIn(zone)]);
}"""


def check_opens_in_the_referee(page, house):
    shown = page.evaluate(_CARDS_SHOWN)
    page.get_by_role("link", name="Open in the referee").click()
    expect(said(page)).to_contain_text(f"{house} rules")
    page.wait_for_url(re.compile("referee/table/.*#position=1"))
    assert page.evaluate(_CARDS_SHOWN) == shown
    assert len(shown) > 4


@pytest.mark.parametrize("address", ["learn/first-round/", "learn/keeping-it-clean/"])
def test_a_step_opens_here_as_it_was_shown(page, site_url, address):
    page.goto(f"{site_url}{address}?rules=game-night#step-3")
    page.locator("[data-for=game-night] .stage, [data-shown=game-night]").wait_for()
    press(page, "next")
    check_opens_in_the_referee(page, "Game Night")
    page.go_back()
    expect(page.locator(".place:visible")).to_contain_text("4 of")


def test_a_lesson_opens_here_with_the_readers_own_move(page, site_url):
    page.goto(f"{site_url}learn/{all_lessons()[2].id}/?rules=social-club#step-1")
    page.locator(".lesson.begun[data-for=social-club]").wait_for()
    press(page, "branch")
    move(page, "draw")
    expect(said(page)).to_contain_text("You drew")
    check_opens_in_the_referee(page, "Social Club")


def test_a_puzzle_opens_here(page, site_url):
    played = next(offer for offer in offers(built_in("twin-cities").rules) if offer.goal)
    page.goto(f"{site_url}puzzles/?rules=twin-cities#{played.puzzle.id}")
    hand(page).first.wait_for()
    check_opens_in_the_referee(page, "Twin Cities")


def test_a_practice_game_opens_here_under_its_own_house(page, site_url):
    page.goto(f"{site_url}practice/?rules=game-night#deal=1.5.4.1.end")
    page.locator(".playing:visible").wait_for()
    page.locator("#house-picker").select_option("reconciled")
    check_opens_in_the_referee(page, "Game Night")


def test_a_slip_is_erased_moves_are_taken_back_and_an_opened_table_leaves_ones_own(page, site_url):
    page.goto(site_url + PAGE)
    enter(page, "K K 4")
    enter(page, "8 8 7", "meld-0-0")
    press(page, "erase")
    enter(page, "8")
    expect_zone(page, "meld-0-0", "8, 8, 8")
    press(page, "play")
    move(page, "draw")
    expect(hand(page)).to_have_count(5)
    press(page, "rewind")
    expect(hand(page)).to_have_count(3)
    page.goto(site_url + "learn/a-turn/")
    page.get_by_role("link", name="Open in the referee").first.click()
    expect(hand(page)).to_have_count(6)
    page.goto(site_url + PAGE)
    expect(hand(page)).to_have_count(3)
