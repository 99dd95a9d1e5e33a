"""RLCard's gin rummy with random agents, in an environment of its own on this same Python."""

import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.tools import TOOLS

VERSION = "1.2.0"
# RLCard's agents import pip and distutils, which setuptools supplies, without declaring them.
_PACKAGES = (f"rlcard=={VERSION}", "setuptools==84.2.1")

# Reads a number of seconds, plays for that long, and prints its rate.
_PLAYER = """
import sys, time, rlcard
from rlcard.agents import RandomAgent

env = rlcard.make("gin-rummy", config={"seed": 0})
env.set_agents([RandomAgent(env.num_actions) for _ in range(env.num_players)])
for line in sys.stdin:
    before, started = env.timestep, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < float(line):
        env.run(is_training=False)
    print((env.timestep - before) / elapsed, flush=True)
"""


def _installed_python() -> Path:
    folder = TOOLS / f"rlcard-{VERSION}-python-{platform.python_version()}"
    python, stamp = folder / "bin" / "python", folder / ".installed"
    if not stamp.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *_PACKAGES], check=True
        )
        stamp.touch()
    return python


@contextmanager
def running() -> Iterator[Callable[[float], float]]:
    """Yield a function that plays for some seconds and returns the steps made in a second."""
    command = [str(_installed_python()), "-c", _PLAYER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def steps_a_second(seconds: float) -> float:
            assert process.stdin and process.stdout
            print(seconds, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        steps_a_second(0.1)  # waits out its imports, which would slow our first sample
        yield steps_a_second
