"""`handfoot serve` and `handfoot build`. MkDocs is imported only when they run, to keep the other commands quick."""

import argparse
import os
from pathlib import Path

from handfoot.cli.command import Commands, add_command
from handfoot.houses import load_house


def add_commands(commands: Commands) -> None:
    serve = add_command(commands, "serve", _serve, "serve the site on this computer", "example:\n  handfoot serve")
    serve.add_argument("--port", type=int, default=8000, help="the port to listen on (default 8000)")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")

    example = "example:\n  handfoot build --out site --site-url https://example.org/hand-and-foot/"
    build = add_command(commands, "build", _build, "build the site as static files", example)
    build.add_argument(
        "--out", metavar="DIR", type=Path, default=Path("site"), help="a new folder or an earlier build (default site)"
    )
    build.add_argument("--site-url", metavar="URL", help="the address that the site will be published at")
    for parser in (serve, build):
        parser.add_argument("--house", metavar="FILE", help="a house file, or a built-in id, to be the site's default")


def _choose_house(name: str | None) -> None:
    from handfoot.site.settings import HOUSE_SETTING

    if name:
        load_house(name)  # to refuse a bad file before anything is built
        os.environ[HOUSE_SETTING] = name


def _serve(options: argparse.Namespace) -> int:
    from handfoot.site.run import serve

    _choose_house(options.house)
    serve(options.host, options.port)
    return 0


def _build(options: argparse.Namespace) -> int:
    from handfoot.site.run import build

    _choose_house(options.house)
    build(options.out, options.site_url)
    print(f"Built the site in {options.out}")
    return 0
