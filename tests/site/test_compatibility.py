"""All shipped CSS and JavaScript, Pyodide and Typst aside, against MDN's data for the oldest browsers named."""

import re

import pytest

from tests.support.compatibility import css_uses, lacking, script_uses

OLDEST = [("safari_ios", (15, 0)), ("chrome", (109,)), ("firefox", (115,))]
# Without these a page looks a little plainer, and works the same. Each covers its values too.
COSMETIC = (
    *("css.at-rules.font-face.size-adjust", "css.at-rules.media.forced-colors", "css.types.length.lh"),
    *("css.selectors.backdrop", "css.selectors.focus-visible", "css.selectors.nth-child.of_syntax"),
    *(f"css.properties.{name}" for name in ("-webkit-tap-highlight-color", "accent-color", "color-adjust", "cursor")),
    *(f"css.properties.{name}" for name in ("contain", "content-visibility", "field-sizing", "scrollbar-")),
    *(f"css.properties.{name}" for name in ("forced-color-adjust", "overscroll-behavior", "text-size-adjust", "zoom")),
    "css.properties.overflow-anchor",  # a browser without it does no anchoring to turn off
    *(f"css.properties.{name}" for name in ("align-content.start", "align-self.start", "break-after.avoid")),
    *(f"css.properties.{name}" for name in ("justify-content.end", "justify-content.start", "overflow-wrap.anywhere")),
    # Items keep their width without it, and the print page points iPhones to the PDFs.
    "css.at-rules.page",
)
# :has() came with iOS 15.4. The first three sheets do without it, and the rest are for pages that need 16.4.
MAY_USE_HAS = {
    "base.css",
    "compare.css",
    "shelf.css",
    "editor.css",
    "learn.css",
    "practice.css",
    "stage.css",
    "table.css",
}
# docs/assets/js/old-browsers.js supplies these.
FILLED_IN = {"javascript.builtins.Array.at", "api.HTMLDialogElement.showModal"} | {
    f"api.Element.aria{name}" for name in ("Current", "Disabled", "Invalid", "Label", "Pressed")
}
TESTED_FOR_FIRST = {"api.Navigator.share"}
# The site's methods and MiniSearch's, which only share a name with something new.
NAMESAKES = ("draw", "fetch", "query", "build", "run", "toArray", "union")


def faults_in_css(sheets):
    found = ((name, each) for name, css in sheets.items() for old in OLDEST for each in lacking(css_uses(css), *old))
    return {
        (name, feature)
        for name, feature in found
        if not (feature.startswith(COSMETIC) or (feature == "css.selectors.has" and name in MAY_USE_HAS))
    }


def faults_in_scripts(scripts):
    found = (
        (name, each) for name, uses in script_uses(scripts).items() for old in OLDEST for each in lacking(uses, *old)
    )
    return {
        (name, feature)
        for name, feature in found
        if feature not in FILLED_IN | TESTED_FOR_FIRST and feature.rpartition(".")[2] not in NAMESAKES
    }


def test_style_sheets(built_site):
    sheets = {path.name: path.read_text(encoding="utf-8") for path in built_site.rglob("*.css")}
    sheets["inline"] = "".join(re.findall(r"(?s)<style>(.*?)</style>", (built_site / "index.html").read_text("utf-8")))
    assert faults_in_css(sheets) == set()


def test_scripts(built_site):
    paths = [path for path in built_site.rglob("*.js") if not path.name.startswith(("pyodide", "compiler"))]
    scripts = {path.relative_to(built_site).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    page = (built_site / "score/index.html").read_text(encoding="utf-8")
    scripts["inline"] = ";".join(re.findall(r"(?s)<script[^>]*>(.*?)</script>", page))
    # It came with iOS 16.4, which a PDF needs anyway for Python.
    unzipping = ("assets/js/print/typesetter-worker.js", "api.DecompressionStream")
    assert faults_in_scripts(scripts) == {unzipping}


@pytest.mark.parametrize(
    "css",
    [
        "a { & b { top: 0 } }",
        "a { color: color-mix(in srgb, red, blue) }",
        "@media (width < 9em) { a { top: 0 } }",
        'a::after { content: "✓" / "" }',
        "a { user-select: none }",
        "a { height: 100dvh }",
        "a { overflow: clip }",
        "a:has(b) { top: 0 }",
        "@container (min-width: 1em) { a { top: 0 } }",
    ],
)
def test_the_check_sees_css_that_ios_15_lacks(css):
    assert faults_in_css({"new.css": css})


def test_the_check_sees_scripts_that_ios_15_lacks():
    scripts = ["Response.json({})", "/(?<=a)/", "list.toSorted()", "structuredClone(a)", "Object.hasOwn(a, b)"]
    scripts.append("class A { static {} }")
    assert {name for name, _ in faults_in_scripts({script: script for script in scripts})} == set(scripts)
    with pytest.raises(AssertionError, match="newer syntax"):
        script_uses({"newer syntax": "/a/v"})
