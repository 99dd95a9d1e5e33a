"""A bare page that has only the browser's Python, to test it apart from the site."""

import html
import json
import shutil
from pathlib import Path

from handfoot.files import resources

_PAGE = """<!doctype html>
<html data-root="../.." data-python="{manifest}">
<link rel="icon" href="data:,">
<script type="module">
  import * as python from "../../assets/js/python/client.js";
  window.python = python;
  window.statuses = [];
  python.onStatus((status) => statuses.push(status));
  window.outcome = (request) => python.ask(request).then(
    (answer) => ({{ answer }}),
    (error) => (error instanceof python.InputError ? {{ error: error.message }} : {{ crash: error.message }}),
  );
</script>
"""
ADDRESS = "two/deep/"


def write_harness(folder, python):
    """`python` is a `BrowserPython`. The page is at `ADDRESS`."""
    shutil.copytree(Path(resources.CONTENT, "docs/assets/js/python"), folder / "assets/js/python")
    for address, path in python.files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / address)
    (folder / ADDRESS).mkdir(parents=True)
    (folder / ADDRESS / "index.html").write_text(_PAGE.format(manifest=html.escape(json.dumps(python.manifest))))
    return folder
