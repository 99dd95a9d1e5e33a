"""The engine under Pyodide: the same answers as CPython, and recovery from every way that it can fail."""

import json
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from handfoot import __version__, bridge
from handfoot.files import toml
from handfoot.site.pyodide import browser_python
from handfoot.site.pyodide.bundle import bundle
from handfoot.site.pyodide.engine import engine_files
from handfoot.site.pyodide.pack import can_compile
from tests.support.bad_records import PAST_A_LIMIT
from tests.support.harness import ADDRESS, write_harness
from tests.support.server import Server

HELLO = {"op": "hello"}
GREETING = {"answer": {"version": __version__}}

# Stands in for the bridge, to reach what no request can. Its imports are all that tells the build what to keep.
PROBE = b"""
import base64, csv, html, json, random, string, tomllib, zlib
from dataclasses import dataclass

from handfoot.files import resources
from handfoot.files import toml

@dataclass
class Pair:
    name: str | None

def shuffled(seed):
    cards = list(range(20))
    random.Random(seed).shuffle(cards)
    return cards

def handle(request):
    return json.dumps({"answer": eval(json.loads(request)["code"])})
"""


@pytest.fixture(scope="module")
def harness(tmp_path_factory):
    return write_harness(tmp_path_factory.mktemp("harness"), browser_python())


@pytest.fixture
def host(harness):
    # A test's browser has a small cache in memory, which turns the runtime away unless it is gzipped.
    with Server(harness, gzipped=True) as server:
        yield server


@pytest.fixture(scope="module")
def probe_url(tmp_path_factory):
    files = engine_files() | {"handfoot/bridge.py": PROBE, "tutorials/probe.toml": "title = '♠'".encode()}
    with Server(write_harness(tmp_path_factory.mktemp("probe"), bundle(files, compiled=can_compile()))) as server:
        yield server.url + ADDRESS


def outcome(page, request):
    """As `bridge.handle` would give it, or `{"crash": …}`. Unlike `evaluate`, this has a time limit."""
    return page.wait_for_function("request => outcome(request)", arg=request).json_value()


def wait_for_state(page, state):
    page.wait_for_function("state => statuses.at(-1).state === state", arg=state)


def states(page):
    return page.evaluate("statuses.map((status) => status.state).filter((state, n, all) => state !== all[n - 1])")


def python_requests(host):
    return Counter(path.rpartition("/")[2] for path in host.requests if "/assets/python/" in path)


def case_requests():
    for file in sorted(Path(__file__).parents[1].glob("cases/*.toml")):
        for case in tomllib.loads(file.read_text(encoding="utf-8"))["case"]:
            record = {key: value for key, value in case.items() if key not in ("name", "expect")}
            lines = "".join(f"{key} = {toml.written(value)}\n" for key, value in record.items())
            for house in case["expect"]:
                yield {"op": "replay" if "moves" in case else "score", "record": f'rules = "{house}"\n{lines}'}


@pytest.mark.parametrize("compiled", sorted({False, can_compile()}), ids=lambda on: "bytecode" if on else "source")
def test_cases_get_the_same_answers_as_in_cpython(page, tmp_path, compiled):
    mistakes = ['rules = "socail-club"', "mvoes = []", "seed = ", "title = 1979-05-27", 'moves = ["drwa"]']
    requests = [*case_requests(), *({"op": "replay", "record": record} for record in mistakes)]
    expected = [json.loads(bridge.handle(json.dumps(request))) for request in requests]
    assert sum("answer" in each for each in expected) > 200
    assert "Did you mean “social-club”?" in expected[-len(mistakes)]["error"]

    with Server(write_harness(tmp_path, bundle(engine_files(), compiled=compiled))) as host:
        page.goto(host.url + ADDRESS)
        script = "text => Promise.all(JSON.parse(text).map(outcome)).then(JSON.stringify)"
        answers = json.loads(page.wait_for_function(script, arg=json.dumps(requests), timeout=120_000).json_value())
    for request, answer, wanted in zip(requests, answers, expected, strict=True):
        assert answer == wanted, request


def test_the_trimmed_library_has_what_is_imported_on_demand(page, probe_url):
    snippets = [
        "toml.parse('a = “é”')",
        "shuffled(7) + shuffled('words')",
        "html.unescape(html.escape('<♠>') + '&hearts;')",
        "list(csv.reader(['a,\"b,c\"']))",
        "zlib.decompress(base64.urlsafe_b64decode(base64.urlsafe_b64encode(zlib.compress(b'foot')))).decode()",
        "string.Template('$a').substitute(a=1)",
        "str(tomllib.loads('when = 1979-05-27T07:32:00Z'))",
        "repr(Pair('x'))",
    ]
    native = {"__name__": __name__}
    exec(PROBE, native)
    page.goto(probe_url)
    for code in snippets:
        assert outcome(page, {"code": code}) == json.loads(native["handle"](json.dumps({"code": code}))), code
    assert outcome(page, {"code": "resources.content_text('tutorials/probe.toml')"}) == {"answer": "title = '♠'"}


def test_a_crash_gives_its_traceback_and_python_carries_on(page, probe_url):
    page.goto(probe_url)
    crash = outcome(page, {"code": "toml.pars"})["crash"]
    assert "Traceback" in crash
    assert "handfoot/bridge.py" in crash
    assert "Did you mean: 'parse'?" in crash
    assert outcome(page, {"code": "1 + 1"}) == {"answer": 2}
    assert states(page) == ["idle", "loading", "ready"]


