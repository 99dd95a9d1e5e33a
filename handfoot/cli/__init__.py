"""The `handfoot` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

import handfoot
from handfoot.cli import lessons, printing, records, referee, rules, simulate, site
from handfoot.engine.errors import InputError

_EXIT_STATUS = "Exit status: 0 fine, 1 a move was refused, 2 the input cannot be read or is impossible."


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="handfoot", description="The rules of Hand and Foot: the site, and its engine.", epilog=_EXIT_STATUS
    )
    parser.add_argument("--version", action="version", version=f"handfoot {handfoot.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (site, rules, records, referee, printing, lessons, simulate):
        module.add_commands(commands)
    for stream in (sys.stdout, sys.stderr):
        # Windows would otherwise write redirected output in a code page that has no minus sign.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            options = parser.parse_args(arguments)
            status: int = options.run(options)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        print(f"handfoot: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        # What could not be written would be tried again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"handfoot: {error.filename or 'The output'}: {error.strerror or error}.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
