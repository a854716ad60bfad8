//! Compiles in a child process, where time and memory can be bounded and the work abandoned. The child is
//! this same program. It reads the plugin's file from its input, and writes one tagged reply.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{env, thread};

use cpu_time::ProcessTime;
use pullsmith_rules::plugin::PluginLimits;
use wasmtime::Engine;
use wasmtime::component::Component;

use crate::load::{Failure, LoadError};
use crate::prepare::{COMPILER_STACK, prepare};

/// The child's first argument. Its limits follow: milliseconds, then bytes.
const FLAG: &str = "--compile-pullsmith-plugin";

/// The tags that a reply begins with. Machine code follows the first. A hint, a NUL and a message follow the
/// others.
const COMPILED: u8 = b'C';
const INVALID: u8 = b'I';
const PAST_LIMIT: u8 = b'L';

/// Cranelift is this much slower in a debug build, so the limit on time stretches with it.
const SLOWDOWN: u32 = if cfg!(debug_assertions) { 20 } else { 1 };
/// Each thread takes memory of its own, and the server needs cores too.
const MOST_THREADS: usize = 4;
/// How often the child looks at what it has used.
const USAGE_TICK: Duration = Duration::from_millis(5);
/// How often the parent asks whether the plugin is still wanted.
const WANTED_TICK: Duration = Duration::from_millis(200);

static PROGRAM: OnceLock<PathBuf> = OnceLock::new();

/// Has plugins compiled by child processes that run this program again. Call it first in `main`: in such
/// a child it does the work, and never returns.
pub fn compile_in_child_processes() {
    let mut args = env::args_os().skip(1);
    if args.next().is_some_and(|first| first == FLAG) {
        let numbers: Vec<u64> = args.filter_map(|arg| arg.to_str()?.parse().ok()).collect();
        let [milliseconds, bytes] = numbers[..] else { process::exit(2) };
        process::exit(i32::from(act_as_child(milliseconds, bytes as usize).is_err()));
    }
    // On Linux this names the running program even after an upgrade has replaced its file.
    let running = Some(PathBuf::from("/proc/self/exe")).filter(|path| path.exists());
    if let Some(program) = running.or_else(|| env::current_exe().ok()) {
        PROGRAM.get_or_init(|| program);
    }
}

pub(crate) fn program() -> Option<&'static Path> {
    PROGRAM.get().map(PathBuf::as_path)
}

pub(crate) fn compile(
    program: &Path,
    engine: &Engine,
    file: &[u8],
    limits: &PluginLimits,
    is_wanted: &mut dyn FnMut() -> bool,
) -> Result<Component, LoadError> {
    let reply = ask_child(program, file, limits, is_wanted).map_err(LoadError::no_compiler)?;
    let reply = reply.ok_or_else(LoadError::abandoned)?;
    let refusal = |failure: Failure, text: &[u8]| {
        let text = String::from_utf8_lossy(text);
        let (hint, message) = text.split_once('\0').unwrap_or_default();
        LoadError { failure, ..LoadError::new(message, hint) }
    };
    let code = match &reply[..] {
        [COMPILED, code @ ..] => code,
        [INVALID, text @ ..] => return Err(refusal(Failure::Invalid, text)),
        [PAST_LIMIT, text @ ..] => return Err(refusal(Failure::PastLimit, text)),
        _ => return Err(LoadError::no_compiler("its reply cannot be understood")),
    };
    // SAFETY: Wasmtime must be given only bytes that it made itself. These are the whole output of
    // `precompile_component` in a copy of this program that ended well, and came through a private pipe.
    #[expect(unsafe_code)]
    let component = unsafe { Component::deserialize(engine, code) };
    component.map_err(LoadError::misfit)
}

/// Returns the child's reply, or `None` if the plugin stopped being wanted.
fn ask_child(
    program: &Path,
    file: &[u8],
    limits: &PluginLimits,
    is_wanted: &mut dyn FnMut() -> bool,
) -> io::Result<Option<Vec<u8>>> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let mut child = Command::new(program)
        .args([FLAG, &limits.compile_milliseconds.to_string(), &limits.compile_bytes.to_string()])
        .env("RAYON_NUM_THREADS", threads.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let (mut input, mut output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let (sender, replies) = channel();
    let reply = thread::scope(|threads| {
        let converse = move || {
            // A child that reaches a limit replies without reading the rest.
            input.write_all(file).ok();
            drop(input);
            let mut reply = Vec::new();
            sender.send(output.read_to_end(&mut reply).map(|_| reply)).ok();
        };
        let reply = thread::Builder::new().spawn_scoped(threads, converse).and_then(|_| {
            loop {
                match replies.recv_timeout(WANTED_TICK) {
                    Err(RecvTimeoutError::Timeout) if is_wanted() => {}
                    received => break received.ok().transpose(),
                }
            }
        });
        if !matches!(reply, Ok(Some(_))) {
            child.kill().ok();
        }
        reply
    });
    let status = child.wait()?;
    match reply? {
        Some(_) if !status.success() => Err(io::Error::other(format!("it ended with {status}"))),
        reply => Ok(reply),
    }
}

/// Compiles on another thread while this one watches the limits. The caller's exit ends that thread.
fn act_as_child(milliseconds: u64, most_bytes: usize) -> io::Result<()> {
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    let (sender, results) = channel();
    let work = move || sender.send(precompile(&file, most_bytes)).ok();
    thread::Builder::new().stack_size(COMPILER_STACK).spawn(work)?;
    let result = loop {
        match results.recv_timeout(USAGE_TICK) {
            Ok(result) => break result,
            Err(RecvTimeoutError::Disconnected) => return Err(io::Error::other("the compiler panicked")),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if ProcessTime::try_now()?.as_duration() > Duration::from_millis(milliseconds) * SLOWDOWN {
            break Err(LoadError::too_slow(milliseconds));
        }
        if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > most_bytes) {
            break Err(LoadError::too_large(most_bytes));
        }
    };
    let (tag, body) = match result {
        Ok(code) => (COMPILED, code),
        Err(LoadError { message, hint, failure }) => {
            let tag = if failure == Failure::PastLimit { PAST_LIMIT } else { INVALID };
            (tag, format!("{hint}\0{message}").into_bytes())
        }
    };
    let mut output = io::stdout().lock();
    output.write_all(&[tag])?;
    output.write_all(&body)?;
    output.flush()
}

fn precompile(file: &[u8], most_bytes: usize) -> Result<Vec<u8>, LoadError> {
    let binary = prepare(file, most_bytes)?;
    // No limit changes the machine code, so the defaults serve for every sandbox.
    let engine = Engine::new(&crate::config(PluginLimits::default())).map_err(LoadError::no_sandbox)?;
    engine.precompile_component(&binary).map_err(LoadError::misfit)
}
