"""Running MkDocs on the site's content, wherever the package is installed."""

import logging
import os
import socket
from pathlib import Path

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from handfoot.engine.errors import InputError
from handfoot.resources import CONTENT

_CONFIG = os.path.join(CONTENT, "mkdocs.yml")
_SIGN_OF_A_BUILD = "assets/js/house.js"


def build(out: Path, site_url: str | None = None) -> None:
    # MkDocs empties its output folder first, hidden files aside.
    if out.exists() and (not out.is_dir() or (any(out.glob("[!.]*")) and not (out / _SIGN_OF_A_BUILD).exists())):
        raise InputError(f"{out} holds something other than an earlier build. Choose a new or empty folder.")
    _log_to_terminal()
    try:
        config = load_config(_CONFIG, site_dir=str(out.resolve()), site_url=site_url, strict=True)
        mkdocs_build.build(config)
    except (MkDocsException, OSError) as error:
        raise InputError(f"The build failed: {error}") from error


def serve(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}. Try another --port.") from error
    _log_to_terminal()
    try:
        mkdocs_serve.serve(_CONFIG, dev_addr=f"{host}:{port}", livereload=True)
    except MkDocsException as error:
        raise InputError(f"The build failed: {error}") from error


def _log_to_terminal() -> None:
    logging.basicConfig(format="%(message)s")
    for name in ("mkdocs", "handfoot"):
        logging.getLogger(name).setLevel(logging.INFO)
