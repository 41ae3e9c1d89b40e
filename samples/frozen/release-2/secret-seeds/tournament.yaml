game: lunch
players: [cautious, random]
params: {time: 120, family: 2, monkeys: 3, geese: 1}
lineups: all-in
secret-seeds: true
seeds: [821640739512846307, 123456789012345679]
