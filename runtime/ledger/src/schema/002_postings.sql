-- The first half of the way to format 2. `format_1.rs` then converts what SQL cannot read, and `002_finish.sql`
-- drops the old tables. The tables that every request writes have no foreign keys, since PostgreSQL would run a
-- query for each of their rows.

-- The last id that a receipt was given. A copy of the ledger takes the higher of the two.
ALTER TABLE ledger ADD COLUMN last_receipt INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN language TEXT;

-- It is null for a token that shares its idempotency keys with the others of its role.
ALTER TABLE tokens ADD COLUMN key_scope TEXT;

-- What a rule keeps for all players together.
CREATE TABLE shared_states (
    plugin  TEXT NOT NULL,
    scope   TEXT NOT NULL,
    state   TEXT NOT NULL,
    PRIMARY KEY (plugin, scope)
) STRICT, WITHOUT ROWID;

-- `body` has the cards that the sender gives, and those that they want.
CREATE TABLE trades (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    sender     INTEGER NOT NULL,
    recipient  INTEGER NOT NULL,
    body       TEXT NOT NULL,
    expires    INTEGER NOT NULL,
    status     TEXT NOT NULL,
    -- Counts up as trades are closed, so that pages can be told of it. It is 0 for an open one.
    closing    INTEGER NOT NULL
) STRICT;
CREATE INDEX trades_by_closing ON trades (closing);
CREATE INDEX trades_by_sender ON trades (sender, expires);
CREATE INDEX trades_by_recipient ON trades (recipient, expires);

-- Grants from a game that could not be paid.
CREATE TABLE refused_grants (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   TEXT NOT NULL,
    key      TEXT NOT NULL,
    body     TEXT NOT NULL,
    why      TEXT NOT NULL,
    time     INTEGER NOT NULL,
    is_open  INTEGER NOT NULL,
    UNIQUE (server, key)
) STRICT;
CREATE INDEX refused_grants_open ON refused_grants (id) WHERE is_open = 1;

-- How far the daily sums and each webhook have followed the receipts.
CREATE TABLE cursors (
    follower  TEXT PRIMARY KEY,
    receipt   INTEGER NOT NULL,
    note      TEXT NOT NULL
) STRICT;

CREATE TABLE daily_stats (
    day   TEXT PRIMARY KEY,
    body  TEXT NOT NULL
) STRICT;

-- Who had a receipt on each of the last few days.
CREATE TABLE daily_players (
    day     TEXT NOT NULL,
    player  INTEGER NOT NULL,
    PRIMARY KEY (day, player)
) STRICT, WITHOUT ROWID;

-- What waits to be posted. `webhook` is a hash of the URL, which is a secret.
CREATE TABLE messages (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook   TEXT NOT NULL,
    body      TEXT NOT NULL,
    created   INTEGER NOT NULL,
    failures  INTEGER NOT NULL,
    due       INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_by_webhook ON messages (webhook, id);

-- Each time that a revision went live. Format 1 knew only the first time of each, and the present one.
CREATE TABLE publications (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    revision  TEXT NOT NULL REFERENCES revisions,
    time      INTEGER NOT NULL
) STRICT;
INSERT INTO publications (revision, time) SELECT id, time FROM revisions ORDER BY time, id;
INSERT INTO publications (revision, time) SELECT revision, since FROM live
WHERE revision <> (SELECT revision FROM publications ORDER BY id DESC LIMIT 1);

-- The sum of each player's postings. `kind`, `subject` and `detail` name an asset, as `Asset::columns` writes it.
CREATE TABLE holdings (
    player   INTEGER NOT NULL,
    place    TEXT NOT NULL,
    kind     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    detail   TEXT NOT NULL,
    amount   INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (player, place, kind, subject, detail)
) STRICT, WITHOUT ROWID;
INSERT INTO holdings SELECT player, 'wallet', 'currency', currency, '', amount FROM balances;
INSERT INTO holdings SELECT player, 'wallet', 'pack', set_id, wrapper, count FROM sealed_packs;
INSERT INTO holdings SELECT player, 'collection', 'pokemon', species, '', count FROM pokemon_won;
INSERT INTO holdings SELECT player, 'collection', 'card', set_id,
    number || CASE WHEN holo = 0 THEN '/regular' ELSE '/holo' END, count FROM collection;

-- A receipt's `body` is JSON that is compressed with zlib.
ALTER TABLE receipts RENAME TO old_receipts;
CREATE TABLE receipts (
    id            INTEGER PRIMARY KEY,
    player        INTEGER NOT NULL,
    counterparty  INTEGER,
    kind          TEXT NOT NULL,
    subject       TEXT,
    time          INTEGER NOT NULL,
    revision      TEXT NOT NULL,
    body          BLOB NOT NULL
) STRICT;

-- Each party to each receipt, with all that a history is filtered by.
CREATE TABLE history (
    player           INTEGER NOT NULL,
    receipt          INTEGER NOT NULL,
    is_counterparty  INTEGER NOT NULL,
    is_listed        INTEGER NOT NULL,
    kind             TEXT NOT NULL,
    subject          TEXT,
    rarities         TEXT NOT NULL,
    PRIMARY KEY (player, receipt, is_counterparty)
) STRICT, WITHOUT ROWID;

-- A key's first result is a `receipt`, or else an `answer` in JSON.
ALTER TABLE idempotency_keys RENAME TO old_keys;
CREATE TABLE idempotency_keys (
    scope        TEXT NOT NULL,
    key          TEXT NOT NULL,
    fingerprint  TEXT NOT NULL,
    receipt      INTEGER,
    answer       TEXT,
    PRIMARY KEY (scope, key)
) STRICT, WITHOUT ROWID;

-- `slot` is a reward's place in its step's list, and null for one that is a command of its own.
ALTER TABLE rewards RENAME TO old_rewards;
CREATE TABLE rewards (
    receipt   INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    status    TEXT NOT NULL DEFAULT 'owed',
    server    TEXT,
    step      INTEGER,
    slot      INTEGER,
    time      INTEGER,
    note      TEXT,
    PRIMARY KEY (receipt, position)
) STRICT, WITHOUT ROWID;
