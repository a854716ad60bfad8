//! A compiled plugin, and one call of one of its hooks.

use std::sync::Arc;

use pullsmith_rules::plugin::{
    Answer, Binding, Cause, Description, Hook, Host, Plugin, PluginLimits, Query, Reply, Run, Subject,
};
use wasmtime::component::{Component, ComponentExportIndex, ComponentNamedList, Instance, InstancePre, Lift};
use wasmtime::{Store, Trap, UpdateDeadline};

use crate::Sandbox;
use crate::bindings::{host, listed, pack, pull};
use crate::imports::{self, Guest};
use crate::interface::{VERSIONS, World};
use crate::load::LoadError;
use crate::permits::Permits;

/// One plugin's share of the sandbox's instances, so that a slow one leaves some for the others.
const INSTANCES_PER_PLUGIN: u32 = 6;

/// The stack that the host's own frames need, beyond the plugin's.
const HOST_STACK: usize = 512 << 10;

pub struct WasmPlugin {
    sandbox: Arc<Sandbox>,
    permits: Permits,
    ready: InstancePre<Guest>,
    /// The kinds of rule that it is. There is at least one.
    kinds: Vec<Kind>,
}

struct Kind {
    world: World,
    description: Description,
    hooks: Vec<(Hook, ComponentExportIndex)>,
}

/// The host of `describe`, which may ask nothing.
struct NoHost;

impl Host for NoHost {
    fn ask(&mut self, _: &Query) -> Result<Reply, Cause> {
        Err(Cause::Invalid("asked about a roll, a player or the time".to_owned()))
    }
}

impl WasmPlugin {
    pub(crate) fn link(sandbox: &Arc<Sandbox>, component: &Component) -> Result<Self, LoadError> {
        let ready = sandbox.linker.instantiate_pre(component).map_err(LoadError::misfit)?;
        let permits = Permits::new(INSTANCES_PER_PLUGIN);
        let mut plugin = Self { sandbox: sandbox.clone(), permits, ready, kinds: Vec::new() };
        for (world, version) in
            World::ALL.into_iter().flat_map(|world| VERSIONS.map(|version| (world, version)))
        {
            let Some(interface) = component.get_export_index(None, world.hooks_interface(version)) else {
                continue;
            };
            let export = |name: &str| component.get_export_index(Some(&interface), name);
            let description =
                export("describe").map(|export| plugin.describe(&export)).transpose()?.unwrap_or_default();
            let hooks = Hook::ALL.into_iter().filter_map(|hook| Some((hook, export(hook.name())?))).collect();
            plugin.kinds.push(Kind { world, description, hooks });
        }
        if plugin.kinds.is_empty() {
            Err(LoadError::misfit("it exports no interface of hooks"))
        } else {
            Ok(plugin)
        }
    }

    /// The limits are fixed, so that a file which loads on one server loads on every other.
    fn describe(&self, export: &ComponentExportIndex) -> Result<Description, LoadError> {
        let guest = Guest::new(None, Hook::Check, PluginLimits::default());
        let (described, _) =
            self.enter(guest, export, &mut NoHost, |hook| hook.answer::<host::Description>());
        let failed = |cause| {
            LoadError::new(format!("its `describe` hook failed: {cause}"), "have it only return constants")
        };
        described.map(Into::into).map_err(failed)
    }

    /// Returns each kind of rule that it is, with what it says of itself as that.
    pub fn descriptions(&self) -> impl Iterator<Item = (World, &Description)> {
        self.kinds.iter().map(|kind| (kind.world, &kind.description))
    }

    fn kind(&self, subject: &Subject) -> &Kind {
        self.kinds.iter().find(|kind| kind.world == World::of(subject)).unwrap_or(&self.kinds[0])
    }

