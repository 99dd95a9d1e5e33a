"""What a maintainer may try in mkdocs.yml or a page either works, or is answered."""

import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import markdown
import pytest
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

from handfoot.site.unsupported import unsupported_markup
from tests.support.markup import elements

ROOT = Path(__file__).parents[2]


def configured(**settings):
    config = load_config(str(ROOT / "mkdocs.yml"), **settings)
    return config.plugins.on_config(config)


def test_addresses_that_are_not_folders_are_refused():
    with pytest.raises(PluginError, match="use_directory_urls must stay true"):
        configured(use_directory_urls=False)


def test_a_theme_setting_that_does_nothing_gets_a_warning(caplog):
    configured(theme={"name": "material", "features": ["navigation.top"]})
    assert "theme.features does nothing" in caplog.text


@pytest.mark.parametrize("text", ["!!! note\n    Mind.", '=== "Tab"\n    One.', '??? tip "More"\n    Two.'])
@pytest.mark.parametrize("extensions", [["smarty"], ["admonition", "pymdownx.tabbed"]])
def test_markup_that_would_show_unstyled_gets_a_warning(text, extensions):
    assert len(list(unsupported_markup(markdown.markdown(text, extensions=extensions)))) == 1


def test_extra_javascript_is_loaded():
    config = configured(extra_javascript=["extra.js"])
    template = config.theme.get_env().get_template("404.html")
    assert '<script src="/extra.js">' in template.render(config=config, base_url="/", nav=[], page=None)


def test_pages_have_a_preview_for_messages(built_site):
    page = elements((built_site / "score/index.html").read_text(encoding="utf-8"))
    tags = {each.attributes.get("property"): each.attributes.get("content") for each in page}
    assert tags["og:title"] == "Score"
    assert tags["og:description"].startswith("Add up a round")
    assert (built_site / "score" / tags["og:image"]).is_file()


def test_everything_imported_is_declared():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("handfoot/**/*.py"))
    imported = set(re.findall(r"(?m)^ *(?:from|import) (\w+)(?:[.\w]* import |[.\w]*$)", source))
    providers = packages_distributions()
    needed = {providers[name][0].lower() for name in imported - sys.stdlib_module_names - {"handfoot"}}
    assert "markdown" in needed
    assert needed <= {re.match(r"[\w-]+", each)[0] for each in declared}


def test_the_notices_name_each_holder_and_lead_to_real_licenses(built_site):
    notice = (built_site / "assets/third-party-NOTICE.txt").read_text(encoding="utf-8")
    assert "Martin Donath" in notice
    assert "Permission is hereby granted" in notice
    licenses = {path.relative_to(built_site / "assets").as_posix() for path in built_site.rglob("*LICENSE.txt")}
    assert set(re.findall(r"\S+LICENSE\.txt", notice)) == licenses
    (sheet,) = built_site.glob("assets/stylesheets/*.css")
    assert "MIT license" in sheet.read_text(encoding="utf-8")[:100]
    for folder in ("docs/assets/fonts", "handfoot/site/pdf/fonts"):
        holder = (ROOT / folder / "text-LICENSE.txt").read_text(encoding="utf-8").partition("\n")[0]
        assert holder.encode("utf-16-be") in (ROOT / "handfoot/site/pdf/fonts/text-400.ttf").read_bytes()


def test_the_set_up_script_gets_as_far_as_its_message_on_an_old_python(tmp_path):
    """Python 3.9 fails on an annotation such as `str | Path` unless annotations are left unevaluated."""
    as_old = """
import sys, pathlib, scripts.environment as environment, scripts.tools as tools
for function in (environment._create, tools.succeeds):
    assert all(isinstance(kind, str) for kind in function.__annotations__.values())
sys.version_info, environment.VENV = (3, 9), pathlib.Path(sys.argv[1])
environment.main()"""
    done = subprocess.run([sys.executable, "-c", as_old, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.startswith("This needs Python 3.11 or later.")
