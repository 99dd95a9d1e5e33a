"""A lesson and the score pad in a real Firefox, with the real Python."""

from scripts.firefox import start_firefox
from tests.support.selenium import play_a_lesson, score_a_round


def test_a_lesson_is_stepped_and_played_and_a_round_is_scored(site_url):
    with start_firefox() as firefox:
        firefox.set_window_size(1200, 900)
        assert "That’s 500" in play_a_lesson(firefox, site_url)
        assert score_a_round(firefox, site_url) == ["1,140", "390"]
