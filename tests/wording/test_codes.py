"""The engine holds codes and no English, and every code has exactly one wording, which takes its facts."""

import ast
import inspect
import pickle
from dataclasses import fields
from pathlib import Path

import pytest

from handfoot import ImpossibleError, engine, load_house
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import COUNTING_ORDER
from handfoot.wording.contradictions import CONTRADICTIONS
from handfoot.wording.refusals import BAD_INPUT, REFUSALS
from handfoot.wording.score_lines import SCORE_LINES

OPTION_NAMES = {field.name for field in fields(Rules)}
TREES = {path.stem: ast.parse(path.read_text(encoding="utf-8")) for path in Path(engine.__file__).parent.glob("*.py")}


def strings_in(node):
    """Returns the strings that an expression can come to."""
    if isinstance(node, ast.IfExp):
        return strings_in(node.body) | strings_in(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and node.value else set()


def calls_of(*names):
    for tree in TREES.values():
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and ast.unparse(call.func) in names:
                    yield function, call


def assigned(function, *names):
    values = (n.value for n in ast.walk(function) if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) in names)
    return set().union(*map(strings_in, values))


def codes_raised(*names):
    """Yields each code in the engine's calls of those names, with the names of its facts."""
    for function, call in calls_of(*names):
        facts = {keyword.arg: keyword.value for keyword in call.keywords}
        given = facts.pop("code", None) or call.args[0]
        for code in strings_in(given) or assigned(function, ast.unparse(given)):
            yield code, set(facts)


@pytest.mark.parametrize(
    ("names", "wordings"),
    [
        (["Refusal"], REFUSALS),
        (["ContradictionError.of", "_clash"], CONTRADICTIONS),
        (["ImpossibleError.of", "UnreadableError.of"], BAD_INPUT),
    ],
    ids=["refusals", "contradictions", "bad input"],
)
def test_every_code_has_a_wording_and_every_wording_a_code(names, wordings):
    raised = list(codes_raised(*names))
    codes = {code for code, _ in raised}
    assert not codes - wordings.keys(), f"No wording for {codes - wordings.keys()}"
    assert not wordings.keys() - codes, f"The engine never gives {wordings.keys() - codes}"
    for code, facts in raised:
        assert facts == set(inspect.signature(wordings[code]).parameters), f"The facts of {code}"


def test_every_score_line_has_a_label_and_every_label_a_line():
    forms, keys = set(), set()
    for function, call in calls_of("Line", "_each"):
        keys |= strings_in(call.args[0])
        given = next((strings_in(keyword.value) for keyword in call.keywords if keyword.arg == "form"), set())
        forms |= given or strings_in(call.args[0]) | assigned(function, "form", "by_way")
    assert keys == set(COUNTING_ORDER["base-first"])
    assert forms == SCORE_LINES.keys()


@pytest.mark.parametrize("name", sorted(TREES))
def test_the_engine_holds_no_english(name):
    nodes = list(ast.walk(TREES[name]))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    assert [text for text in texts if isinstance(text, str) and " " in text.strip()] == []


def test_a_contradiction_names_real_options():
    for _, call in calls_of("ContradictionError.of", "_clash"):
        assert call.args[1:]
        assert set().union(*map(strings_in, call.args[1:])) <= OPTION_NAMES


def test_a_contradiction_in_a_file_keeps_its_options_and_its_plain_words(tmp_path):
    (tmp_path / "ours.toml").write_text('name = "Ours"\nmax_wilds = 0\n', encoding="utf-8")
    with pytest.raises(ImpossibleError, match=r"ours\.toml: .* see max_wilds and dirty_books_needed\.") as caught:
        load_house(tmp_path / "ours.toml")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.options, str(error)) == (("max_wilds", "dirty_books_needed"), str(caught.value))
    assert error.plain.startswith("Dirty books are needed to go out, but a meld can’t have any wilds.")
    assert "_" not in error.plain
