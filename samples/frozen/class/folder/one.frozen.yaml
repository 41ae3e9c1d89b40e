# Written when the round was frozen. Its seeds are secret until it is published.
game: ants
isolation: sandbox
players:
- ann: handins/ann/2.zip/a.ant
- bob: handins/bob/1.zip/b.macro
params:
  rounds: '40'
secret-seeds: true
seeds:
- 323451321660159387
