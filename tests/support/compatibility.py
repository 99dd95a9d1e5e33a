"""The features that some CSS or JavaScript uses, by their names in MDN's browser compatibility data."""

import json
import re
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import tinycss2

MODULES = Path(__file__).parents[2] / "node_modules"
_MEMBER_HOLDERS = ("api.", "javascript.builtins.")
_UNITS = {"css.types.length.viewport_percentage_units_dynamic": r"dv(h|w|min|max)", "css.types.length.lh": "lh"}
_NEW_SYNTAX = {
    "PropertyDefinition": "javascript.classes.public_class_fields",
    "PrivateIdentifier": "javascript.classes.private_class_methods",
    "StaticBlock": "javascript.classes.static.initialization_blocks",
}
_GLOBAL_OBJECTS = {"navigator": "Navigator", "document": "Document", "performance": "Performance", "crypto": "Crypto"}


@cache
def _support():
    """Each feature's support, by its dotted name."""
    data = json.loads((MODULES / "@mdn/browser-compat-data/data.json").read_bytes())
    found = {}

    def walk(name, node):
        if "__compat" in node:
            found[name] = node["__compat"]["support"]
        for key in node.keys() - {"__compat"}:
            walk(f"{name}.{key}", node[key])

    for area in ("api", "css", "javascript"):
        walk(area, data[area])
    return found


@cache
def _by_last_name():
    names = defaultdict(list)
    for feature in _support():
        names[feature.rpartition(".")[2]].append(feature)
    return names


def _number(version):
    """Of a release. What has never been released is later than all."""
    return tuple(map(int, version.lstrip("≤").split("."))) if version not in (False, "preview") else (9999,)


def _has(feature, browser, version):
    name, _, prefix = feature.partition(" ")
    entries = _support()[name].get(browser, [])
    return any(
        not entry.keys() & {"flags", "alternative_name"}
        and entry.get("prefix", "") == prefix
        and _number(entry["version_added"]) <= version < _number(entry.get("version_removed", False))
        for entry in (entries if isinstance(entries, list) else [entries])
    )


def lacking(uses, browser, version):
    """Each use is a tuple of features, any one of which will do. Gives the first of each that has none."""
    return {use[0] for use in uses if not any(_has(feature, browser, (*version, 0)) for feature in use)}


def css_uses(css):
    return list(_rule_uses(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)))


def _known(*features):
    if known := tuple(feature for feature in features if feature.partition(" ")[0] in _support()):
        yield known


def _rule_uses(rules):
    for rule in rules:
        prelude = tinycss2.serialize(rule.prelude)
        inside = tinycss2.parse_blocks_contents(rule.content or [], skip_comments=True, skip_whitespace=True)
        nested = [each for each in inside if each.type != "declaration"]
        declarations = [each for each in inside if each.type == "declaration"]
        if rule.type == "at-rule":
            name = f"css.at-rules.{rule.lower_at_keyword}"
            yield from _known(name)
            if rule.lower_at_keyword == "media" and re.search("[<>=]", prelude):
                yield (f"{name}.range_syntax",)
            for part in [*re.findall(r"\((?:min-|max-)?([\w-]+)", prelude), *(each.name for each in declarations)]:
                yield from _known(f"{name}.{part}")
        else:
            if nested or "&" in prelude:
                yield ("css.selectors.nesting",)
            for pseudo in re.findall(r":([a-z][\w-]*)", re.sub(r"\[.*?\]", "", prelude)):
                yield from _known(f"css.selectors.{pseudo}")
            if re.search(r":nth-child\([^)]* of ", prelude):
                yield ("css.selectors.nth-child.of_syntax",)
            yield from _declaration_uses(declarations)
        yield from _rule_uses(nested)


def _declaration_uses(declarations):
    """A property that is declared twice is judged by its first value, which is the fallback."""
    names = [each.lower_name for each in declarations]
    for n, each in enumerate(declarations):
        if each.lower_name in names[:n]:
            continue
        name, value = f"css.properties.{each.lower_name}", re.sub(r'"[^"]*"', '""', tinycss2.serialize(each.value))
        yield from _known(name, *([f"{name} -webkit-"] if f"-webkit-{each.lower_name}" in names else []))
        for keyword in re.findall(r"(?<![\w-])[a-z][\w-]*(?![\w(-])", value):
            if f"-webkit-{each.lower_name}" not in names:
                yield from _known(f"{name}.{keyword}")
        for function in re.findall(r"([a-z][\w-]*)\(", value):
            yield from _known(*(each for each in _by_last_name()[function] if each.startswith("css.types.")))
        yield from ((unit,) for unit, pattern in _UNITS.items() if re.search(rf"\d{pattern}\b", value))
        if each.lower_name == "content" and "/" in value:
            yield ("css.properties.content.alt_text",)


def script_uses(scripts):
    """By name, each script's uses. Syntax later than ES2022 is an error, and what ES2022 added is looked up."""
    program = """import { parse } from "acorn"; import { readFileSync } from "node:fs";
        const scripts = Object.entries(JSON.parse(readFileSync(0, "utf8")));
        const parsed = scripts.map(([name, text]) => {
            try { return [name, parse(text, { ecmaVersion: 2022, sourceType: "module" })]; }
            catch (error) { throw new Error(`${name}: ${error.message}`); }
        });
        console.log(JSON.stringify(Object.fromEntries(parsed)));"""
    command = ["node", "--input-type=module", "--eval", program]
    done = subprocess.run(command, input=json.dumps(scripts), cwd=MODULES.parent, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return {name: list(_tree_uses(tree)) for name, tree in json.loads(done.stdout).items()}


def _nodes(node):
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            yield from _nodes(child)
    if isinstance(node, dict) and "type" in node:
        yield node


def _tree_uses(tree):
    """Types are not known, so a member is judged by its name: some interface that has it must be supported."""
    nodes = list(_nodes(tree))
    # What is followed by ?. may be missing.
    guarded = {id(node.get("callee") or node.get("object")) for node in nodes if node.get("optional")}
    called = {id(node["callee"]) for node in nodes if node["type"] in ("CallExpression", "NewExpression")}
    declared = {node["id"].get("name") for node in nodes if node.get("id")} | {
        node["local"]["name"] for node in nodes if "local" in node
    }
    for node in (node for node in nodes if id(node) not in guarded):
        if node["type"] in _NEW_SYNTAX:
            yield (_NEW_SYNTAX[node["type"]],)
        if "regex" in node and re.search(r"\(\?<[=!]", node["regex"]["pattern"]):
            yield ("javascript.regular_expressions.lookbehind_assertion",)
        if node["type"] == "Identifier" and id(node) in called and node["name"] not in declared:
            yield from _known(*(f"{holder}{node['name']}" for holder in (*_MEMBER_HOLDERS, "api.Window.")))
        if node["type"] == "MemberExpression" and not node["computed"]:
            yield from _member_uses(node["object"].get("name", ""), node["property"]["name"], id(node) in called)


def _member_uses(owner, name, is_called):
    holder = _GLOBAL_OBJECTS.get(owner, owner)
    if exact := list(
        _known(f"api.{holder}.{name}_static", f"api.{holder}.{name}", f"javascript.builtins.{holder}.{name}")
    ):
        yield (exact[0][0],)
    elif is_called or re.match("aria[A-Z]", name):
        members = [each for each in _by_last_name()[name] if each.startswith(_MEMBER_HOLDERS) and each.count(".") > 1]
        yield from _known(*sorted(members, key=lambda each: (not each.startswith("javascript."), each)))
