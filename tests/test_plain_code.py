"""Options have few homes, and English is only ever output."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import pytest

from handfoot.engine.rules import Rules

ROOT = Path(__file__).parent.parent
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in ROOT.glob("handfoot/**/*.py")
}
LESSONS = {f"tutorials/{path.name}": path.read_text(encoding="utf-8") for path in ROOT.glob("tutorials/*.toml")}
OPTION_NAMES = [field.name for field in fields(Rules)]
# What holds words for a reader, and the methods that take such words apart.
WORDS = {"message", "cause", "advice", "label", "caption", "reason", "title", "plain", "brief", "words", "short", "row"}
CUTTING = {
    "split",
    "partition",
    "rpartition",
    "replace",
    "startswith",
    "endswith",
    "removeprefix",
    "removesuffix",
    "lower",
}


def files_naming(option, texts):
    """An option whose name is an everyday word counts where it is declared, or read from a rule set."""
    is_distinctive = "_" in option and option != "score_lines"  # which also names the lines of any score
    pattern = rf"\b{option}\b" if is_distinctive else rf'(\br|rules)\.{option}\b|Option\(\s*"{option}"|\{{{option}\}}'
    return [name for name, text in texts.items() if re.search(pattern, text)]


@pytest.mark.parametrize("option", OPTION_NAMES)
def test_outside_the_engine_an_option_is_named_in_three_files_at_most(option):
    outside = {name: text for name, text in SOURCES.items() if not name.startswith("handfoot/engine/")}
    named = files_naming(option, outside | LESSONS)
    assert 1 <= len(named) <= 3, named


def test_a_proof_reads_no_option():
    proofs = [ast.parse(text) for name, text in SOURCES.items() if name.startswith("handfoot/proofs/")]
    read = {
        node.attr
        for tree in proofs
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("rules")
    }
    assert "books_needed" in read
    assert read & set(OPTION_NAMES) == set()


def is_a_condition(node):
    is_a_test = isinstance(node, ast.Call) and ast.unparse(node.func) in ("bool", "isinstance", "any", "all")
    is_named_so = re.search(r"(^|\.)_?(is|has|may)_\w+(\(.*\))?$", ast.unparse(node))
    is_negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return isinstance(node, ast.Compare | ast.BoolOp) or is_a_test or is_named_so or is_negated


def is_prose(node):
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return isinstance(node, ast.JoinedStr) or (is_text and len(node.value) > 1)


def offences(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            sides = (node.left, node.right)
            is_scaled = any(isinstance(side, ast.Constant) and isinstance(side.value, int | float) for side in sides)
            if any(map(is_prose, sides)) or (any(map(is_a_condition, sides)) and not is_scaled):
                yield ast.unparse(node)
        elif isinstance(node, ast.Attribute) and node.attr in CUTTING:
            source = node.value.func if isinstance(node.value, ast.Call) else node.value
            if getattr(source, "attr", "") in WORDS or ast.unparse(node.value) in ("str(error)", "str(refusal)"):
                yield ast.unparse(node)


def test_no_words_are_multiplied_by_a_condition_or_taken_apart():
    assert {name: found for name, text in SOURCES.items() if (found := list(offences(text)))} == {}


@pytest.mark.parametrize(
    "code", ['" unless" * (r.reshuffles != 0)', "aside * is_up", "[note] * bool(note)", 'refusal.message.split(". ")']
)
def test_that_check_sees_each_kind(code):
    assert list(offences(code))
