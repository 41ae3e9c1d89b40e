# As large as a real course's last round: every subset of nine players, 25 settings and five seeds.
# That is 63,875 matches, so each lasts only a few ticks.
game: lunch
players: {g1: cautious, g2: cautious, g3: cautious, g4: random, g5: random, g6: random, g7: idle, g8: idle, g9: idle}
params:
  time: 5
  family: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  monkeys: [0, 5, 10, 20, 30]
  geese: [0, 5, 10, 15, 30]
seeds: 1..5
