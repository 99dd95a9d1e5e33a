"""Which requests the bridge answers, and what it loads to do so."""

import json
import subprocess
import sys
from typing import get_args

import pytest

from handfoot import bridge
from handfoot.houses import built_in
from tests.support.practice import ask, new_game
from tests.support.sheets import SHEETS


@pytest.mark.parametrize("op", ["", "helo", "handle", "pad", "pad-", "pda-show", "pad-hello", "pad-_game", "pad-tag"])
def test_only_a_declared_operation_is_reached(op):
    with pytest.raises(LookupError, match=f"no operation called '{op}'"):
        bridge.handle(json.dumps({"op": op}))


def test_every_page_can_be_named_in_a_request_to_load():
    assert set(get_args(bridge.Page)) == bridge.MODULES.keys()


def test_a_request_loads_only_its_own_page():
    program = """import sys; from handfoot.bridge import handle
handle('{"op": "pad-data", "rules": ""}')
print(*(name for name in sys.modules if name.endswith(".live")))"""
    assert subprocess.check_output([sys.executable, "-c", program], encoding="utf-8").split() == ["handfoot.pad.live"]


def test_a_shared_round_links_to_its_house_unless_that_is_as_built():
    usual = built_in("reconciled")
    changed = usual._replace(rules=SHEETS["three-stacks"].rules)
    assert ask("share", new_game(usual))["houseLink"] == ""
    assert ask("share", new_game(changed))["houseLink"].startswith("house=1.")
