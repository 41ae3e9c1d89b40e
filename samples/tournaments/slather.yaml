game: slather
players: [champion, spreader, random]
params: {sight: [1, 3], cells: 4, max-turns: 700}
seeds: 1..2
