from dataclasses import dataclass


@dataclass
class Position:
    x: float
    y: float
