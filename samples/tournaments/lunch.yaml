game: lunch
players: [champion, cautious, random, idle]
params: {time: [1200, 3600], family: 2, monkeys: [15, 30], geese: 5}
seeds: 1..10
