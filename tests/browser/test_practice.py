"""The practice table, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from handfoot import read_record
from handfoot.engine.game import Game
from handfoot.houses import built_in
from handfoot.practice.table import table_of
from tests.support.access import check_light_and_dark
from tests.support.practice import ask, careless_game, finished, following_hints, new_game
from tests.support.sheets import SHEETS
from tests.support.table import SMALL_PHONE, hand, out_of_sight, play, press, said

STARTING_MS = 30_000
RECONCILED = built_in("reconciled")


def wait_for_table(page):
    expect(hand(page).first).to_be_visible(timeout=STARTING_MS)


def sit_down(page, site_url, game, then=wait_for_table):
    page.goto(f"{site_url}how-the-houses-play/")
    page.evaluate("game => localStorage.setItem('handfoot:practice', game)", json.dumps(game | {"version": 1}))
    page.goto(f"{site_url}practice/")
    then(page)


def cards(page):
    return " ".join(sorted(hand(page).evaluate_all("cards => cards.map(card => card.dataset.card)")))


def saved(page):
    return json.loads(page.evaluate("localStorage.getItem('handfoot:practice')"))


def take_a_step(page):
    """Follow a hint, or skip to the reader's turn."""
    count = len(saved(page)["moves"])
    page.evaluate("document.querySelector('#game .waiting:not([hidden]) button')?.click()")
    expect(page.locator("#game .dock :is(.playing, .counting):visible")).to_be_visible()
    if len(saved(page)["moves"]) == count:
        press(page, "hint")
        page.get_by_role("button", name="Do it for me").click()
        expect(said(page)).not_to_contain_text("Hint:")


def test_a_round_from_the_deal_to_the_review_and_the_record(page, site_url):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("Math.random = () => 85.5e-9")  # seed 85: a short round, which the reader starts
    page.goto(f"{site_url}practice/")
    press(page, "deal")
    wait_for_table(page)
    expect(page.locator("#game .ours .label")).to_contain_text("50 to open")
    page.locator(".dock [data-action=draw]").press("Enter")
    expect(hand(page)).to_have_count(13)
    expect(page.locator("[data-do=undo]")).to_be_disabled()
    held = cards(page)
    page.reload()
    wait_for_table(page)
    assert cards(page) == held

    while not page.locator("#game .dock .counting").is_visible():
        take_a_step(page)
    page.locator("#log summary").click()
    expect(page.locator("#log li").first).to_contain_text("You drew 2 cards")
    press(page, "next")
    expect(page.locator("#game .sum")).to_be_visible()
    check_light_and_dark(page)
    press(page, "result")
    expect(page.get_by_role("heading", name="Looking back")).to_be_visible()
    expect(said(page)).to_contain_text("Your team scored")
    check_light_and_dark(page)

    with page.expect_download() as download:
        press(page, "record")
    path = download.value.path()
    assert read_record(path.read_text(encoding="utf-8")).replay().end.is_over
    press(page, "lobby")
    page.locator("#record").set_input_files(path)
    expect(page.locator("#watching")).to_contain_text("Reconciled rules, round 1.")
    expect(page.locator("#watching .table:visible")).to_be_visible()
    page.locator("#watching .show-hands").check()
    press(page, "next")
    expect(page.locator("#watching .stage .open-hand:visible")).to_have_count(3)
    check_light_and_dark(page)


def skip_to_result(page):
    expect(page.locator("#game [data-do=result]")).to_be_enabled(timeout=STARTING_MS)
    press(page, "result")
    expect(page.get_by_role("heading", name="Looking back")).to_be_visible()


