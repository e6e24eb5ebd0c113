-- A row with no avatar is a guest: a name that was typed into a game for two, or a computer opponent.
-- Ids are never used again, because a second copy of the game may still hold a deleted one.
CREATE TABLE players (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  avatar TEXT,
  -- Whoever signed in last has the highest turn.
  turn INTEGER NOT NULL DEFAULT 0
);
INSERT INTO players (id, name, avatar) VALUES (1, 'Player', 'CROCODILE');

CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  level TEXT NOT NULL,
  opponent TEXT NOT NULL,
  outcome TEXT NOT NULL,
  score INTEGER NOT NULL,
  stars INTEGER NOT NULL,
  millis INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  finished_at INTEGER NOT NULL
);
CREATE INDEX results_by_level ON results (player, game, level, finished_at);
CREATE INDEX results_by_time ON results (player, game, finished_at);

-- Running totals of the results, so that maps and score tables never scan the history.
CREATE TABLE totals (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  level TEXT NOT NULL,
  opponent TEXT NOT NULL,
  assisted INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  ties INTEGER NOT NULL,
  score INTEGER NOT NULL,
  stars INTEGER NOT NULL,
  millis INTEGER,
  moves INTEGER,
  PRIMARY KEY (game, player, level, opponent, assisted)
) WITHOUT ROWID;

CREATE TABLE settings (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (player, name)
) WITHOUT ROWID;

CREATE TABLE saves (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game TEXT NOT NULL,
  slot TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (player, game, slot)
);

-- The keeper is whoever was signed in, who in a game for two need not be the result's player.
CREATE TABLE replays (
  result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  keeper INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  content BLOB NOT NULL
);

CREATE TABLE achievements (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  name TEXT NOT NULL,
  earned_at INTEGER NOT NULL,
  PRIMARY KEY (player, name)
) WITHOUT ROWID;
