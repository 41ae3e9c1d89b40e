game: lunch
players: [players/walker, players/course.jar, cautious, random, idle]
params: {time: 200, family: 2, monkeys: 3, geese: 1}
lineups: {sample: 6}
seeds: 1..2
