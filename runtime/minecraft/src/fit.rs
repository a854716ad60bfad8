//! Shortens titles and other text until a step fits through RCON.

use pullsmith_datapack::{Instruction, Scene, Step};
use pullsmith_rcon::COMMAND_BYTES;

pub fn fits(instruction: &Instruction) -> bool {
    Step::bytes_for(instruction) <= COMMAND_BYTES
}

/// Calls `make` with ever lower limits on the letters of each text, until its instruction fits.
pub fn fitted(make: impl Fn(usize) -> Instruction) -> Instruction {
    [80, 48, 24].into_iter().map(&make).find(fits).unwrap_or_else(|| make(0))
}

/// Returns an instruction that shows the scene and gives nothing.
pub fn show_only(scene: &Scene) -> Instruction {
    fitted(|letters| Instruction::scene(&scene.shortened(letters)))
}
