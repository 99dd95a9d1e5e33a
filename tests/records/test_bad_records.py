import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import HOUSE_IDS, InputError, read_record
from tests.support.bad_records import BAD_RECORDS
from tests.support.positions import record


@pytest.mark.parametrize(("command", "text", "cause"), BAD_RECORDS, ids=[cause for *_, cause in BAD_RECORDS])
def test_a_bad_record_gets_its_cause(command, text, cause):
    with pytest.raises(InputError) as caught:
        getattr(read_record(text), command)()
    assert cause in str(caught.value)


def tables(*keys, **known):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(keys, values) | known)


texts = st.sampled_from(["", "KS", "7 kings", "3H", "2 2 2", "draw", "take", "meld", "discard KS"])
values = st.integers(-1, 7) | texts | st.booleans() | st.lists(texts | st.integers(0, 1), max_size=3)
records = tables(
    *("round", "seats", "sides", "drawn", "stock", "moves"),
    rules=st.sampled_from(HOUSE_IDS),
    players=st.lists(tables("hand", "foot", "has_played_foot"), max_size=3),
    teams=st.lists(tables("melds", "red_threes", "left", "out"), max_size=3),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(records, st.sampled_from(["replay", "score"]))
def test_any_values_give_a_result_or_a_message(table, command):
    try:
        assert getattr(record(**table), command)()
    except InputError as error:
        assert str(error)
