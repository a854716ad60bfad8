-- The first answer to a keyed request that posted no receipt of its own, so that a retry changes nothing.
CREATE TABLE answers (
    scope        TEXT NOT NULL,
    key          TEXT NOT NULL,
    fingerprint  TEXT NOT NULL,
    body         TEXT NOT NULL,
    PRIMARY KEY (scope, key)
) STRICT;

-- Null for a token that shares its idempotency keys with the others of its role.
ALTER TABLE tokens ADD COLUMN key_scope TEXT;

-- Each time that a revision went live. Format 1 knew only the first time of each, and the present one.
CREATE TABLE publications (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    revision  TEXT NOT NULL REFERENCES revisions,
    time      INTEGER NOT NULL
) STRICT;
INSERT INTO publications (revision, time) SELECT id, time FROM revisions ORDER BY time, id;
INSERT INTO publications (revision, time) SELECT revision, since FROM live
WHERE revision <> (SELECT revision FROM publications ORDER BY id DESC LIMIT 1);

ALTER TABLE players ADD COLUMN language TEXT;
