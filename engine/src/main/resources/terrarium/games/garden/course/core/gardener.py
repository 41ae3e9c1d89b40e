from abc import ABC, abstractmethod

from core.garden import Garden
from core.plants.plant_variety import PlantVariety


class Gardener(ABC):
    def __init__(self, garden: Garden, varieties: list[PlantVariety]) -> None:
        self.garden = garden
        self.varieties = varieties

    @abstractmethod
    def cultivate_garden(self) -> None:
        """Adds plants to the garden."""
