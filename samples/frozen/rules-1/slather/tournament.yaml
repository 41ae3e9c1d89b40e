game: slather
players: {a: Drifter.java, b: Drifter.java}
params: {cells: 10, max-turns: 100}
seeds: 1..2
