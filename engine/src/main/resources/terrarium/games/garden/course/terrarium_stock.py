"""Turns the game's varieties into the course's objects, and planted objects back into placements."""

import math
from collections import Counter
from typing import Any

from core.micronutrients import Micronutrient
from core.plants.plant import Plant
from core.plants.plant_variety import PlantVariety
from core.plants.species import Species

MOST_THAT_FIT = 201
# The game refuses this as a variety and as a coordinate, and says so.
UNFIT = -1


class Stock:
    def __init__(self, listed: list[dict[str, Any]]) -> None:
        self._by_index = [
            [_variety_of(entry) for _ in range(MOST_THAT_FIT if entry.get("stock") is None else entry["stock"])]
            for entry in listed
        ]
        self._index_by_id = {id(each): index for index, objects in enumerate(self._by_index) for each in objects}

    def varieties(self) -> list[PlantVariety]:
        return [each for objects in self._by_index for each in objects]

    def layout_of(self, plants: list[Plant]) -> dict[str, Any]:
        used = Counter(self._index_by_id.get(id(plant.variety), UNFIT) for plant in plants)
        return {
            "placements": [
                {
                    "variety": self._index_of(plant.variety, used),
                    "x": _coordinate(plant.position.x),
                    "y": _coordinate(plant.position.y),
                }
                for plant in plants
            ]
        }

    def _index_of(self, variety: PlantVariety, used: Counter[int]) -> int:
        """A copy, such as one from another process, counts as the first equal variety that is still in stock."""
        if id(variety) in self._index_by_id:
            return self._index_by_id[id(variety)]
        equal = [index for index, objects in enumerate(self._by_index) if objects[:1] == [variety]] or [UNFIT]
        chosen = next((index for index in equal if used[index] < len(self._by_index[index])), equal[0])
        used[chosen] += 1
        return chosen


def _variety_of(entry: dict[str, Any]) -> PlantVariety:
    coefficients = dict(zip(Micronutrient, entry["coefficients"]))
    return PlantVariety(entry["name"], entry["radius"], Species[entry["species"].upper()], coefficients)


def _coordinate(value: float) -> float:
    return float(value) if math.isfinite(value) else UNFIT
