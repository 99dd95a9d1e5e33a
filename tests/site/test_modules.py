"""Finding what a page's scripts import."""

from handfoot.site.modules import imports_by_script


def test_every_level_is_found_once_and_nothing_that_is_loaded_on_demand(tmp_path):
    sources = {
        "js/pad/pad.js": 'import {\n  a,\n} from "../dom.js";\nimport "./form.js";\nawait import("../late.js");',
        "js/pad/form.js": 'import { a } from "../dom.js";\nimport b from "../../vendor/b.js";\nimport "./pad.js";',
        "js/dom.js": "",
        "js/late.js": "",
        "vendor/b.js": "",
    }
    for name, source in sources.items():
        path = tmp_path / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    assert imports_by_script(tmp_path)["pad/pad"] == ["assets/js/dom.js", "assets/js/pad/form.js", "assets/vendor/b.js"]
