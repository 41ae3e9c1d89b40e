game: lunch
players: [stuck, idle]
params: {time: 20, family: 2, monkeys: 3, geese: 1}
seeds: 1..1
