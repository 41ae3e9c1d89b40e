from __future__ import annotations

import math
from itertools import combinations

from core.plants.plant import Plant
from core.plants.plant_variety import PlantVariety
from core.point import Position

JUST_BELOW_ONE = math.nextafter(1.0, 0.0)


class Garden:
    """Gardeners edit its list and its set directly, so it keeps nothing that is derived from them."""

    def __init__(self, width: float = 16.0, height: float = 10.0) -> None:
        self.width = width
        self.height = height
        self.plants: list[Plant] = []
        self._used_varieties: set[int] = set()

    def _calculate_distance(self, a: Position, b: Position) -> float:
        """As the game measures, to the last bit."""
        dx, dy = a.x - b.x, a.y - b.y
        squared = dx * dx + dy * dy
        return 1.0 if squared == JUST_BELOW_ONE else math.sqrt(squared)

    def within_bounds(self, position: Position) -> bool:
        return 0 <= position.x <= self.width and 0 <= position.y <= self.height

    def can_place_plant(self, variety: PlantVariety, position: Position) -> bool:
        return (
            id(variety) not in self._used_varieties
            and self.within_bounds(position)
            and all(
                self._calculate_distance(position, other.position) >= max(variety.radius, other.variety.radius)
                for other in self.plants
            )
        )

    def add_plant(self, variety: PlantVariety, position: Position) -> Plant | None:
        if not self.can_place_plant(variety, position):
            return None
        plant = Plant(variety, position)
        self.plants.append(plant)
        self._used_varieties.add(id(variety))
        return plant

    def _are_partners(self, one: Plant, other: Plant) -> bool:
        return (
            one.variety.species != other.variety.species
            and self._calculate_distance(one.position, other.position) < one.variety.radius + other.variety.radius
        )

    def get_interacting_plants(self, plant: Plant) -> list[Plant]:
        return [other for other in self.plants if self._are_partners(plant, other)]

    def get_all_interactions(self) -> list[tuple[Plant, Plant]]:
        return [pair for pair in combinations(self.plants, 2) if self._are_partners(*pair)]

    def total_growth(self) -> float:
        return sum(plant.size for plant in self.plants)
