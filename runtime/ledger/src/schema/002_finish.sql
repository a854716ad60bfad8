-- The second half of the way to format 2, once the receipts are converted.

INSERT INTO idempotency_keys SELECT scope, key, fingerprint, receipt, NULL FROM old_keys;
INSERT INTO rewards SELECT receipt, position, player, status, server, step, slot, time, note FROM old_rewards;

DROP TABLE old_keys;
DROP TABLE old_rewards;
DROP TABLE old_receipts;
DROP TABLE receipt_rarities;
DROP TABLE balances;
DROP TABLE sealed_packs;
DROP TABLE collection;
DROP TABLE pokemon_won;
DROP TABLE escrow;

CREATE INDEX rewards_owed ON rewards (player, receipt, position) WHERE status = 'owed';
CREATE INDEX rewards_by_step ON rewards (server, step) WHERE server IS NOT NULL;
-- With `IN`, SQLite would build a temporary table of the list for every row that is inserted.
CREATE INDEX rewards_unsettled ON rewards (receipt, position)
WHERE status <> 'owed' AND status <> 'done' AND status <> 'closed';
