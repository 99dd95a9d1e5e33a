"""The reconciled rules follow from the sheets' votes, as the site says that they do."""

from collections import Counter

import pytest

from handfoot.houses import main_houses
from handfoot.houses.votes import poll, value_of
from handfoot.subjects.rulebook import TOPIC_OF, TOPICS, makes_a_difference

RECONCILED, *SHEETS = main_houses()
# Where the votes do not decide. A new entry needs its reason on the site.
RULINGS = {"hand_choice", "wild_blocks", "opening_minimums", "reshuffles", "may_ask_to_go_out", "second_meld"}
each_topic = pytest.mark.parametrize("options", [topic.options for topic in TOPICS.values()], ids=list(TOPICS))


def votes_on(options):
    return Counter(value_of(sheet, options) for sheet in SHEETS if sheet.sources[options[0]].votes)


def test_only_filled_values_and_rules_that_cannot_arise_abstain():
    odd = [
        (sheet.id, option)
        for sheet in SHEETS
        for option, source in sheet.sources.items()
        if source.votes == (source.status in ("filled", "moot"))
    ]
    assert odd == [("ten-thousand", "first_card_up")]  # nobody there takes the pile


@each_topic
def test_the_reconciled_value_and_status_follow_from_the_votes(options):
    votes, ours, source = votes_on(options), value_of(RECONCILED, options), RECONCILED.sources[options[0]]
    in_play = [option for option in options if makes_a_difference(option, RECONCILED.rules)]
    leaders = [value for value, count in votes.items() if count == max(votes.values())]
    assert {RECONCILED.sources[option].status for option in in_play} <= {source.status}
    if not TOPIC_OF[options[0]].arises(RECONCILED.rules):
        assert source.status == "moot"
    elif options[0] in RULINGS:
        assert source.status == "ruling"
        # One sheet reshuffles, and we add the limit. No sheet speaks of a second meld.
        assert ours in leaders or options == ("reshuffles",) or (options == ("second_meld",) and not votes)
    elif len(leaders) == 1:
        assert (source.status, ours) == ("majority", leaders[0])
    else:
        elsewhere = {
            value_of(sheet, options): n for sheet in SHEETS for id, n in source.elsewhere.items() if sheet.id == id
        }
        assert (source.status, set(elsewhere)) == ("tie", set(leaders))
        assert all(elsewhere[ours] > count for value, count in elsewhere.items() if value != ours)


@each_topic
def test_the_published_poll_counts_those_votes_most_first(options):
    counts = {value: len(houses) for value, houses in poll(SHEETS, options).items()}
    assert counts == votes_on(options)
    assert list(counts.values()) == sorted(counts.values(), reverse=True)


@each_topic
def test_a_sheet_is_moot_just_where_the_question_cannot_arise(options):
    moot = [sheet.id for sheet in SHEETS if sheet.sources[options[0]].status == "moot"]
    assert moot == [sheet.id for sheet in SHEETS if not TOPIC_OF[options[0]].arises(sheet.rules)]
