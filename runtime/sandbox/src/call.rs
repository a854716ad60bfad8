//! A compiled plugin, and one call of one of its hooks.

use std::sync::Arc;

use pullsmith_rules::plugin::{Answer, Cause, Hook, Host, Plugin, PluginLimits, Run, Subject};
use wasmtime::component::{Component, ComponentExportIndex, ComponentNamedList, Instance, InstancePre, Lift};
use wasmtime::{Store, Trap, UpdateDeadline};

use crate::Sandbox;
use crate::bindings::{pack, pull};
use crate::imports::{self, Guest};
use crate::load::{LoadError, World};
use crate::permits::Permits;

/// One plugin's share of the sandbox's instances, so that a slow one leaves some for the others.
const INSTANCES_PER_PLUGIN: u32 = 6;

/// The stack that the host's own frames need, beyond the plugin's.
const HOST_STACK: usize = 512 << 10;

pub struct WasmPlugin {
    sandbox: Arc<Sandbox>,
    permits: Permits,
    world: World,
    ready: InstancePre<Guest>,
    hooks: Vec<(Hook, ComponentExportIndex)>,
}

impl WasmPlugin {
    pub(crate) fn link(
        sandbox: &Arc<Sandbox>,
        world: World,
        component: &Component,
    ) -> Result<Self, LoadError> {
        let ready = sandbox.linker.instantiate_pre(component).map_err(LoadError::misfit)?;
        let interface = component.get_export_index(None, world.hooks_interface());
        let hooks = [Hook::Check, Hook::Card, Hook::Tier, Hook::Featured, Hook::Entry, Hook::Finish]
            .into_iter()
            .filter_map(|hook| Some((hook, component.get_export_index(interface.as_ref(), hook.name())?)));
        Ok(Self {
            sandbox: sandbox.clone(),
            permits: Permits::new(INSTANCES_PER_PLUGIN),
            world,
            ready,
            hooks: hooks.collect(),
        })
    }

    pub fn world(&self) -> World {
        self.world
    }

    fn enter(
        &self,
        store: &mut Store<Guest>,
        hook: Hook,
        export: &ComponentExportIndex,
    ) -> wasmtime::Result<Answer> {
        // Where memory cannot be copied on write, Wasmtime burns fuel for each byte of data that it copies
        // in. So setting up has fuel of its own, and a hook burns the same on every system.
        let fuel = self.sandbox.limits.fuel;
        store.set_fuel(fuel + PluginLimits::CEILING.memory_bytes as u64)?;
        let instance = self.ready.instantiate(&mut *store)?;
        store.set_fuel(fuel)?;
        let mut hook_export = HookExport { store, instance, export };
        let answer = match (hook, self.world) {
            (Hook::Check, _) => match hook_export.call::<(Result<(), String>,)>()?.0 {
                Ok(()) => None,
                Err(objection) => return Err(Cause::Refused(imports::printable(&objection)).into()),
            },
            (Hook::Card, _) => {
                hook_export.call::<(Option<pack::Cards>,)>()?.0.map(|cards| Answer::Cards(cards.into()))
            }
            (Hook::Tier | Hook::Entry, _) => hook_export.call::<(Option<u32>,)>()?.0.map(Answer::Index),
            (Hook::Featured, _) => hook_export.call::<(Option<bool>,)>()?.0.map(Answer::Featured),
            (Hook::Finish, World::Slot) => hook_export.call::<()>().map(|()| None)?,
            (Hook::Finish, World::Banner) => {
                hook_export.call::<(Option<pull::Recipe>,)>()?.0.map(|recipe| Answer::Recipe(recipe.into()))
            }
        };
        Ok(answer.unwrap_or(Answer::BuiltIn))
    }
}

struct HookExport<'a> {
    store: &'a mut Store<Guest>,
    instance: Instance,
    export: &'a ComponentExportIndex,
}

impl HookExport<'_> {
    fn call<Results: ComponentNamedList + Lift + 'static>(&mut self) -> wasmtime::Result<Results> {
        let hook = self.instance.get_typed_func::<(), Results>(&mut *self.store, self.export);
        hook.map_err(|error| Cause::Invalid(format!("exports the hook with the wrong type: {error:#}")))?
            .call(&mut *self.store, ())
    }
}

impl Plugin for WasmPlugin {
    fn call(&self, subject: &Subject, hook: Hook, host: &mut dyn Host) -> Run {
        let Some((_, export)) = self.hooks.iter().find(|(own, _)| *own == hook) else {
            return Run::free(Ok(Answer::BuiltIn));
        };
        let limits = self.sandbox.limits;
        let _permits = (self.permits.take(), self.sandbox.permits.take());
        let mut store = Store::new(self.ready.engine(), Guest::new(subject.clone(), hook, limits));
        store.limiter(|guest| guest);
        store.set_hostcall_fuel(limits.output_bytes);
        store.set_epoch_deadline(1);
        store
            .epoch_deadline_callback(|store| store.data().check_time().map(|()| UpdateDeadline::Continue(1)));
        // Wasmtime takes it on trust that the thread has this much stack left, and aborts if it has not.
        let stack = limits.stack_bytes + HOST_STACK;
        let answer = stacker::maybe_grow(stack, stack, || {
            imports::with_host(host, || self.enter(&mut store, hook, export))
        });
        let guest_fuel = limits.fuel.saturating_sub(store.get_fuel().unwrap_or(0));
        // This wipes the instance's memory, which is part of the call's time.
        let guest = store.into_data();
        let fuel = guest_fuel + guest.import_fuel + guest.memory_fuel;
        let answer = match answer {
            Ok(_) if fuel > limits.fuel => Err(Cause::Fuel(limits.fuel)),
            answer => answer.map_err(|error| cause_of(&error, limits)),
        };
        Run { answer, fuel, time: guest.elapsed(), log: guest.log }
    }
}

fn cause_of(error: &wasmtime::Error, limits: PluginLimits) -> Cause {
    if let Some(cause) = error.downcast_ref::<Cause>() {
        return cause.clone();
    }
    match error.downcast_ref::<Trap>() {
        Some(Trap::OutOfFuel) => Cause::Fuel(limits.fuel),
        Some(Trap::StackOverflow) => Cause::Stack(limits.stack_bytes),
        Some(Trap::MemoryOutOfBounds) => Cause::Trap(
            "it reached outside its memory, as when it overflows the stack that it was linked with".into(),
        ),
        Some(trap) => Cause::Trap(trap.to_string().trim_start_matches("wasm trap: ").to_owned()),
        // Wasmtime keeps this error's type private.
        None if format!("{error:#}").contains("fuel allocated for hostcalls") => {
            Cause::Output(limits.output_bytes)
        }
        None => Cause::Trap(format!("{error:#}")),
    }
}
