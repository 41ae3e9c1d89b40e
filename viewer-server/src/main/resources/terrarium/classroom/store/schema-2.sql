-- A removed group keeps its rows, for the sake of its published results.
ALTER TABLE accounts ADD COLUMN removed INTEGER NOT NULL DEFAULT false;

ALTER TABLE handins ADD COLUMN has_files INTEGER NOT NULL DEFAULT true;

ALTER TABLE rounds ADD COLUMN takes_late INTEGER NOT NULL DEFAULT false;
ALTER TABLE rounds ADD COLUMN publications INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN seeds_seen_at INTEGER;

-- Version 1 kept no time of publication. The cutoff is earlier, and so errs toward new seeds.
UPDATE rounds SET publications = 1, seeds_seen_at = cutoff WHERE state = 'PUBLISHED';

-- Its cutoff was past the deadline only if late hand-ins were wanted.
UPDATE rounds SET takes_late = true WHERE NOT frozen;

-- Every group now has a row. A reason needs the deadline, so the server fills in those that are null.
ALTER TABLE entries RENAME TO old_entries;
CREATE TABLE entries (
  round TEXT NOT NULL REFERENCES rounds,
  owner TEXT NOT NULL,
  version INTEGER,
  reason TEXT,
  PRIMARY KEY (round, owner),
  FOREIGN KEY (owner, version) REFERENCES handins
);
INSERT INTO entries SELECT round, owner, version, NULL FROM old_entries;
DROP TABLE old_entries;

-- These two may be of a round that has never been frozen.
CREATE TABLE extensions (
  round TEXT NOT NULL,
  owner TEXT NOT NULL REFERENCES accounts,
  in_file INTEGER NOT NULL,
  deadline INTEGER NOT NULL,
  PRIMARY KEY (round, owner, in_file)
);

CREATE TABLE let_in (
  round TEXT NOT NULL,
  owner TEXT NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (round, owner),
  FOREIGN KEY (owner, version) REFERENCES handins
);

CREATE TABLE corrections (
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  round TEXT,
  owner TEXT,
  text TEXT NOT NULL
);
