//! Each limit, from both sides.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, RwLock};
use std::time::Duration;

use pullsmith_fixture::eventually;
use pullsmith_rules::banner::Pity;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::plugin::{
    Answer, Binding, Cause, Hook, Host, Participant, Plugin, PluginLimits, Query, Reply, RuledBanner, Run,
    Runner, Stack, Subject,
};
use pullsmith_sandbox::{Sandbox, thread_time};
use serde_json::json;

use crate::{NOW, banner_rule, wat};

pub fn pull(rule: &Stack, times: u32, fuel: u64) -> Result<Vec<String>, Cause> {
    let Subject::Banner(banner) = rule.subject() else { unreachable!() };
    let (mut runner, mut player, mut pity) =
        (Runner::new(rule, NOW, fuel), Participant::default(), Pity::fresh(banner));
    for seed in 0..times {
        let pull = RuledBanner::new(banner).pull(
            &mut runner,
            &mut player,
            &mut pity,
            &mut SeededDice::new(seed.into()),
        );
        pull.map_err(|fault| fault.cause)?;
    }
    Ok(runner.take_log().into_iter().map(|(_, line)| line).collect())
}

fn run(limits: PluginLimits, declarations: &str, body: &str) -> Result<(), Cause> {
    pull(&banner_rule(wat(declarations, body).as_bytes(), json!({}), limits), 1, u64::MAX).map(drop)
}

/// Runs `body` with `N` at the most that passes, and at the least that does not.
#[track_caller]
fn check(limits: PluginLimits, declarations: &str, body: &str, [within, past]: [usize; 2], cause: Cause) {
    let with = |n: usize| run(limits, declarations, &body.replace('N', &n.to_string()));
    assert_eq!((with(within), with(past)), (Ok(()), Err(cause)));
}

fn repeat(step: &str) -> String {
    format!(
        "(loop {step} (br_if 0 (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const N))))"
    )
}

#[test]
fn fuel() {
    let limits = PluginLimits { fuel: 100_000, ..PluginLimits::default() };
    check(limits, "", &repeat(""), [13_000, 15_000], Cause::Fuel(100_000));
    assert_eq!(run(limits, "", "(loop (br 0))"), Err(Cause::Fuel(100_000)));
}

#[test]
fn the_hosts_work_burns_fuel_too() {
    let limits = PluginLimits { fuel: 100_000, ..PluginLimits::default() };
    check(limits, "", &repeat("(drop (call $tier))"), [450, 500], Cause::Fuel(100_000));
    check(limits, "", &repeat("(drop (memory.grow (i32.const 0)))"), [850, 1_000], Cause::Fuel(100_000));
}

#[test]
fn fuel_of_a_request() {
    let rule = banner_rule(
        wat("", &repeat("").replace('N', "100000")).as_bytes(),
        json!({}),
        PluginLimits::default(),
    );
    assert_eq!(pull(&rule, 10, 8_000_000), Ok(Vec::new()));
    assert_eq!(pull(&rule, 11, 8_000_000), Err(Cause::RequestFuel(8_000_000)));
}

#[test]
fn memory() {
    let grow = "(drop (memory.grow (i32.const N)))";
    check(PluginLimits::default(), "", grow, [255, 256], Cause::Memory(16 << 20));
    check(
        PluginLimits { memory_bytes: 3 << 16, ..PluginLimits::default() },
        "",
        grow,
        [2, 3],
        Cause::Memory(3 << 16),
    );
}

#[test]
fn stack() {
    let descend = "(func $descend (param i32) (if (local.get 0) (then (call $descend (i32.sub (local.get 0) (i32.const 1))))))";
    let (body, small) =
        ("(call $descend (i32.const N))", PluginLimits { stack_bytes: 32 << 10, ..PluginLimits::default() });
    check(small, descend, body, [200, 2_100], Cause::Stack(32 << 10));
    check(PluginLimits::default(), descend, body, [2_100, 20_000], Cause::Stack(256 << 10));
    check(PluginLimits::CEILING, descend, body, [2_100, 1 << 30], Cause::Stack(1 << 20));
}