def test_a_decision_is_tried_again_without_harming_the_saved_game(new_page, site_url):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    game = careless_game(RECONCILED, seed=3, isWholeGame=True)
    sit_down(page, site_url, game, then=skip_to_result)
    assert out_of_sight(page) == []
    expect(page.locator("#game .moments button")).to_have_count(3)
    page.locator("#game .moments .fault").first.click()
    expect(said(page)).to_contain_text("The coach puts the cost at")
    assert out_of_sight(page) == []
    check_light_and_dark(page)
    press(page, "later")
    expect(said(page)).to_contain_text("The coach’s play:")
    assert out_of_sight(page) == []

    press(page, "retry")
    expect(said(page)).to_contain_text("Try again.")
    expect(page.locator("[data-do=undo]")).to_be_disabled()
    assert out_of_sight(page) == []
    while not page.locator("#game .tried").is_visible():
        press(page, "hint")
        page.get_by_role("button", name="Do it for me").click()
        expect(said(page)).not_to_contain_text("Hint:")
    expect(said(page)).to_contain_text("as good as the coach’s play")
    assert out_of_sight(page) == []
    assert saved(page)["moves"] == game["moves"]

    press(page, "come-back")
    expect(said(page)).to_contain_text("The coach’s play:")
    while page.locator("#game .reviewing").is_visible():
        press(page, "later")
    page.get_by_role("button", name="Next round").click()
    expect(page.locator("#game .totals:visible")).to_contain_text(f"Us {Game(table_of(game).now).totals[0]:,}")


def test_skip_works_at_a_second_count(page, site_url):
    page.emulate_media(reduced_motion="reduce")
    sit_down(page, site_url, careless_game(RECONCILED, seed=3), then=skip_to_result)
    page.get_by_role("button", name="Play again").click()
    press(page, "resume")
    skip_to_result(page)


def test_a_wrong_file_is_explained_until_a_good_one_is_opened(page, site_url):
    record = ask("share", careless_game(RECONCILED, seed=3))["record"]
    page.goto(f"{site_url}practice/")
    page.locator("#record").set_input_files({"name": "list.txt", "mimeType": "text/plain", "buffer": b"Eggs, milk"})
    expect(page.locator("#messages")).to_contain_text("isn’t a round", timeout=STARTING_MS)
    page.locator("#record").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": record.encode()})
    expect(page.locator("#watching")).to_contain_text("Reconciled rules, round 1.")
    expect(page.locator(".notice:visible")).to_have_count(0)


def test_the_coach_speaks_up_unless_turned_off(page, site_url):
    games = (new_game(RECONCILED, seed=seed, moves=["draw"]) for seed in range(999))
    drawn = ((game, table_of(game).now) for game in games)
    game = next(game for game, state in drawn if state.to_move == 0 and {"3H", "4C"} <= set(state.player.hand))
    sit_down(page, site_url, game)
    play(page, "discard", "4C")
    expect(said(page)).to_contain_text("leaves you holding a red 3")
    check_light_and_dark(page)
    press(page, "rethink")
    expect(said(page)).to_contain_text("Your turn")
    page.locator("#coached").uncheck()
    play(page, "discard", "4C")
    expect(hand(page)).to_have_count(12)

    page.locator("#house-picker").select_option("game-night")
    expect(page.locator("#messages")).to_contain_text("This game keeps the Reconciled rules")


def test_a_finger_that_slides_off_a_button_plays_nothing(page, site_url):
    sit_down(page, site_url, new_game(RECONCILED, seed=85))
    page.locator(".dock [data-action=draw]").dispatch_event("pointerdown")
    play(page, "discard")
    expect(said(page)).not_to_contain_text("Your turn")
    assert saved(page)["moves"] == []
    page.locator(".dock [data-action=draw]").tap()
    expect(hand(page)).to_have_count(13)
    assert saved(page)["moves"] == ["draw"]


def test_a_partner_waits_for_the_readers_answer(page, site_url):
    rounds = (following_hints(new_game(SHEETS["partnership"], seed=seed)) for seed in range(99))
    sit_down(page, site_url, next(game for steps in rounds for game, reply in steps if reply["turn"] == "asked"))
    expect(said(page)).to_contain_text("Partner asks: “May I go out?”")
    check_light_and_dark(page)
    press(page, "yes")
    expect(said(page)).to_contain_text("went out")


