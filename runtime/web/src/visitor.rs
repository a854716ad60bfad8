//! Who asks for slow work, and how their odds are queued. Odds that are already known wait for nothing.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use pullsmith_engine::{BannerOdds, BannerQuestion, Engine, SetOdds, Snapshot, Standing};
use pullsmith_ledger::PlayerRef;

use crate::auth::Caller;
use crate::problem::Problem;
use crate::site::Client;
use crate::work::{ODDS, Queue, VisitorId, VisitorTurn, blocking};

pub struct Visitor {
    engine: Arc<Engine>,
    id: VisitorId,
}

/// The turn is `None` if the odds were already known. Like any turn, it must be moved into the work.
pub type OddsTurn = Result<Option<VisitorTurn>, Problem>;

impl Visitor {
    pub async fn turn(&self, queue: &'static Queue) -> Result<VisitorTurn, Problem> {
        queue.turn_of(&self.id).await
    }

    async fn odds_turn(
        &self,
        are_known: impl FnOnce(&Engine) -> Result<bool, Problem> + Send + 'static,
    ) -> OddsTurn {
        // Whatever fails here fails again in the work, which reports it.
        match blocking(self.engine.clone(), are_known).await {
            Ok(false) => self.turn(&ODDS).await.map(Some),
            _ => Ok(None),
        }
    }

    /// Waits for a turn, unless `knows` is true both for the public and for `player`.
    pub async fn turn_for_page(
        &self,
        player: Option<PlayerRef>,
        knows: impl Fn(&Snapshot, Option<&Standing>) -> bool + Send + 'static,
    ) -> OddsTurn {
        self.odds_turn(move |engine| {
            let (live, own) = (engine.live()?, player.map(|player| engine.standing(&player)).transpose()?);
            Ok(knows(&live, None) && knows(&live, own.as_ref()))
        })
        .await
    }

    /// Runs `work` for `player`, after a turn unless the live snapshot `knows` the answer.
    async fn odds<T: Send + 'static>(
        &self,
        (id, player): (String, Option<Standing>),
        knows: impl FnOnce(&Snapshot, &str, Option<&Standing>) -> bool + Send + 'static,
        work: impl FnOnce(&Snapshot, &str, Option<&Standing>) -> pullsmith_engine::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        let question = Arc::new((id, player));
        let asked = question.clone();
        let turn =
            self.odds_turn(move |engine| Ok(knows(&*engine.live()?, &asked.0, asked.1.as_ref()))).await?;
        blocking(self.engine.clone(), move |engine| {
            let _turn = turn;
            Ok(work(&*engine.live()?, &question.0, question.1.as_ref())?)
        })
        .await
    }

    pub async fn set_odds(
        &self,
        id: String,
        wrapper: Option<String>,
        player: Option<Standing>,
    ) -> Result<SetOdds, Problem> {
        let asked = wrapper.clone();
        self.odds(
            (id, player),
            move |live, id, player| live.knows_set_odds_in(id, asked.as_deref(), player),
            move |live, id, player| live.set_odds_in(id, wrapper.as_deref(), player),
        )
        .await
    }

    pub async fn banner_odds(
        &self,
        id: String,
        (copies, question): (u32, BannerQuestion),
        player: Option<Standing>,
    ) -> Result<BannerOdds, Problem> {
        let is_usual = question == BannerQuestion::default();
        self.odds(
            (id, player),
            move |live, id, player| is_usual && live.knows_banner_odds(id, copies, player),
            move |live, id, player| live.banner_odds_with(id, copies, player, &question),
        )
        .await
    }
}

impl FromRequestParts<Arc<Engine>> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        let address = parts.extensions.get::<Client>().map(|client| client.0);
        let id = match Caller::from_request_parts(parts, engine).await? {
            Caller::Stranger => VisitorId::Stranger(address),
            Caller::Player(me) => VisitorId::Player(me.id.key_scope()),
            _ => VisitorId::Token(address),
        };
        Ok(Self { engine: engine.clone(), id })
    }
}
