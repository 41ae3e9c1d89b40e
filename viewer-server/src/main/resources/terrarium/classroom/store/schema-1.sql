-- Released scripts never change. A later version adds schema-2.sql, which starts from this one.
-- Times are milliseconds since 1970. An owner is the name of an account.

CREATE TABLE class (game TEXT NOT NULL);

CREATE TABLE accounts (
  name TEXT PRIMARY KEY COLLATE NOCASE,
  key_hash TEXT NOT NULL UNIQUE
);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  owner TEXT NOT NULL REFERENCES accounts,
  at INTEGER NOT NULL
);

CREATE TABLE handins (
  owner TEXT NOT NULL REFERENCES accounts,
  version INTEGER NOT NULL,
  at INTEGER NOT NULL,
  name TEXT NOT NULL,
  archive TEXT NOT NULL,
  entry TEXT NOT NULL,
  settings TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  disk_bytes INTEGER NOT NULL,
  state TEXT NOT NULL,
  report TEXT,
  PRIMARY KEY (owner, version)
);

-- The latest row up to a time gives the version that was active then.
CREATE TABLE activations (
  owner TEXT NOT NULL,
  version INTEGER NOT NULL,
  at INTEGER NOT NULL,
  FOREIGN KEY (owner, version) REFERENCES handins
);
CREATE INDEX activations_by_owner ON activations (owner, at, version);

CREATE TABLE practice (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL REFERENCES accounts,
  at INTEGER NOT NULL,
  request TEXT NOT NULL,
  state TEXT NOT NULL,
  problem TEXT,
  disk_bytes INTEGER NOT NULL
);

CREATE TABLE shares (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  owner TEXT NOT NULL REFERENCES accounts,
  recipient TEXT REFERENCES accounts,
  at INTEGER NOT NULL,
  title TEXT NOT NULL,
  keeps_notes INTEGER NOT NULL,
  state TEXT NOT NULL,
  verdict TEXT,
  report TEXT,
  disk_bytes INTEGER NOT NULL
);

CREATE TABLE rounds (
  name TEXT PRIMARY KEY,
  state TEXT NOT NULL,
  secret TEXT NOT NULL,
  cutoff INTEGER NOT NULL,
  frozen INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  played INTEGER NOT NULL,
  messages TEXT NOT NULL
);

CREATE TABLE entries (
  round TEXT NOT NULL REFERENCES rounds,
  owner TEXT NOT NULL,
  version INTEGER NOT NULL,
  PRIMARY KEY (round, owner),
  FOREIGN KEY (owner, version) REFERENCES handins
);
