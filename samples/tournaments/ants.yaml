# Every pair meets twice on each seed's world, once with each colour.
game: ants
players: [champion, forager, random]
params: {rounds: 20000}
seeds: 1..3
