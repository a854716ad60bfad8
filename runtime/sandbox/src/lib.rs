//! Runs rule plugins as WebAssembly components. A plugin gets no WASI, file, network or clock: only the
//! imports in `plugins/wit`. Every call has a fresh instance, within every limit.
//!
//! This crate is internal, and may change in any release. Programs should embed `pullsmith-engine`.

mod bindings;
mod call;
mod child;
mod clock;
mod compile;
mod imports;
mod interface;
mod load;
mod permits;
mod prepare;

use std::sync::Arc;

use pullsmith_rules::plugin::PluginLimits;
use wasmtime::component::Linker;
use wasmtime::{Config, Engine, InstanceAllocationStrategy, OperatorCost, OptLevel, PoolingAllocationConfig};

pub use call::WasmPlugin;
pub use child::compile_in_child_processes;
pub use clock::thread_time;
use imports::Guest;
pub use interface::World;
pub use load::{Failure, LoadError};
use permits::Permits;

/// The most instances that can be alive at once. Each reserves address space for the largest memory.
const MOST_INSTANCES: u32 = 16;
/// The most core instances, and the most tables, in one component. It allows for the adapters that tools wrap a
/// module in.
const PARTS: u32 = 8;
const TABLE_ELEMENTS: usize = 10_000;

pub struct Sandbox {
    linker: Linker<Guest>,
    limits: PluginLimits,
    permits: Permits,
}

impl Sandbox {
    pub fn new(limits: PluginLimits) -> Result<Arc<Self>, LoadError> {
        Self::with_config(limits, &config(limits))
    }

    /// Copies a plugin's data into each instance, as Windows and macOS must. It is for tests.
    pub fn without_copy_on_write(limits: PluginLimits) -> Result<Arc<Self>, LoadError> {
        Self::with_config(limits, config(limits).memory_init_cow(false))
    }

    fn with_config(limits: PluginLimits, config: &Config) -> Result<Arc<Self>, LoadError> {
        let engine = Engine::new(config.clone().allocation_strategy(pool())).or_else(|error| {
            tracing::warn!("plugins will run slower, as no memory could be set aside for them: {error:#}");
            Engine::new(config)
        });
        let engine = engine.map_err(LoadError::no_sandbox)?;
        clock::start_ticking(&engine).map_err(LoadError::no_sandbox)?;
        let mut linker = Linker::new(&engine);
        interface::add_imports(&mut linker).map_err(LoadError::no_sandbox)?;
        Ok(Arc::new(Self { linker, limits, permits: Permits::new(MOST_INSTANCES) }))
    }
}

fn config(limits: PluginLimits) -> Config {
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .epoch_interruption(true)
        // These two call into the runtime, even to grow by nothing.
        .operator_cost(OperatorCost { MemoryGrow: 100, TableGrow: 100, ..OperatorCost::default() })
        .max_wasm_stack(limits.stack_bytes)
        // The guest's compiler has optimised already, and a reload waits for this one.
        .cranelift_opt_level(OptLevel::None)
        // A receipt must replay alike on every processor.
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true)
        .wasm_memory64(false)
        .wasm_multi_memory(false)
        .wasm_backtrace_max_frames(None)
        // The defaults reserve 4 GiB for each memory, which hosts that cap address space refuse.
        .memory_reservation(PluginLimits::CEILING.memory_bytes as u64)
        .memory_reservation_for_growth(0)
        .memory_may_move(false)
        .memory_guard_size(64 << 10);
    config
}

fn pool() -> InstanceAllocationStrategy {
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(MOST_INSTANCES)
        .total_memories(MOST_INSTANCES)
        .total_core_instances(MOST_INSTANCES * PARTS)
        .total_tables(MOST_INSTANCES * PARTS)
        .max_memories_per_component(1)
        .max_core_instances_per_component(PARTS)
        .max_tables_per_component(PARTS)
        .table_elements(TABLE_ELEMENTS)
        .max_memory_size(PluginLimits::CEILING.memory_bytes)
        // Wiping a small memory by hand is quicker than handing it back to the kernel.
        .linear_memory_keep_resident(256 << 10)
        .table_keep_resident(16 << 10);
    InstanceAllocationStrategy::Pooling(pool)
}
