from core.micronutrients import Micronutrient
from core.plants.plant_variety import PlantVariety
from core.point import Position

FIRST_STORE = 5
FULL_STORE = 10
FULL_SIZE = 100


class Plant:
    def __init__(self, variety: PlantVariety, position: Position) -> None:
        self.variety = variety
        self.position = position
        self.size = 0.0
        self.max_size = FULL_SIZE * variety.radius**2
        self.reservoir_capacity = FULL_STORE * variety.radius
        self.micronutrient_inventory = {nutrient: float(FIRST_STORE * variety.radius) for nutrient in Micronutrient}

    def growth_percentage(self) -> float:
        return self.size / self.max_size * 100

    def is_fully_grown(self) -> bool:
        return self.size >= self.max_size
