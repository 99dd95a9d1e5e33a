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
from handfoot.files.resources import CONTENT
from handfoot.site.output import built_aside

_CONFIG = os.path.join(CONTENT, "mkdocs.yml")


def build(out: Path, site_url: str | None = None) -> None:
    _log_to_terminal()
    try:
        with built_aside(out) as folder:
            mkdocs_build.build(load_config(_CONFIG, site_dir=str(folder), site_url=site_url, strict=True))
    except (MkDocsException, OSError) as error:
        raise InputError(f"The build failed, and {out} is as it was: {error}") from error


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
