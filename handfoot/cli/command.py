"""What every command's parser has in common."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

from handfoot.houses import HOUSE_IDS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
HOUSE_HELP = f"{', '.join(HOUSE_IDS)}, or the path of a house file"


class _StoreOnce(argparse.Action):
    """An action that refuses a repeated flag. argparse would keep the last value, and drop the others unsaid."""

    def __call__(
        self, parser: argparse.ArgumentParser, options: argparse.Namespace, value: object, flag: str | None = None
    ) -> None:
        earlier = vars(options).setdefault("given", {}).setdefault(self.dest, value)
        if earlier != value:
            parser.error(f"{flag} takes one value, and was given both {earlier} and {value}")
        setattr(options, self.dest, value)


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
    parser.register("action", None, _StoreOnce)
    parser.set_defaults(run=run)
    return parser
