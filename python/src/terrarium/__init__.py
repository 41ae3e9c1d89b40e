"""Terrarium from Python: play a match, step through one, read replays and query them.

The rules and the replay format stay in Java. One JVM starts at the first call, and ends with Python.
"""

from importlib.util import find_spec

from terrarium._environment import ParallelEnv, parallel_env
from terrarium._jvm import TerrariumError
from terrarium._play import play
from terrarium._replay import Moment, Replay, read
from terrarium._tables import query, tournament
from terrarium.seat import Seat

__all__ = [
    "Moment",
    "ParallelEnv",
    "Replay",
    "Seat",
    "TerrariumError",
    "parallel_env",
    "play",
    "query",
    "read",
    "tournament",
]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("terrarium/Lunch-v0", "terrarium.lunch:LunchEnv")  # pyright: ignore[reportUnknownMemberType]
