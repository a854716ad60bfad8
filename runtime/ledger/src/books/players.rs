//! Players, and the tie between a name and a UUID.

use jiff::Timestamp;

use super::transaction::{Books, ReadAhead, time_of};
use crate::error::{LedgerError, Result};
use crate::event::GiftKind;
use crate::ids::PlayerId;
use crate::player::PlayerRef;

const BY_UUID: &str = "SELECT id FROM players WHERE uuid = ?1";
const BY_NAME: &str = "SELECT id FROM players WHERE name_key = ?1";
const ROW: &str = "SELECT uuid, name, starter_paid, last_claim FROM players WHERE id = ?1";
pub(super) const INSERT: &str = "INSERT INTO players (uuid, name, name_key) VALUES (?1, ?2, ?3)";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub uuid: Option<String>,
    pub name: Option<String>,
    pub starter_paid: bool,
    pub last_claim: Option<Timestamp>,
}

impl Player {
    /// Their name, or else their UUID.
    pub fn label(self) -> String {
        self.name.or(self.uuid).unwrap_or_default()
    }
}

fn query_for(named: &PlayerRef) -> &'static str {
    match named {
        PlayerRef::Uuid(_) => BY_UUID,
        PlayerRef::Name(_) => BY_NAME,
    }
}

pub(super) fn read_ahead(named: &[&PlayerRef]) -> [ReadAhead; 2] {
    [BY_UUID, BY_NAME].map(|sql| {
        ReadAhead::new(sql, named.iter().filter(|named| query_for(named) == sql).map(|named| [named.key()]))
    })
}

pub(super) fn read_rows_ahead(players: &[PlayerId]) -> ReadAhead {
    ReadAhead::new(ROW, players.iter().map(|player| [player]))
}

/// The parameters of [`INSERT`].
pub(super) fn new_row(named: &PlayerRef) -> (Option<&String>, Option<&String>, Option<String>) {
    match named {
        PlayerRef::Uuid(uuid) => (Some(uuid), None, None),
        PlayerRef::Name(name) => (None, Some(name), Some(named.key())),
    }
}

impl Books<'_> {
    pub fn player_id(&self, named: &PlayerRef) -> Result<Option<PlayerId>> {
        Ok(self.cached(query_for(named), [named.key()])?.pop().map(|(id,)| id))
    }

    pub fn player(&self, named: &PlayerRef) -> Result<Option<Player>> {
        self.player_id(named)?.map(|id| self.player_with_id(id)).transpose()
    }

    pub fn player_with_id(&self, id: PlayerId) -> Result<Player> {
        let gone = || LedgerError::Failed("the player was merged into another meanwhile".to_owned());
        let (uuid, name, starter_paid, last_claim): (_, _, _, Option<i64>) =
            self.cached(ROW, [id])?.pop().ok_or_else(gone)?;
        let mut player =
            Player { id, uuid, name, starter_paid, last_claim: last_claim.map(time_of).transpose()? };
        for posted in self.unwritten().iter().filter(|posted| posted.player == id) {
            match posted.receipt.event.gift() {
                Some(GiftKind::Starter) => player.starter_paid = true,
                Some(GiftKind::Daily) => player.last_claim = posted.receipt.time,
                None => {}
            }
        }
        Ok(player)
    }

    /// The player, who is entered in the books if they are new.
    pub fn enrol(&self, named: &PlayerRef) -> Result<Player> {
        let id = match self.player_id(named)? {
            Some(id) => id,
            None => self.one_row::<(_,)>(&format!("{INSERT} RETURNING id"), new_row(named))?.0,
        };
        self.player_with_id(id)
    }

    /// Every player, with their name or else their UUID.
    pub fn all_players(&self) -> Result<Vec<(PlayerId, String)>> {
        self.rows("SELECT id, coalesce(name, uuid, '') FROM players ORDER BY id", [])
    }

    /// The language that the player has chosen, if they have.
    pub fn language(&self, player: PlayerId) -> Result<Option<String>> {
        self.one_row("SELECT language FROM players WHERE id = ?1", [player]).map(|(language,)| language)
    }

    pub fn set_language(&self, player: PlayerId, language: Option<&str>) -> Result<()> {
        self.send("UPDATE players SET language = ?2 WHERE id = ?1", (player, language))
    }

    /// Gives `player` this UUID and name. Whoever had the name before loses it, and nothing else.
    pub fn name_player(&self, player: PlayerId, uuid: &str, name: &str) -> Result<()> {
        let key = name.to_ascii_lowercase();
        self.send("UPDATE players SET name = NULL, name_key = NULL WHERE name_key = ?1", [&key])?;
        self.send(
            "UPDATE players SET uuid = ?2, name = ?3, name_key = ?4 WHERE id = ?1",
            (player, uuid, name, &key),
        )
    }
}
