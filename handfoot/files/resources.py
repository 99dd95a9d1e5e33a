"""Finding the package's data, whether it runs from a checkout, a wheel or the browser's zip."""

import os

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_IN_WHEEL = os.path.join(PACKAGE, "content")
# The folder that holds mkdocs.yml, docs and tutorials.
CONTENT = _IN_WHEEL if os.path.isdir(_IN_WHEEL) else os.path.dirname(PACKAGE)


def package_text(name: str) -> str:
    return _text(os.path.join(PACKAGE, name))


def content_text(name: str) -> str:
    return _text(os.path.join(CONTENT, name))


def content_names(folder: str) -> list[str]:
    if os.path.isdir(CONTENT):
        return os.listdir(os.path.join(CONTENT, folder))
    import zipfile  # only the browser needs it, and seldom

    with zipfile.ZipFile(CONTENT) as archive:
        inside = (name.removeprefix(f"{folder}/") for name in archive.namelist() if name.startswith(f"{folder}/"))
        return list({name.partition("/")[0]: None for name in inside})


def _text(path: str) -> str:
    # A module's loader reads from a folder and a zip alike, without the imports that importlib.resources costs.
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data.decode()
