"""A script that misuses the bridge fails the type check."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.bridge_types import TARGET, declarations

ROOT = Path(__file__).parents[2]
SCRIPTS = ROOT / "docs/assets/js"
HEAD = """import { ask, foresee, warmUp } from "./python/client.js";
import { askEngine, askShowing } from "./python/starting.js";
"""
ASKS = ["ask({})", "askEngine({})", "askShowing(document.body, {})"]
CALLS = [*ASKS, "foresee({})", "warmUp({})"]
SOUND = '{ op: "pad-data", rules: "" }'
# Each with something that tsc's complaint must mention.
FAULTY = {
    '{ op: "pad-dta", rules: "" }': "pad-dta",
    '{ op: "pad-data" }': "'rules'",
    '{ op: "pad-data", rules: 1 }': "'number' is not assignable to type 'string'",
    '{ op: "pad-data", rules: "", ruond: 1 }': "'ruond'",
    '{ op: "pad-opening", rules: "", round: 1, total: 0 }': "'cards'",
}
RIGHT = [call.format(SOUND) for call in CALLS] + [f"(await {ask.format(SOUND)}).version.toFixed()" for ask in ASKS]
WRONG = {call.format(request): word for call in CALLS for request, word in FAULTY.items()}
WRONG |= {f"(await {ask.format(SOUND)}).wonBefore": "'wonBefore' does not exist" for ask in ASKS}
WRONG |= {f"(await {ask.format(SOUND)}).version.trim()": "'trim' does not exist on type 'number'" for ask in ASKS}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """By line of script, what tsc says of it under the project's own settings."""
    folder, lines = tmp_path_factory.mktemp("scripts"), [*RIGHT, *WRONG]
    shutil.copytree(SCRIPTS, folder, dirs_exist_ok=True)
    (folder / TARGET.relative_to(SCRIPTS)).write_text(declarations(), encoding="utf-8")
    for n, line in enumerate(lines):
        (folder / f"use-{n}.js").write_text(f"{HEAD}{line};\n")
    (folder / "tsconfig.json").write_text(json.dumps({"extends": str(ROOT / "tsconfig.json"), "include": ["use-*.js"]}))
    run = subprocess.run([ROOT / "node_modules/.bin/tsc"], cwd=folder, capture_output=True, encoding="utf-8")
    return {lines[int(n)]: text for n, text in re.findall(r"^use-(\d+)\.js(.*(?:\n .*)*)", run.stdout, re.MULTILINE)}


@pytest.mark.parametrize("line", RIGHT)
def test_a_sound_use_passes(complaints, line):
    assert line not in complaints


@pytest.mark.parametrize("line", WRONG)
def test_a_wrong_name_or_field_fails(complaints, line):
    assert WRONG[line] in complaints[line]
