"""The one file that knows MkDocs's plugin API. The work is done by plain functions elsewhere."""

import json
from pathlib import Path

import mkdocs.contrib.search
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from handfoot.engine.errors import InputError
from handfoot.site import search
from handfoot.site.generated import generated_files
from handfoot.site.pyodide import browser_python
from handfoot.site.settings import site_houses

_THEME = Path(__file__).parent / "theme"
_LUNR = Path(mkdocs.contrib.search.__file__).parent / "templates/search/lunr.js"
# The pages use Material's templates and styles, but none of its scripts.
_UNUSED = ("assets/javascripts/", "assets/images/favicon", "assets/stylesheets/palette")


class HandFootPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(_THEME))
        config.extra["houses"] = site_houses()
        self._findable: list[search.Entry] = []

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in [file for file in files if file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".map")]:
            files.remove(file)
        try:
            python = browser_python()
            made = list(generated_files(site_houses()))
        except InputError as error:
            raise PluginError(str(error)) from error
        config.extra["python"] = json.dumps(python.manifest)
        for address, path in {**python.files, "assets/js/lunr.js": _LUNR}.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        for address, content in made:
            files.append(File.generated(config, address, content=content, inclusion=InclusionLevel.NOT_IN_NAV))

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if description := page.meta.get("description"):
            self._findable.append(
                search.entry("Page", str(page.title), page.url, description, page.meta.get("also", ""))
            )

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        entries = [*search.rule_entries(site_houses()), *self._findable]
        Path(config.site_dir, "assets/search.json").write_text(
            json.dumps(entries, ensure_ascii=False), encoding="utf-8"
        )
