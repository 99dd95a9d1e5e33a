"""A lesson and the score pad in a real Firefox, with the real Python."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scripts.firefox import start_firefox


@pytest.fixture
def firefox():
    with start_firefox() as firefox:
        firefox.set_window_size(1200, 900)
        yield firefox


def shown(firefox, selector, saying=""):
    """Wait for a visible match that holds these words."""

    def first(_):
        found = firefox.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if each.is_displayed() and saying in each.text), None)

    wait = WebDriverWait(firefox, 60, 0.1, [StaleElementReferenceException])
    return wait.until(first, f"no {selector} says “{saying}”")


def test_a_lesson_is_stepped_and_played_and_a_round_is_scored(firefox, site_url):
    firefox.get(site_url + "learn/books/")
    shown(firefox, "[data-do=next]").click()
    assert shown(firefox, ".place").text.startswith("2 of")
    shown(firefox, "a[href='#try-close-clean']").click()
    for card in ("KD", "KC"):
        shown(firefox, f".current button.card[data-card={card}][aria-pressed=false]").click()
    shown(firefox, ".current [data-action=meld]").click()
    assert "That is 500" in shown(firefox, ".current .say", "Well played.").text

    firefox.get(site_url + "score/")
    shown(firefox, "[data-key='round1.team1.clean_books']").send_keys("2")
    shown(firefox, "[data-key='round1.team1.melded_10s']").send_keys("14")
    shown(firefox, "[data-team='2']").click()
    shown(firefox, "[data-key='round1.team2.dirty_books']").send_keys("1")
    shown(firefox, "#whose", "300")
    shown(firefox, "[data-do=finish]").click()
    shown(firefox, "#round-title", "Round 2")
    firefox.refresh()
    assert shown(firefox, ".scoreboard tfoot").text.split()[-2:] == ["1,140", "300"]
