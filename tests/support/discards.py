"""The engine's answer on discards, swapped for a stricter one."""

import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from handfoot.engine import discards
from handfoot.engine.cards import RANK


@contextmanager
def never_discarding(*ranks):
    """Forbids those ranks, unless the player holds nothing else."""

    def stricter(hand, rules):
        return tuple(card for card in hand if RANK[card] not in ranks) or hand

    usual = discards.discardable
    with ExitStack() as patches:
        for name, module in list(sys.modules.items()):
            if name.startswith("handfoot.") and getattr(module, "discardable", None) is usual:
                patches.enter_context(patch.object(module, "discardable", stricter))
        yield
