"""The service worker, with its list of this release's files."""

import hashlib
import json
import re
import zlib
from collections.abc import Collection
from pathlib import Path

from handfoot.printing.items import ITEMS

_HERE = Path(__file__).parent
_PLACE_FOR_FILES = "const FILES = {};"
_LEAVE = """addEventListener("install", () => skipWaiting());
addEventListener("activate", () => registration.unregister());
"""
_COMPRESSED_ALREADY = (".zip", ".bin", ".pdf", ".png", ".woff2")
_NEVER_KEPT = re.compile(r"sw\.js|404\.html|sitemap\.xml(\.gz)?|assets/(.*(LICENSE|NOTICE)\.txt|screenshot\.png)")
_PRINTED = re.compile(rf"print/(previews/)?(?P<house>.+)-(?P<item>{'|'.join(ITEMS)})(-\w+)?\.(pdf|png)")
# Such as .DS_Store or .git, which hosts do not serve.
HIDDEN = re.compile(r"(^|/)\.")


def group_of(address: str, catalogue_ids: Collection[str]) -> str:
    """Return the file's group. A first visit keeps "core" and the chosen "house:ID", and the rest waits for its use."""
    if program := re.match(r"assets/(python|typesetter)/", address):
        return program[1]
    if address.startswith("maintainers/"):
        return "maintainers"
    if lesson := re.fullmatch(r"(?:learn/.*|puzzles(?:/.*)?)/([^/]*)\.(?:txt|json)", address):
        return f"lessons:{lesson[1]}"
    if printed := _PRINTED.fullmatch(address):
        is_first_needed = printed["item"] == "cheat-sheet" and address.endswith(".pdf")
        return f"house:{printed['house']}" if is_first_needed else f"print:{printed['house']}"
    if guests := re.fullmatch(r"print/sheets/catalogue/(.*)\.json", address):
        return f"house:{guests[1]}"
    if page := re.match(r"houses/([^/]+)/", address):
        return f"house:{page[1]}"
    of_house = re.match(r"print/sheets/([^/.]+)", address)
    return f"house:{of_house[1]}" if of_house and of_house[1] in catalogue_ids else "core"


def write_service_worker(site: Path, catalogue_ids: Collection[str] = ()) -> None:
    files = {}
    for path in sorted(site.rglob("*")):
        address = path.relative_to(site).as_posix()
        if path.is_file() and not (_NEVER_KEPT.fullmatch(address) or HIDDEN.search(address)):
            data = path.read_bytes()
            sent = len(data) if address.endswith(_COMPRESSED_ALREADY) else len(zlib.compress(data, 3))
            digest = hashlib.sha256(data).hexdigest()[:16]
            files[address.removesuffix("index.html")] = [digest, len(data), sent, group_of(address, catalogue_ids)]
    source = (_HERE / "sw.js").read_text(encoding="utf-8")
    assert _PLACE_FOR_FILES in source
    listed = f"const FILES = {json.dumps(files, separators=(',', ':'))};"
    (site / "sw.js").write_text(source.replace(_PLACE_FOR_FILES, listed), encoding="utf-8")


def files_of_build(site: Path) -> set[str]:
    """Return what the build in this folder made, going by its service worker. Nothing, if the folder holds no build."""
    try:
        (listed,) = re.findall(r"(?m)^const FILES = (\{.+\});$", (site / "sw.js").read_text(encoding="utf-8"))
        names = {f"{address}index.html" if address[-1:] in ("", "/") else address for address in json.loads(listed)}
    except (OSError, ValueError):
        return set()
    present = (path.relative_to(site).as_posix() for path in (*site.glob("*"), *site.glob("assets/**/*")))
    return names | set(filter(_NEVER_KEPT.fullmatch, present))


def write_no_service_worker(site: Path) -> None:
    """Write a service worker that leaves, so that served pages come from the server and not from an earlier build."""
    (site / "sw.js").write_text(_LEAVE, encoding="utf-8")
