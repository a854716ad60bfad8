//! Parameters that several routes take.

use pullsmith_engine::{Engine, Sim, Standing};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::auth::{ActForPlayers, Caller};
use crate::problem::Problem;

/// Packs or pulls in one `sim` over HTTP, where it shares the machine with players.
const SIM_ROLLS: u64 = 10_000_000;

/// One player's odds need the same right as their history.
pub fn standing(engine: &Engine, caller: &Caller, player: Option<&str>) -> Result<Option<Standing>, Problem> {
    let Some(player) = player else { return Ok(None) };
    Ok(Some(engine.standing(&caller.may_for::<ActForPlayers>(player)?)?))
}

pub fn one() -> u32 {
    1
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RollsQuery {
    /// How many packs or pulls. By default 1.
    #[serde(default = "one")]
    pub count: u32,
    /// The same seed gives the same result.
    pub seed: Option<u64>,
}

impl RollsQuery {
    pub fn sim(&self) -> Result<Sim<'static>, Problem> {
        match u64::from(self.count) {
            rolls @ ..=SIM_ROLLS => Ok(Sim { rolls, seed: self.seed, threads: Some(1), progress: &|_| {} }),
            rolls => Err(Problem::invalid(format!(
                "`count` is {rolls}, past the limit of {SIM_ROLLS}; `pullsmith sim` rolls more"
            ))),
        }
    }
}
