"""The one file that knows MkDocs's plugin API. The work is done by plain functions elsewhere."""

import json
from pathlib import Path
from typing import Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from handfoot.engine.errors import InputError
from handfoot.houses import CATALOGUE_IDS, base_of, is_main
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.site import material, offline
from handfoot.site.generated import generated_files
from handfoot.site.modules import imports_by_script
from handfoot.site.pyodide import browser_python
from handfoot.site.search import page_entry, write_entries
from handfoot.site.settings import site_catalogue, site_houses
from handfoot.site.styles import lowered
from handfoot.site.unsupported import unsupported_markup, unsupported_settings
from handfoot.subjects.rulebook import RULES
from handfoot.views import search
from handfoot.views.rules import left_out_by

_log = get_plugin_logger("handfoot")
_THEME = Path(__file__).parent / "theme"
_MATERIAL_STYLES = "assets/stylesheets/main."
# The pages use Material's templates and styles, but none of its scripts.
_UNUSED = ("assets/javascripts/", "assets/images/favicon", "assets/stylesheets/palette")


class HandFootPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    _is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # While serving, the site's address is this computer's, which is no use in a QR code.
        self._is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:
            raise PluginError("use_directory_urls must stay true: the site's links and public addresses are folders.")
        for warning in unsupported_settings(config.theme):
            _log.warning(warning)
        config.theme.dirs.insert(0, str(_THEME))
        try:
            config.extra["catalogue"] = site_catalogue()
            houses = config.extra["houses"] = site_houses()
        except InputError as error:
            raise PluginError(str(error)) from error
        config.extra["site_house"] = _told_to_engine(houses[0])
        config.extra["unused_by"] = {rule.id: " ".join(left_out_by(rule, houses)) for rule in RULES.values()}
        config.extra["imports"] = imports_by_script(Path(config.docs_dir))
        config.extra["offline"] = not self._is_serving
        self._findable: list[search.Entry] = []

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in [file for file in files if file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".map")]:
            files.remove(file)
        try:
            _prepare_styles(files)
            python = browser_python()
            site_url = "" if self._is_serving else config.site_url or ""
            made = list(generated_files(site_houses(), config.extra["catalogue"], site_url))
        except InputError as error:
            raise PluginError(str(error)) from error
        config.extra["python"] = json.dumps(python.manifest)
        for address, content in [*python.files.items(), *made]:
            source: dict[str, Any] = (
                {"abs_src_path": str(content)} if isinstance(content, Path) else {"content": content}
            )
            files.append(File.generated(config, address, inclusion=InclusionLevel.NOT_IN_NAV, **source))

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        for warning in unsupported_markup(html):
            _log.warning("%s: %s", page.file.src_uri, warning)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if description := page.meta.get("description"):
            self._findable.append(page_entry(str(page.title), page.url, description, page.meta.get("also", "")))

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        write_entries(Path(config.site_dir), site_houses(), self._findable)
        if self._is_serving:
            offline.write_no_service_worker(Path(config.site_dir))
        else:
            offline.write_service_worker(Path(config.site_dir), [house.id for house in config.extra["catalogue"]])


def _told_to_engine(default: House) -> str:
    """Return what `houses_in` needs in order to know the site's default house."""
    if default.id in CATALOGUE_IDS:
        return default.id
    return "" if is_main(default) else compact_toml(default, base_of(default) if default.inherited else None)


def _prepare_styles(files: Files) -> None:
    for file in files.css_files():
        if file.src_uri.startswith(_MATERIAL_STYLES):
            file.content_string = material.NOTICE + material.without_unused_rules(file.content_string)
        else:
            file.content_string = lowered(file.content_string, file.src_uri)
