game: lunch
players: [cautious, random, idle]
params: {time: 120, family: 2, monkeys: 3, geese: 1}
lineups: {sample: 2}
seeds: 1..3
