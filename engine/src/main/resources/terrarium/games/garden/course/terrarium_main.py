"""Runs the gardener in the file that is its argument. A process that multiprocessing spawns imports this again."""

import importlib
import sys
from pathlib import Path

import terrarium_imports
import terrarium_seeds

SOURCE = Path(sys.argv[1])
PACKAGE = terrarium_imports.prepare(SOURCE)

if __name__ == "__main__":
    importlib.import_module("terrarium_protocol").play(f"{PACKAGE}.{SOURCE.stem}")
else:
    terrarium_seeds.seed_spawned_process()