def test_a_small_phone_shows_the_pile_the_melds_and_the_hand_together(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    steps = following_hints(new_game(RECONCILED))
    sit_down(page, site_url, [game for game, reply in steps if "Your turn" in reply["say"]][3])
    dock = page.locator("#game .dock").bounding_box()
    hand(page).first.dispatch_event("click")
    expect(page.locator("#game .chosen-cards")).not_to_be_empty()
    assert page.locator("#game .dock").bounding_box() == dock
    for part in ("[data-zone=pile]", "[data-zone=meld-0-0]", ".hand .card"):
        page.locator(f"#game {part}").last.evaluate(
            """part => {
                const { x, y, width, height } = part.getBoundingClientRect();
                if (!part.contains(document.elementFromPoint(x + width / 2, y + height / 2))) throw Error("covered");
            }"""
        )


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (740, 360)], ids=["laptop", "landscape"])
def test_the_whole_hand_and_the_buttons_are_in_sight_after_a_move(new_page, site_url, width, height):
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    sit_down(page, site_url, new_game(RECONCILED, seed=85))
    page.locator(".dock [data-action=draw]").dispatch_event("click")
    expect(hand(page)).to_have_count(13)
    for part in (hand(page).first, hand(page).last, page.locator(".dock [data-action=discard]")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_table_that_was_changed_move_by_move_is_the_one_that_the_engine_drew(page, site_url):
    page.goto(f"{site_url}how-the-houses-play/")
    boards = [reply["board"] for _, reply in following_hints(new_game(RECONCILED))]
    replay = """async ([root, boards]) => {
        const { planRedraw } = await import(`${root}assets/js/table/motion.js`);
        const { parse } = await import(`${root}assets/js/patch.js`);
        const board = document.body.appendChild(document.createElement("div"));
        return boards.map((html) => (planRedraw(board, parse(html))(), board.isEqualNode(parse(html))));
    }"""
    # Backwards and in leaps too, as the steppers go.
    boards += [*boards[::-3], *boards[::7]]
    assert page.evaluate(replay, [site_url, boards]) == [True] * len(boards)


def test_a_version_1_link_always_deals_the_same_cards_and_a_cut_one_deals_none(page, site_url):
    address = f"{site_url}practice/?rules=game-night#deal=1.77.4.2.1200.900.end"
    for cut in (".1200.900.end", "0.end"):
        page.goto(address.removesuffix(cut))
        expect(page.locator("#messages")).to_contain_text("cut off")
        page.get_by_role("button", name="Close", exact=True).click()
    page.goto(address)
    wait_for_table(page)
    assert cards(page) == "10H 10H 3H 3H 6C 6D 9C AD JS QD QH"
    press(page, "link")
    expect(page.locator("#deal-link input")).to_have_value(address)


def test_a_link_carries_an_own_house(page, new_page, site_url):
    sit_down(page, site_url, new_game(SHEETS["three-stacks"]))
    press(page, "link")
    link = page.locator("#deal-link input").input_value()
    friend = new_page()
    friend.goto(link.partition("&house=")[0])
    expect(friend.locator("#messages")).to_contain_text("cut off")
    friend.goto(link)
    wait_for_table(friend)
    assert cards(friend) == cards(page)
    expect(friend.locator("[data-zone=knee]")).to_be_visible()


def test_a_phone_shows_the_melds_of_every_lone_opponent(page, site_url):
    game = careless_game(built_in("cutthroat"), 1)
    states = table_of(game).states
    count = next(n for n, now in enumerate(states) if now.to_move == 0 and all(team.melds for team in now.teams[1:]))
    sit_down(page, site_url, game | {"moves": game["moves"][:count]})
    expect(page.locator("#game .theirs .meld:visible")).to_have_count(
        sum(len(team.melds) for team in states[count].teams[1:])
    )
    assert not out_of_sight(page)


def test_a_phone_holds_each_step_of_the_count_at_a_table_of_six(page, site_url):
    sit_down(page, site_url, finished(new_game(built_in("social-club"), seats=6, seed=2)))
    seen = set()
    while not page.locator(".score-sheet").is_visible():
        before = said(page).inner_text()
        page.locator("[data-do=next]").dispatch_event("click")
        expect(said(page)).not_to_have_text(before)
        assert out_of_sight(page) == [], said(page).inner_text()
        seen |= {part for part in (".meld.lit", ".card.lit") if page.locator(f"{part}:visible").count()}
    assert seen == {".meld.lit", ".card.lit"}
