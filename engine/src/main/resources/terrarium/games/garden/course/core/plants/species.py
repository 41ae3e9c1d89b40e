from enum import Enum


class Species(Enum):
    """Each makes the micronutrient that has its number."""

    RHODODENDRON = 1
    GERANIUM = 2
    BEGONIA = 3
