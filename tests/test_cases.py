"""Every case file, under each built-in house and under that house written out as a file."""

import tomllib
from pathlib import Path

import pytest

from handfoot import HOUSE_IDS, InputError
from handfoot.houses import built_in
from handfoot.houses.file import house_toml, read_house
from handfoot.records.report import replay_json, score_json
from handfoot.subjects.rulebook import RULES
from tests.support.positions import record

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted(Path(__file__).parent.glob("cases/*.toml"))
    for case in tomllib.loads(file.read_text(encoding="utf-8"))["case"]
]


@pytest.fixture(scope="module", params=["built in", "exported"])
def houses(request):
    if request.param == "built in":
        return {name: built_in(name) for name in HOUSE_IDS}
    return {name: read_house(house_toml(built_in(name)), "custom", built_in) for name in HOUSE_IDS}


def outcome(written):
    try:
        answer = replay_json(written.replay()) if "moves" in written.table else score_json(written.score())
    except InputError:
        return {"error": True}
    if refused := answer.get("refused"):
        assert refused["rule"] in RULES
        return {"refused": refused["move"]}
    if answer.get("round_over", True):
        return {"totals": [team["total"] for team in answer["teams"]]}
    return {"to_move": answer["to_move"], "first_hand": len(answer["players"][0]["hand"])}


@pytest.mark.parametrize("case", CASES)
def test_case(case, houses):
    written = record(**{key: value for key, value in case.items() if key not in ("name", "expect")})
    assert {name: outcome(written._replace(house=houses[name])) for name in case["expect"]} == case["expect"]
