"""Lunch for Gymnasium: gymnasium.make("terrarium/Lunch-v0")."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from terrarium._environment import parallel_env
from terrarium._replay import Replay
from terrarium.seat import Json

ITEMS = ("sandwich1", "sandwich2", "fruit1", "fruit2", "egg", "cookie")
MOVES = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
AT_THE_BAG: tuple[Json, ...] = (
    *({"type": kind} for kind in ("wait", "eat", "put_back", "cancel")),
    *({"type": "take_out", "item": item} for item in ITEMS),
)
MONKEYS_SEEN = 8
GEESE_SEEN = 4

# These only bring each number to between -1 and 1.
_EDGE_M = 50
_BAG_TICKS = 10
_LONGEST_MEAL_S = 180

Observation = NDArray[np.float32]


def observe(view: Json) -> Observation:
    """A view as an array, so that what was trained here can play a match."""
    bag, me = view["bag"], view["people"][view["seat"]]["position"]
    x, y = me["x"], me["y"]
    numbers: list[float] = [view["tick"] / view["parameters"]["time"], x / _EDGE_M, y / _EDGE_M]
    numbers.append(bag["timer"] / _BAG_TICKS)
    for item in ITEMS:
        numbers += bag["held"] == item, bag["takingOut"] == item, bag["secondsLeft"].get(item, 0) / _LONGEST_MEAL_S
    for animals, most in (view["monkeys"], MONKEYS_SEEN), (view["geese"], GEESE_SEEN):
        nearest = sorted([complex((at := animal["position"])["x"] - x, at["y"] - y) for animal in animals], key=abs)[
            :most
        ]
        for offset in nearest:
            numbers += 1, offset.real / (2 * _EDGE_M), offset.imag / (2 * _EDGE_M)
        numbers += [0] * (3 * (most - len(nearest)))
    return np.array(numbers, dtype=np.float32)


def action_of(number: int, view: Json) -> Json:
    """One of the 18 actions as the protocol has it."""
    if number < len(AT_THE_BAG):
        return AT_THE_BAG[number]
    me = view["people"][view["seat"]]["position"]
    dx, dy = MOVES[number - len(AT_THE_BAG)]
    return {"type": "move", "to": {"x": me["x"] + dx, "y": me["y"] + dy}}


class LunchEnv(gymnasium.Env[Observation, np.int64]):
    """Seat 0 of a family, which is of one unless you say otherwise. The reward is the family's points."""

    def __init__(self, others: str = "cautious", family: int = 1, render_mode: None = None, **parameters: Any) -> None:
        self._match = parallel_env("lunch", others=others, seats=[0], family=family, **parameters)
        self._view: Json = None
        size = 4 + 3 * (len(ITEMS) + MONKEYS_SEEN + GEESE_SEEN)
        self.observation_space = spaces.Box(-1, 1, (size,), np.float32)
        self.action_space = spaces.Discrete(len(AT_THE_BAG) + len(MOVES))

    @property
    def replay(self) -> Replay | None:
        """The last episode that was played to its end."""
        return self._match.replay

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        views, _ = self._match.reset(int(self.np_random.integers(10**9)) if seed is None else seed)
        self._view = views["seat_0"]
        return observe(self._view), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if action not in range(len(AT_THE_BAG) + len(MOVES)):
            raise ValueError(f"{action} is not in {self.action_space}")
        views, rewards, ended, _, _ = self._match.step({"seat_0": action_of(int(action), self._view)})
        self._view = views["seat_0"]
        return observe(self._view), rewards["seat_0"], ended["seat_0"], False, {}

    def close(self) -> None:
        self._match.close()
