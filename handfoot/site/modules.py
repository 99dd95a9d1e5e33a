"""What each script imports, so that a page can ask for it all at once and not a level at a time."""

import posixpath
import re
from functools import cache
from pathlib import Path

# Not `import(…)`: what is loaded on demand should stay so.
_IMPORT = re.compile(r'^import\s(?:[^";]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


def imports_by_script(docs: Path) -> dict[str, list[str]]:
    """Return the addresses of all that each script needs, by its name in a page's `scripts`."""

    @cache
    def direct(address: str) -> list[str]:
        names = _IMPORT.findall((docs / address).read_text(encoding="utf-8"))
        return [posixpath.normpath(f"{address}/../{name}") for name in names]

    def reached(address: str) -> list[str]:
        found = [address]
        for each in found:
            found += [name for name in direct(each) if name not in found]
        return found[1:]

    scripts = (path.relative_to(docs).as_posix() for path in docs.glob("assets/js/**/[!.]*.js"))
    return {address.removeprefix("assets/js/").removesuffix(".js"): reached(address) for address in scripts}
