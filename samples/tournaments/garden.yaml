game: garden
players: [champion, random]
params: {nursery: ../garden/*.csv, turns: [100, 1000], cpu-seconds: 1}
seeds: 1..3
