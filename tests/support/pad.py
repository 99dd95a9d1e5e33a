"""Games for the score pad, written as its flat map of entries, and what the page's own scripts make of them."""

import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

from handfoot.bridge import handle
from handfoot.houses import built_in
from handfoot.houses.file import compact_toml
from handfoot.pad.sheet import read_sheet

# Reconciled, one round. Zoë and Al: 100 + 100 + 1,000 + 600 + 345 − 15. Bo and Cy: 500 + 300 + 160 − 100 − 50.
VERSION_1 = Path(__file__).parents[1] / "pad/games-version-1.json"
VERSION_1_TOTALS = (2130, 810)


def one_round(*teams, number=1):
    return {f"round{number}.team{n}.{key}": str(text) for n, team in enumerate(teams, 1) for key, text in team.items()}


def finished(*rounds):
    """Each round is every team's points on the table."""
    entries = {}
    for number, scores in enumerate(rounds, 1):
        entries |= one_round(*({"melded_points": score} for score in scores), number=number)
        entries[f"round{number}.done"] = "yes"
    return entries


def sheet(entries, house="reconciled"):
    """The game as the engine scores it."""
    return read_sheet(entries, built_in(house).rules)


def ask(op, house, **more):
    rules = compact_toml(built_in(house) if isinstance(house, str) else house)
    return json.loads(handle(json.dumps({"op": f"pad-{op}", "rules": rules, **more})))["answer"]


def in_node(job, inputs):
    command = ["node", Path(__file__).with_name("pad.js"), job]
    done = subprocess.run(command, input=json.dumps(inputs), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def on_the_page(games, house="reconciled"):
    """Each game as the page adds it up, from the data and the readings of typed cards that the bridge gives it."""
    texts = {(key.rpartition(".")[2], text) for entries in games for key, text in entries.items()}
    readings = {
        f"{box}:{text}": ask("read", house, box=box, text=text) for box, text in texts if box in ("melds", "left")
    }
    found = in_node("sheets", {"data": ask("data", house), "readings": readings, "games": games})
    return [SimpleNamespace(**each | {"rounds": [SimpleNamespace(**r) for r in each["rounds"]]}) for each in found]


def page_sheet(entries, house="reconciled"):
    return on_the_page([entries], house)[0]


def page_round(*teams, house="reconciled"):
    return page_sheet(one_round(*teams), house).rounds[0]
