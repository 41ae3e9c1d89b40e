game: slather
players: [spreader, random]
params: {cells: 2, max-turns: 5}
lineups: round-robin
seeds: 1..2
