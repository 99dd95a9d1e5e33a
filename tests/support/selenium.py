"""Driving Firefox or WebKit."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

# A table scrolls into place in the frame after it changes. On a busy machine that frame can come between
# the driver's aim and its click, so it is waited for, before scrolling and after.
_SCROLL_TO = """const [element, done] = arguments;
const frames = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
frames().then(() => element.scrollIntoView({ block: "center" })).then(frames)
    .then(() => done(element.isConnected && !document.querySelector(".tap-shield")));"""


def shown(browser, selector, saying=""):
    """Wait for a visible match that holds these words, and bring it out from under the sticky bars."""

    def first(_):
        found = browser.find_elements(By.CSS_SELECTOR, selector)
        element = next((each for each in found if each.is_displayed() and saying in each.text), None)
        return element and browser.execute_async_script(_SCROLL_TO, element) and element

    wait = WebDriverWait(browser, 90, 0.1, [StaleElementReferenceException])
    return wait.until(first, f"no {selector} says “{saying}”")


def open_with_python(browser, address):
    """The page moves as Python's progress bar goes, and a click that is on its way would miss."""
    browser.get(address)
    is_ready = "return performance.getEntriesByName('handfoot:engine-ready').length"
    WebDriverWait(browser, 120, 0.2).until(lambda _: browser.execute_script(is_ready), "Python did not start")


def play_a_lesson(browser, site_url):
    open_with_python(browser, site_url + "learn/books/")
    shown(browser, "[data-do=next]").click()
    assert shown(browser, ".place").text.startswith("2 of")
    shown(browser, "a[href='#try-close-clean']").click()
    for card in ("KD", "KC"):
        shown(browser, f".current button.card[data-card={card}][aria-pressed=false]").click()
    shown(browser, ".current .dock [data-action=meld]").click()
    return shown(browser, ".current .say", "Well played.").text


def score_a_round(browser, site_url):
    """Two clean books and 140 on the pad's keys, against five 9s and two 2s. Gives the totals after a reload."""
    browser.get(site_url + "score/")
    shown(browser, "[data-key='round1.team1.clean_books']").click()
    for key in ("2", "next", "next", "9", "0", "+", "5", "0", "hide"):
        shown(browser, f"[data-press='{key}']").click()
    shown(browser, "[data-way=by_cards]").click()
    shown(browser, "[data-team='2']").click()
    shown(browser, "[data-key='round1.team2.melds']").send_keys("five 9s and two 2s")
    shown(browser, "[data-team='2']", "390")
    shown(browser, "[data-do=finish]").click()
    shown(browser, "#round-title", "Round 2")
    browser.refresh()
    return [cell.text for cell in shown(browser, ".scoreboard tfoot").find_elements(By.TAG_NAME, "td")]
