//! Players, and the tie between a name and a UUID.

use jiff::Timestamp;

use super::{Books, Result, time_of};
use crate::PlayerRef;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerId(pub(super) i64);

impl PlayerId {
    /// The scope of the idempotency keys that the player sends for themselves.
    pub fn key_scope(self) -> String {
        format!("player/{}", self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub uuid: Option<String>,
    pub name: Option<String>,
    pub starter_paid: bool,
    pub last_claim: Option<Timestamp>,
}

impl Books<'_> {
    pub fn player(&self, player: &PlayerRef) -> Result<Option<Player>> {
        let sql = match player {
            PlayerRef::Uuid(_) => {
                "SELECT id, uuid, name, starter_paid, last_claim FROM players WHERE uuid = ?1"
            }
            PlayerRef::Name(_) => {
                "SELECT id, uuid, name, starter_paid, last_claim FROM players WHERE name_key = ?1"
            }
        };
        let Some((id, uuid, name, starter_paid, last_claim)) =
            self.row::<(_, _, _, _, Option<i64>)>(sql, [player.key()])?
        else {
            return Ok(None);
        };
        Ok(Some(Player {
            id: PlayerId(id),
            uuid,
            name,
            starter_paid,
            last_claim: last_claim.map(time_of).transpose()?,
        }))
    }

    /// The player, who is entered in the books if they are new.
    pub fn enrol(&self, player: &PlayerRef) -> Result<Player> {
        if let Some(known) = self.player(player)? {
            return Ok(known);
        }
        let (uuid, name) = match player {
            PlayerRef::Uuid(uuid) => (Some(uuid.clone()), None),
            PlayerRef::Name(name) => (None, Some(name.clone())),
        };
        let sql = "INSERT INTO players (uuid, name, name_key) VALUES (?1, ?2, ?3) RETURNING id";
        let (id,) = self.sure_row(sql, (&uuid, &name, name.as_ref().map(|_| player.key())))?;
        Ok(Player { id: PlayerId(id), uuid, name, starter_paid: false, last_claim: None })
    }

    /// The language that the player has chosen, if they have.
    pub fn language(&self, player: PlayerId) -> Result<Option<String>> {
        self.sure_row("SELECT language FROM players WHERE id = ?1", [player.0]).map(|(language,)| language)
    }

    pub fn set_language(&self, player: PlayerId, language: Option<&str>) -> Result<()> {
        self.send("UPDATE players SET language = ?2 WHERE id = ?1", (player.0, language))
    }

    /// Gives `player` this UUID and name. Whoever had the name before loses it, and nothing else.
    pub fn name_player(&self, player: PlayerId, uuid: &str, name: &str) -> Result<()> {
        let key = name.to_ascii_lowercase();
        self.send("UPDATE players SET name = NULL, name_key = NULL WHERE name_key = ?1", [&key])?;
        self.send(
            "UPDATE players SET uuid = ?2, name = ?3, name_key = ?4 WHERE id = ?1",
            (player.0, uuid, name, &key),
        )?;
        Ok(())
    }

    /// Moves all that `from` has to `into`. Holdings add up; of two pity standings the better is kept.
    pub fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        for (currency, amount) in self.balances(from)? {
            self.credit(into, &currency, amount)?;
        }
        let moves = [
            "INSERT INTO sealed_packs SELECT ?2, set_id, wrapper, count FROM sealed_packs WHERE player = ?1
             ON CONFLICT (player, set_id, wrapper) DO UPDATE SET count = sealed_packs.count + excluded.count",
            "INSERT INTO collection SELECT ?2, set_id, number, holo, count FROM collection WHERE player = ?1
             ON CONFLICT (player, set_id, number, holo) DO UPDATE SET count = collection.count + excluded.count",
            "INSERT INTO pity SELECT ?2, pity_group, tier, count, guarantee FROM pity WHERE player = ?1
             ON CONFLICT (player, pity_group, tier) DO UPDATE SET guarantee = pity.guarantee | excluded.guarantee,
             count = CASE WHEN pity.count > excluded.count THEN pity.count ELSE excluded.count END",
            "INSERT INTO pokemon_won SELECT ?2, species, count FROM pokemon_won WHERE player = ?1
             ON CONFLICT (player, species) DO UPDATE SET count = pokemon_won.count + excluded.count",
            // Only a plugin knows what its state means, so two cannot be joined.
            "INSERT INTO rule_states SELECT ?2, scope, plugin, state FROM rule_states WHERE player = ?1
             ON CONFLICT (player, scope, plugin) DO UPDATE SET state = excluded.state WHERE rule_states.state = ''",
            "UPDATE rewards SET player = ?2 WHERE receipt IN (SELECT id FROM receipts WHERE player = ?1)",
            "UPDATE receipts SET player = ?2 WHERE player = ?1",
            "UPDATE receipt_rarities SET player = ?2 WHERE player = ?1",
            "UPDATE sign_ins SET player = ?2 WHERE player = ?1",
            "UPDATE players SET (starter_paid, last_claim) =
             (SELECT max(starter_paid), max(last_claim) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
        ];
        for sql in moves {
            self.send(sql, (from.0, into.0))?;
        }
        let sql = "UPDATE idempotency_keys SET scope = ?2
                   WHERE scope = ?1 AND key NOT IN (SELECT key FROM idempotency_keys WHERE scope = ?2)";
        self.send(sql, (from.key_scope(), into.key_scope()))?;
        for table in ["balances", "sealed_packs", "collection", "pity", "pokemon_won", "rule_states"] {
            self.send(&format!("DELETE FROM {table} WHERE player = ?1"), [from.0])?;
        }
        self.send("DELETE FROM players WHERE id = ?1", [from.0])?;
        Ok(())
    }
}