#[test]
fn output() {
    let limits = PluginLimits { output_bytes: 800, ..PluginLimits::default() };
    let weights = r#"(data (i32.const 0) "\01")"#;
    check(
        limits,
        weights,
        "(drop (call $choose (i32.const 0) (i32.const N)))",
        [100, 101],
        Cause::Output(800),
    );
}

#[test]
fn state() {
    let body = "(memory.fill (i32.const 0) (i32.const 97) (i32.const N)) (call $set_state (i32.const 0) (i32.const N))";
    check(PluginLimits::default(), "", body, [1024, 1025], Cause::State { bytes: 1025, limit: 1024 });
}

#[test]
fn log() {
    check(
        PluginLimits::default(),
        "",
        &repeat("(call $log (i32.const 0) (i32.const 256))"),
        [4, 5],
        Cause::Log(1024),
    );
}

#[test]
fn a_log_line_cannot_pass_for_two() {
    let plugin = wat(r#"(data (i32.const 0) "a\nb\1b")"#, "(call $log (i32.const 0) (i32.const 4))");
    assert_eq!(
        pull(&banner_rule(plugin.as_bytes(), json!({}), PluginLimits::default()), 1, u64::MAX),
        Ok(vec!["a b ".into()])
    );
}

#[test]
fn no_call_sees_what_an_earlier_one_left_behind() {
    let body = "(if (i32.or (global.get $used) (i32.load (i32.const 8))) (then unreachable))
                (global.set $used (i32.const 1)) (i32.store (i32.const 8) (i32.const 1))";
    let plugin = wat("(global $used (mut i32) (i32.const 0))", body);
    assert_eq!(
        pull(&banner_rule(plugin.as_bytes(), json!({}), PluginLimits::default()), 50, u64::MAX),
        Ok(Vec::new())
    );
}

#[test]
fn more_callers_than_instances_wait_their_turn() {
    let rule = banner_rule(
        wat("", &repeat("").replace('N', "1000000")).as_bytes(),
        json!({}),
        PluginLimits::default(),
    );
    std::thread::scope(|scope| {
        for _ in 0..48 {
            scope.spawn(|| assert_eq!(pull(&rule, 10, u64::MAX), Ok(Vec::new())));
        }
    });
}

#[test]
fn a_trap_or_a_wild_pointer_is_a_fault() {
    for body in
        ["unreachable", "(drop (i32.load (i32.const 65536)))", "(call $log (i32.const 65535) (i32.const 2))"]
    {
        assert!(matches!(run(PluginLimits::default(), "", body), Err(Cause::Trap(_))), "{body}");
    }
}

#[test]
fn the_deepest_stack_is_a_fault_even_on_a_small_thread() {
    let descend = "(func $descend (param i32) (if (local.get 0) (then (call $descend (i32.sub (local.get 0) (i32.const 1))))))";
    let both_sides = || {
        let body = "(call $descend (i32.const N))";
        check(PluginLimits::CEILING, descend, body, [10_000, 1 << 30], Cause::Stack(1 << 20));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(both_sides).unwrap().join().unwrap();
}

/// A host that works for this long on each question, which burns no more fuel for that.
struct Busy(Duration);

impl Host for Busy {
    fn ask(&mut self, _: &Query) -> Result<Reply, Cause> {
        let began = thread_time();
        while thread_time() - began < self.0 {}
        Ok(Reply::Number(0))
    }
}

fn binding(rule: &Stack) -> Arc<Binding> {
    Arc::new(Binding {
        subject: rule.subject().clone(),
        rule: Default::default(),
        surroundings: Arc::default(),
    })
}

fn call(sandbox: &Arc<Sandbox>, plugin: &str, host: &mut Busy) -> Run {
    let rule = banner_rule(wat("", "").as_bytes(), json!({}), PluginLimits::default());
    sandbox.compile(plugin.as_bytes()).unwrap().call(&binding(&rule), Hook::Tier, host)
}

#[test]
fn time_of_a_call() {
    let sandbox = Sandbox::new(PluginLimits::default()).unwrap();
    let asking = |body: String| call(&sandbox, &wat("", &body), &mut Busy(Duration::from_millis(2)));
    let (ask, too_long) = ("(drop (call $tier))", Err(Cause::Time(Duration::from_millis(200))));
    let within = asking(repeat(ask).replace('N', "20"));
    assert!(within.answer == Ok(Answer::BuiltIn) && within.time > Duration::from_millis(30), "{within:?}");
    assert_eq!(asking(repeat(ask).replace('N', "2000")).answer, too_long);
    // With no loop, only the imports can look at the time.
    assert_eq!(asking(ask.repeat(300)).answer, too_long);
}

#[test]
fn time_of_a_request_counts_page_faults() {
    // Each call touches every page of 16 MiB, or one page as often. The fuel is the same.
    let touch = |stride: u32| {
        let write =
            format!("(i32.store8 offset=8 (i32.mul (local.get $n) (i32.const {stride})) (i32.const 1))");
        let body = format!("(drop (memory.grow (i32.const 255))) {}", repeat(&write).replace('N', "4096"));
        pull(&banner_rule(wat("", &body).as_bytes(), json!({}), PluginLimits::default()), 1_100, 400_000_000)
    };
    assert_eq!((touch(0), touch(4_096)), (Ok(Vec::new()), Err(Cause::RequestTime(400_000_000))));
}

#[test]
fn fuel_is_the_same_without_copy_on_write() {
    let limits = PluginLimits { fuel: 20_000, ..PluginLimits::default() };
    let data = format!(r#"(data (i32.const 0) "{}")"#, "x".repeat(50_000));
    for declarations in [data.clone(), data + "(func $start) (start $start)"] {
        let [with, without] = [Sandbox::new, Sandbox::without_copy_on_write].map(|sandbox| {
            let run = call(&sandbox(limits).unwrap(), &wat(&declarations, ""), &mut Busy(Duration::ZERO));
            (run.answer, run.fuel)
        });
        assert_eq!((&with, &with.0), (&without, &Ok(Answer::BuiltIn)));
    }
}

#[test]
fn a_start_function_cannot_run_for_ever() {
    let endless = "(func $start (loop (br 0))) (start $start)";
    assert_eq!(run(PluginLimits::default(), endless, ""), Err(Cause::Fuel(10_000_000)));
}

/// A host that counts its callers, and answers none until a lock is free.
struct Held<'a>(&'a AtomicU32, &'a RwLock<()>);

impl Host for Held<'_> {
    fn ask(&mut self, _: &Query) -> Result<Reply, Cause> {
        self.0.fetch_add(1, Ordering::Relaxed);
        self.1.read().map(|_| Reply::Number(0)).map_err(|error| Cause::Invalid(error.to_string()))
    }
}

#[test]
fn one_plugin_cannot_take_every_instance() {
    let (file, sandbox) = (wat("", ""), Sandbox::new(PluginLimits::default()).unwrap());
    let rule = banner_rule(file.as_bytes(), json!({}), PluginLimits::default());
    let [slow, other] = [(); 2].map(|()| sandbox.compile(file.as_bytes()).unwrap());
    let (callers, gate) = (AtomicU32::new(0), RwLock::new(()));
    std::thread::scope(|scope| {
        let _closed = gate.write().unwrap();
        for _ in 0..32 {
            scope.spawn(|| slow.call(&binding(&rule), Hook::Tier, &mut Held(&callers, &gate)));
        }
        eventually("its share to be taken", || (callers.load(Ordering::Relaxed) >= 6).then_some(()));
        let run = other.call(&binding(&rule), Hook::Tier, &mut Busy(Duration::from_millis(20)));
        assert_eq!((run.answer, callers.load(Ordering::Relaxed)), (Ok(Answer::BuiltIn), 6));
    });
}
