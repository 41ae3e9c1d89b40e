"""Seeds what a gardener leaves unseeded, in each of its processes."""

import itertools
import multiprocessing
import os
import random
import sys
from typing import Any

SEED = "TERRARIUM_GARDENER_SEED"

_fresh_seeds = random.Random()
_seed_as_asked = random.Random.seed


def seed_first_process(seed: int) -> None:
    os.environ[SEED] = str(seed)
    _start_from(str(seed))


def seed_spawned_process() -> None:
    _start_from(f"{os.environ[SEED]} {multiprocessing.current_process().name}")


def seed_numpy() -> None:
    """Call it after the gardener's imports."""
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(_fresh_seeds.getrandbits(32))


def _start_from(seed: str) -> None:
    _fresh_seeds.seed(seed)
    random.Random.seed = _seed
    random.seed = _seed.__get__(vars(random)["_inst"])
    random.seed()
    if sys.platform != "win32":
        forks = itertools.count()
        os.register_at_fork(after_in_parent=forks.__next__, after_in_child=lambda: _start_from(f"{seed} {next(forks)}"))


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    _seed_as_asked(self, _fresh_seeds.getrandbits(64) if a is None else a, version)