    /// Has `call` use an export of a fresh instance. The run that it returns has no answer of its own.
    fn enter<T>(
        &self,
        guest: Guest,
        export: &ComponentExportIndex,
        host: &mut dyn Host,
        call: impl FnOnce(HookExport) -> wasmtime::Result<T>,
    ) -> (Result<T, Cause>, Run) {
        let limits = guest.limits;
        let _permits = (self.permits.take(), self.sandbox.permits.take());
        let mut store = Store::new(self.ready.engine(), guest);
        store.limiter(|guest| guest);
        store.set_hostcall_fuel(limits.output_bytes);
        store.set_epoch_deadline(1);
        store
            .epoch_deadline_callback(|store| store.data().check_time().map(|()| UpdateDeadline::Continue(1)));
        let run = || {
            // Where memory cannot be copied on write, Wasmtime burns fuel for each byte of data that it copies
            // in. So setting up has fuel of its own, and a hook burns the same on every system.
            store.set_fuel(limits.fuel + PluginLimits::CEILING.memory_bytes as u64)?;
            let instance = self.ready.instantiate(&mut store)?;
            store.set_fuel(limits.fuel)?;
            call(HookExport { store: &mut store, instance, export })
        };
        // Wasmtime takes it on trust that the thread has this much stack left, and aborts if it has not.
        let stack = self.sandbox.limits.stack_bytes + HOST_STACK;
        let answer = stacker::maybe_grow(stack, stack, || imports::with_host(host, run));
        let guest_fuel = limits.fuel.saturating_sub(store.get_fuel().unwrap_or(0));
        // This wipes the instance's memory, which is part of the call's time.
        let guest = store.into_data();
        let fuel = guest_fuel + guest.import_fuel + guest.memory_fuel;
        let answer = match answer {
            Ok(_) if fuel > limits.fuel => Err(Cause::Fuel(limits.fuel)),
            answer => answer.map_err(|error| cause_of(&error, limits)),
        };
        (answer, Run { answer: Ok(Answer::BuiltIn), fuel, time: guest.elapsed(), log: guest.log })
    }
}

struct HookExport<'a> {
    store: &'a mut Store<Guest>,
    instance: Instance,
    export: &'a ComponentExportIndex,
}

impl HookExport<'_> {
    fn call<Results: ComponentNamedList + Lift + 'static>(self) -> wasmtime::Result<Results> {
        let hook = self.instance.get_typed_func::<(), Results>(&mut *self.store, self.export);
        hook.map_err(|error| Cause::Invalid(format!("exports the hook with the wrong type: {error:#}")))?
            .call(self.store, ())
    }

    fn answer<T: Lift + 'static>(self) -> wasmtime::Result<T> {
        self.call::<(T,)>().map(|(answer,)| answer)
    }

    /// Returns `None` if the hook proposes nothing.
    fn proposal(self, hook: Hook, world: World) -> wasmtime::Result<Option<Answer>> {
        Ok(match (hook, world) {
            (Hook::Check, _) => match self.answer::<Result<(), String>>()? {
                Ok(()) => None,
                Err(objection) => return Err(Cause::Refused(imports::printable(&objection)).into()),
            },
            (Hook::Sizes, _) => self.answer::<Option<Vec<u32>>>()?.map(|sizes| Answer::Sizes(sizes.into())),
            (Hook::Refusal, _) => listed(self.answer::<Option<host::Text>>()?).map(Answer::Texts),
            (Hook::Price, _) => {
                self.answer::<Option<host::Price>>()?.map(|it| Answer::Price(Arc::new(it.into())))
            }
            (Hook::Status, _) => listed(self.answer::<Vec<host::Text>>()?).map(Answer::Texts),
            (Hook::Choice, _) => {
                self.answer::<Option<host::Choice>>()?.map(|it| Answer::Choice(Arc::new(it.into())))
            }
            (Hook::Weigh, World::Slot) => listed(self.answer::<Vec<pack::Reweight>>()?).map(Answer::Weights),
            (Hook::Weigh, World::Banner) => {
                listed(self.answer::<Vec<pull::Reweight>>()?).map(Answer::Weights)
            }
            (Hook::Card, _) => self.answer::<Option<pack::Cards>>()?.map(|cards| Answer::Cards(cards.into())),
            (Hook::Tier | Hook::Entry, _) => self.answer::<Option<u32>>()?.map(Answer::Index),
            (Hook::Featured, _) => self.answer::<Option<bool>>()?.map(Answer::Featured),
            (Hook::Finish, World::Banner) => {
                self.answer::<Option<pull::Recipe>>()?.map(|it| Answer::Recipe(it.into()))
            }
            (Hook::Finish | Hook::Chosen | Hook::Won | Hook::Paid, _) => self.call::<()>().map(|()| None)?,
        })
    }
}

impl Plugin for WasmPlugin {
    fn description(&self, subject: &Subject) -> &Description {
        &self.kind(subject).description
    }

    fn call(&self, binding: &Arc<Binding>, hook: Hook, host: &mut dyn Host) -> Run {
        let Kind { world, hooks, .. } = self.kind(&binding.subject);
        let Some((_, export)) = hooks.iter().find(|(own, _)| *own == hook) else {
            return Run::free(Ok(Answer::BuiltIn));
        };
        let guest = Guest::new(Some(binding.clone()), hook, self.sandbox.limits);
        let (proposal, run) = self.enter(guest, export, host, |export| export.proposal(hook, *world));
        Run { answer: proposal.map(|proposal| proposal.unwrap_or(Answer::BuiltIn)), ..run }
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