def test_python_loads_on_first_use_and_each_file_once(page, host):
    page.goto(host.url + ADDRESS)
    page.evaluate("python.retry()")
    assert states(page) == ["idle"]
    assert not python_requests(host)

    page.evaluate("history.pushState(null, '', '/somewhere/else/again/'); python.warmUp(); python.warmUp()")
    assert outcome(page, HELLO) == GREETING
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 1
    assert len(page.workers) == 1

    page.goto(host.url + ADDRESS)
    assert outcome(page, HELLO) == GREETING
    names = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "stdlib.zip", "engine.zip"]
    assert python_requests(host) == dict.fromkeys(names, 1)


def test_every_page_can_load_its_code_ahead_of_use(page, host):
    page.goto(host.url + ADDRESS)
    assert outcome(page, HELLO) == GREETING
    lesson = {"op": "lesson-prepare", "house": "reconciled", "lesson": "books", "parts": ["try-close-clean"]}
    assert outcome(page, lesson) == {"answer": None}
    for name in ("lesson", "pad", "practice", "editor", "pages"):
        assert "answer" in outcome(page, {"op": "load", "page": name})


def test_progress_is_right_on_a_host_that_gzips_and_does_not_know_wasm(page, host):
    host.faults[".wasm"] = "untyped"
    page.goto(host.url + ADDRESS)
    assert outcome(page, HELLO) == GREETING
    fractions = page.evaluate("statuses.filter((each) => each.state === 'loading').map((each) => each.fraction)")
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert len(fractions) > 5
    assert host.sent <= 5_500_000


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("worker.js", "missing"),
        ("pyodide.asm.js", "short"),
        ("pyodide.asm.wasm", "cut"),
        ("stdlib.zip", "missing"),
        ("engine.zip", "short"),
    ],
)
def test_requests_wait_through_a_failed_load_for_a_retry(page, host, file, fault):
    host.faults[file] = fault
    page.goto(host.url + ADDRESS)
    page.evaluate("request => { window.before = outcome(request) }", HELLO)
    wait_for_state(page, "failed")
    page.evaluate("request => { window.after = outcome(request) }", HELLO)
    host.faults.clear()
    page.evaluate("python.retry(); python.retry()")
    assert page.wait_for_function("Promise.all([before, after])").json_value() == [GREETING, GREETING]
    assert states(page) == ["idle", "loading", "failed", "loading", "ready"]


def test_a_stalled_load_fails_and_the_retry_fetches_only_what_is_missing(page, host):
    host.faults["engine.zip"] = "stall"
    page.clock.install()
    page.goto(host.url + ADDRESS)
    files = json.loads(page.get_attribute("html", "data-python"))["files"]
    stalled_at = 1 - (files["engine"]["bytes"] + 1) // 2 / sum(file["bytes"] for file in files.values())
    page.evaluate("python.warmUp()")
    page.wait_for_function("at => Math.abs(statuses.at(-1).fraction - at) < 1e-9", arg=stalled_at)
    page.clock.fast_forward("01:00")
    wait_for_state(page, "failed")
    host.faults.clear()
    page.evaluate("python.retry()")
    assert outcome(page, HELLO) == GREETING
    assert [name for name, count in python_requests(host).items() if count > 1] == ["engine.zip"]


def test_a_slow_start_after_the_download_is_waited_for(page, host, harness):
    script = (harness / "assets/js/python/worker.js").read_text(encoding="utf-8")
    slow = "{ const compile = WebAssembly.compileStreaming, goesOn = new Promise((resolve) => (self.goOn = resolve));"
    slow += "WebAssembly.compileStreaming = (file) => compile(file).then((module) => goesOn.then(() => module)) }"
    page.context.route("**/worker.js", lambda route: route.fulfill(body=slow + script, content_type="text/javascript"))
    page.clock.install()
    page.goto(host.url + ADDRESS)
    page.evaluate("python.warmUp()")
    page.wait_for_function("statuses.at(-1).fraction === 1")
    page.clock.fast_forward("02:00")
    page.workers[0].evaluate("self.goOn()")
    assert outcome(page, HELLO) == GREETING
    assert states(page) == ["idle", "loading", "ready"]


def test_input_past_a_limit_is_refused_by_the_browsers_python_too(page, host):
    page.goto(host.url + ADDRESS)
    for command, text, cause in PAST_A_LIMIT:
        assert cause in outcome(page, {"op": command, "record": text})["error"]
    assert "Cannot read" in outcome(page, {"op": "replay", "record": 'rules = "ours.toml"'})["error"]


def test_a_worker_that_dies_in_silence_is_replaced(page, host):
    page.clock.install()
    page.goto(host.url + ADDRESS)
    assert outcome(page, HELLO) == GREETING
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("() => { setTimeout(() => self.close(), 100) }")
    page.evaluate("request => { window.asked = outcome(request) }", HELLO)
    page.clock.fast_forward("01:00")
    assert page.wait_for_function("asked").json_value() == GREETING
    assert states(page) == ["idle", "loading", "ready", "loading", "ready"]


def test_a_request_that_kills_python_is_sent_twice_and_spares_the_next(page, probe_url):
    page.goto(probe_url)
    requests = [{"code": "__import__('os').abort()"}, {"code": "1 + 1"}]
    fatal, following = page.wait_for_function("all => Promise.all(all.map(outcome))", arg=requests).json_value()
    assert fatal["crash"].startswith("The engine failed")
    assert following == {"answer": 2}
    assert states(page).count("ready") == 3
