//! The steps before compiling, which this process and the child process share.

use wasmparser::{FunctionBody, Operator, Parser, Payload};

use crate::load::{LoadError, to_component};

/// The stack that the compiler runs on, since the calling thread may have little left.
pub(crate) const COMPILER_STACK: usize = 8 << 20;

/// Turns the file into a component, and refuses one that plainly needs more than `most_bytes` to compile.
pub(crate) fn prepare(file: &[u8], most_bytes: usize) -> Result<Vec<u8>, LoadError> {
    let binary = to_component(file)?;
    for payload in Parser::new(0).parse_all(&binary) {
        if let Payload::CodeSectionEntry(function) = payload.map_err(LoadError::malformed)?
            && bytes_for_locals(&function).map_err(LoadError::malformed)? > most_bytes as u64
        {
            return Err(LoadError::too_large(most_bytes));
        }
    }
    Ok(binary)
}

/// Cranelift can keep four bytes for each local in each block, which a small file can make gigabytes.
fn bytes_for_locals(function: &FunctionBody<'_>) -> wasmparser::Result<u64> {
    let (mut locals, mut blocks) = (0_u64, 0_u64);
    for group in function.get_locals_reader()? {
        locals += u64::from(group?.0);
    }
    for operator in function.get_operators_reader()? {
        let begins_block = matches!(
            operator?,
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } | Operator::BrIf { .. }
        );
        blocks += u64::from(begins_block);
    }
    Ok(locals.saturating_mul(4 * blocks))
}
