"""Cutting Material's style sheet down."""

import re

import pytest

from handfoot.site.material import without_unused_rules


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".md-typeset h1,.md-nav h1{margin:0}", ".md-typeset h1{margin:0}"),
        ("@media print{.md-nav{top:0}}@media screen{a{top:0}}", "@media screen{a{top:0}}"),
        ("a:is(b,c),.md-nav{top:0}", "a:is(b,c){top:0}"),
        ("code:not(.focus-visible){top:0}", "code:not(.focus-visible){top:0}"),
        (".highlight .kn,.highlight .filename{top:0}", ".highlight .kn{top:0}"),
        ("table:not([class])+*,table:not([class]) td{top:0}", "table:not([class]) td{top:0}"),
    ],
)
def test_only_rules_that_the_pages_use_are_kept(css, kept):
    assert without_unused_rules(css) == kept


def test_the_built_sheet_has_the_typography_and_none_of_the_slow_rules(built_site):
    [sheet] = built_site.glob("assets/stylesheets/*.css")
    css = sheet.read_text(encoding="utf-8")
    assert ".md-typeset blockquote" in css
    assert not re.search(r"tabbed-set|box-sizing:inherit", css)


def test_every_picture_that_a_style_sheet_names_is_built(built_site):
    sheets = list(built_site.glob("assets/css/*.css"))
    named = {name for sheet in sheets for name in re.findall(r'url\("(.*?)"\)', sheet.read_text(encoding="utf-8"))}
    assert "../pips/spade.png" in named
    assert [name for name in named if not (built_site / "assets/css" / name).exists()] == []
