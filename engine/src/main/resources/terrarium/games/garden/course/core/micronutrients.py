from enum import Enum


class Micronutrient(Enum):
    R = 1
    G = 2
    B = 3
