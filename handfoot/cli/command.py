"""What every command's parser has in common."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

from handfoot.houses import HOUSE_IDS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
HOUSE_HELP = f"{', '.join(HOUSE_IDS)}, or the path of a house file"


def add_command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], int], summary: str, example: str
) -> argparse.ArgumentParser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=example,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=run)
    return parser
