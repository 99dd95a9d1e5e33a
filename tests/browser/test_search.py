"""Search finds the answer from a player's own words."""

from playwright.sync_api import expect

from tests.support.server import Server

# The rule that should come first for each query.
QUERIES = {
    "books": ["canasta", "natural canasta", "pure", "mixed", "red book", "black book", "dirty"],
    "red-threes": ["red 3", "Red 3's", "red threes"],
    "melding-threes": ["black 3"],
    "opening-minimum": ["get down", "lay down", "first meld", "points to meld", "minimum for round 3"],
    "wild-cards": ["deuce", "2s"],
    "card-values": ["how much is a joker", "what is an ace worth"],
    "deal": ["how many cards do we deal", "who deals", "11 or 13 cards"],
    "decks": ["how many packs", "shufle"],
    "players": ["3 players", "5 people"],
    "first-turn": ["who goes first"],
    "draw": ["draw pile"],
    "discard": ["can I discard a wild", "peek at the discards"],
    "melds": ["can you make a run", "can I move a wild", "swap a joker"],
    "wild-limit": ["how many wilds"],
    "wild-melds": ["book of wilds"],
    "adding-to-melds": ["two books of the same rank"],
    "adding-to-books": ["can I add to a closed book"],
    "taking-the-pile": ["can I pick up the pile", "buy the pile"],
    "blocked-pile": ["frozen"],
    "foot": ["walking", "running", "when do I pick up my foot", "can I look at my foot"],
    "going-out": ["go out", "how many books to go out"],
    "last-card": ["can I go out without a discard"],
    "keep-two-cards": ["stuck with one card"],
    "asking": ["ask to go out"],
    "table-talk": ["talk to partner"],
    "empty-stock": ["ran out of cards", "no cards left in the deck"],
    "scoring": ["how do you keep score"],
    "game-end": ["how to win", "how many rounds", "tie"],
}
FIRST_RESULTS = """async ([address, queries]) => {
    const find = await (await import(address)).loadFinder();
    return Object.fromEntries(queries.map((query) => [query, find(query)[0]?.url]));
}"""


def search(page, words):
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type(words)


def test_players_words_find_their_rule_first(page, site_url):
    expected = {query: f"rules/#{rule}" for rule, queries in QUERIES.items() for query in queries}
    page.goto(site_url)
    assert page.evaluate(FIRST_RESULTS, [f"{site_url}assets/js/search/finder.js", list(expected)]) == expected


def test_a_result_answers_under_the_chosen_house_and_leads_to_the_rule(page, site_url):
    page.goto(f"{site_url}rules/?rules=game-night")
    search(page, "red 3")
    first = page.locator("#search li a").first
    expect(first).to_contain_text("costs 500")
    expect(page.locator("#search [role=status]")).to_contain_text("Game Night")
    page.keyboard.press("Enter")
    expect(first).to_be_focused()
    first.click()
    expect(page.locator("#search")).to_be_hidden()
    expect(page.locator("#red-threes")).to_be_in_viewport()
    expect(page.locator("#house-picker")).to_have_value("game-night")


def test_a_fruitless_search_says_so(page, site_url):
    page.goto(site_url)
    search(page, "xylophone")
    for words in ("xylophone", "*:^~ (", "constructor"):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("#search [role=status]")).to_contain_text("Nothing found")
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="Search")).to_be_focused()


def test_search_recovers_from_a_failed_download(page, built_site):
    with Server(built_site) as server:
        server.faults["search.json"] = "missing"
        page.goto(server.url)
        search(page, "")
        expect(page.locator("#search [role=status]")).to_contain_text("could not be loaded")
        server.faults.clear()
        page.keyboard.type("canasta")
        expect(page.locator("#search li a").first).to_contain_text("Books, clean and dirty")
