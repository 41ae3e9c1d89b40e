from collections import Counter

from core.garden import Garden
from core.micronutrients import Micronutrient
from core.plants.plant import Plant
from core.plants.species import Species

STORE_TO_GROW = 2
MADE_BY = {species: Micronutrient(species.value) for species in Species}
R, G, B = Micronutrient


class Engine:
    """Grows a garden under the course's rules. The order of every operation is part of them."""

    def __init__(self, garden: Garden) -> None:
        self.garden = garden
        self.turn = 0
        self.growth_history: list[float] = []
        self._layout: list[tuple[Plant, float, float, int, Species]] = []
        self._pairs: list[tuple[Plant, Plant]] = []

    def run_turn(self) -> float:
        plants = self.garden.plants
        for plant in plants:
            _produce(plant)
        _exchange(self._partners())
        growth = sum(_grow(plant) for plant in plants)
        self.growth_history.append(self.garden.total_growth())
        self.turn += 1
        return growth

    def run_simulation(self, turns: int) -> list[float]:
        for _ in range(turns):
            self.run_turn()
        return self.growth_history

    def _partners(self) -> list[tuple[Plant, Plant]]:
        """They are found again only if the gardener has changed the garden since the last turn."""
        layout = [
            (plant, plant.position.x, plant.position.y, plant.variety.radius, plant.variety.species)
            for plant in self.garden.plants
        ]
        if layout != self._layout:
            self._layout, self._pairs = layout, self.garden.get_all_interactions()
        return self._pairs


def _produce(plant: Plant) -> None:
    stores, gains, full = plant.micronutrient_inventory, plant.variety.nutrient_coefficients, plant.reservoir_capacity
    r, g, b = stores[R] + gains[R], stores[G] + gains[G], stores[B] + gains[B]
    if r >= 0 and g >= 0 and b >= 0:
        stores[R], stores[G], stores[B] = min(r, full), min(g, full), min(b, full)


def _exchange(pairs: list[tuple[Plant, Plant]]) -> None:
    partner_counts = Counter(plant for pair in pairs for plant in pair)
    made = {plant: MADE_BY[plant.variety.species] for plant in partner_counts}
    own = {plant: plant.micronutrient_inventory[nutrient] for plant, nutrient in made.items()}
    offers = {plant: round(own[plant] / 4, 2) / count for plant, count in partner_counts.items()}
    trading = [
        (one, other)
        for one, other in pairs
        if own[one] > one.micronutrient_inventory[made[other]] and own[other] > other.micronutrient_inventory[made[one]]
    ]
    for one, other in trading:
        amount = min(offers[one], offers[other])
        _swap(one, made[one], made[other], amount)
        _swap(other, made[other], made[one], amount)


def _swap(plant: Plant, given: Micronutrient, received: Micronutrient, amount: float) -> None:
    stores = plant.micronutrient_inventory
    stores[given] -= amount
    stores[received] = min(stores[received] + amount, plant.reservoir_capacity)


def _grow(plant: Plant) -> float:
    stores, radius = plant.micronutrient_inventory, plant.variety.radius
    if plant.is_fully_grown() or min(stores.values()) < STORE_TO_GROW * radius:
        return 0.0
    for nutrient in R, G, B:
        stores[nutrient] -= radius
    plant.size += radius
    return float(radius)
