# How long does a whole lunch take as the animals increase, spread out and together?
# A game ends when the food is gone, so its last tick is the shortest T that would have done.
game: lunch
players: {spread: champion, together: huddler}
lineups: self-play
params: {time: 30000, family: 4, monkeys: [0, 15, 30, 100], geese: [0, 15, 30]}
seeds: 1..10
