game: agentworld
players: [champion, grazer, random]
params: {environment: ../agentworld/Environments/*}
seeds: 1..5
