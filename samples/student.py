"""A Lunch player for benchmarks: it reads every view, and eats in a corner while no monkey is near."""

from __future__ import annotations

import json
import math
import sys
from typing import Any


def decide(view: dict[str, Any]) -> dict[str, Any] | None:
    bag = view["bag"]
    corner = {"x": 50 - 100 * (view["seat"] % 2), "y": 50 - 100 * (view["seat"] // 2 % 2)}
    if view["people"][view["seat"]]["position"] != corner:
        return {"type": "move", "to": corner}
    if bag["timer"] > 0:
        return None
    near = sum(
        math.hypot(monkey["position"]["x"] - corner["x"], monkey["position"]["y"] - corner["y"]) < 8
        for monkey in view["monkeys"]
    )
    if bag["held"]:
        return {"type": "eat" if near < 3 else "put_back"}
    snacks = [item for item in bag["secondsLeft"] if not item.startswith("sandwich")]
    return {"type": "take_out", "item": snacks[0]} if snacks and near < 2 else None


def main() -> None:
    sys.stdin.readline()
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], "action": decide(request["view"])}), flush=True)


main()
