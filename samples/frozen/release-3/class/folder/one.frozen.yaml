# Written when the round was frozen. Its seeds are secret until it is published.
game: ants
isolation: sandbox
players:
- ann: handins/ann/2.zip/right.ant
- bob: handins/bob/1.zip/right.ant
params:
  rounds: '40'
secret-seeds: true
seeds:
- 321345962802312960
