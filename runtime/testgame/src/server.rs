//! RCON as the game serves it, on a port that the system picks, with faults on demand.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::version::Version;
use crate::world::World;

pub const PASSWORD: &str = "open-sesame";

/// The game reads each request with one read of at most so many bytes.
const READ_BYTES: usize = 1460;
const FRAGMENT: usize = 4096;
const TICK: Duration = Duration::from_millis(50);

/// What happens to one command.
#[derive(Debug, Clone, Copy)]
pub enum Fault {
    None,
    /// The connection drops before it runs.
    LoseCommand,
    /// The connection drops after it runs.
    LoseReply,
    /// It runs, and the reply never comes.
    Stall,
    /// It runs, and another client empties the reply buffer.
    BlankReply,
    /// The connection drops, and it runs only after so many more commands.
    Delay(u32),
    /// It runs, and this happens before the reply. A restart or a crash loses the reply.
    Then(fn(&mut World)),
}

type Interceptor = Box<dyn FnMut(&str, &mut World) -> Fault + Send>;

#[derive(Default)]
struct Faults {
    interceptor: Option<Interceptor>,
    /// Each delayed command has the run of the game that received it, and how many commands it still waits for.
    delayed: Vec<(String, u64, u32)>,
}

struct Shared {
    world: Mutex<World>,
    faults: Mutex<Faults>,
    ticked: Condvar,
    has_clock: AtomicBool,
    is_stopped: AtomicBool,
}

/// A running stand-in. Unless its clock is started, time passes only through [`World::tick`].
pub struct TestGame {
    shared: Arc<Shared>,
    address: SocketAddr,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl TestGame {
    pub fn start(version: Version, data_pack: &BTreeMap<String, Vec<u8>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let address = listener.local_addr().expect("a listener has an address");
        let mut world = World::new(version);
        world.install(data_pack);
        world.save();
        let (faults, ticked, has_clock, is_stopped) = Default::default();
        let shared = Arc::new(Shared { world: Mutex::new(world), faults, ticked, has_clock, is_stopped });
        let serving = shared.clone();
        thread::spawn(move || {
            for stream in
                listener.incoming().flatten().take_while(|_| !serving.is_stopped.load(Ordering::SeqCst))
            {
                let shared = serving.clone();
                thread::spawn(move || shared.serve(stream));
            }
        });
        Self { shared, address }
    }

    pub fn address(&self) -> String {
        self.address.to_string()
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        locked(&self.shared.world)
    }

    /// `interceptor` sees each command before it runs, and chooses its fate.
    pub fn intercept(&self, interceptor: impl FnMut(&str, &mut World) -> Fault + Send + 'static) {
        locked(&self.shared.faults).interceptor = Some(Box::new(interceptor));
    }

    /// Gives the next command that begins with `prefix` this fault.
    pub fn fail_next(&self, prefix: &'static str, fault: Fault) {
        let mut fault = Some(fault);
        self.intercept(move |command, _| {
            fault.take_if(|_| command.starts_with(prefix)).unwrap_or(Fault::None)
        });
    }

    /// Ticks twenty times a second. Each command then waits for a tick, which is the worst that a game does.
    pub fn start_clock(&self) {
        let (shared, began) = (self.shared.clone(), Instant::now());
        shared.has_clock.store(true, Ordering::SeqCst);
        thread::spawn(move || {
            for tick in (1..).take_while(|_| !shared.is_stopped.load(Ordering::SeqCst)) {
                thread::sleep((TICK * tick).saturating_sub(began.elapsed()));
                locked(&shared.world).tick(1);
                shared.ticked.notify_all();
            }
        });
    }
}

impl Drop for TestGame {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Ordering::SeqCst);
        // The listener looks at that only when somebody connects.
        TcpStream::connect(self.address).ok();
        let complaints = std::mem::take(&mut self.world().complaints);
        assert!(complaints.is_empty() || thread::panicking(), "the game has complaints: {complaints:#?}");
    }
}

fn send(stream: &mut TcpStream, id: i32, kind: i32, body: &[u8]) -> io::Result<()> {
    let head = [body.len() as i32 + 10, id, kind].map(i32::to_le_bytes);
    stream.write_all(&[head.as_flattened(), body, &[0, 0]].concat())
}

fn fragments(reply: &str, is_neoforge: bool) -> Vec<Vec<u8>> {
    let units: Vec<u16> = reply.encode_utf16().collect();
    match (reply, is_neoforge) {
        ("", _) => vec![Vec::new()],
        (_, true) => reply.as_bytes().chunks(FRAGMENT).map(<[u8]>::to_vec).collect(),
        (_, false) => {
            units.chunks(FRAGMENT).map(|part| String::from_utf16_lossy(part).into_bytes()).collect()
        }
    }
}

impl Shared {
    fn serve(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_nodelay(true)?;
        let (run, mut is_logged_in, mut buffer) = (locked(&self.world).runs, false, [0; READ_BYTES]);
        loop {
            let read = stream.read(&mut buffer)?;
            let [length, id, kind] = [0, 1, 2].map(|word| i32::from_le_bytes(buffer.as_chunks().0[word]));
            if read < 14 || length != read as i32 - 4 || locked(&self.world).runs != run {
                return Ok(());
            }
            let body =
                String::from_utf8_lossy(buffer[12..read].split(|&byte| byte == 0).next().unwrap_or_default());
            match kind {
                3 => {
                    is_logged_in = body == PASSWORD;
                    send(&mut stream, if is_logged_in { id } else { -1 }, 2, b"")?;
                }
                2 if !is_logged_in => send(&mut stream, -1, 2, b"")?,
                2 => match self.run(&body, run) {
                    Some(fragments) => {
                        fragments.iter().try_for_each(|fragment| send(&mut stream, id, 0, fragment))?
                    }
                    None => return Ok(()),
                },
                _ => send(&mut stream, id, 0, format!("Unknown request {kind:x}").as_bytes())?,
            }
        }
    }

    /// Runs a command, and returns the reply's fragments, or `None` to drop the connection.
    fn run(&self, command: &str, run: u64) -> Option<Vec<Vec<u8>>> {
        let mut world = locked(&self.world);
        if self.has_clock.load(Ordering::SeqCst) {
            world = self.ticked.wait_timeout(world, 20 * TICK).unwrap_or_else(PoisonError::into_inner).0;
        }
        let mut faults = locked(&self.faults);
        for (late, _, _) in
            faults.delayed.extract_if(.., |(_, _, to_go)| *to_go == 0).filter(|late| late.1 == run)
        {
            world.command(&late);
        }
        faults.delayed.iter_mut().for_each(|(_, _, to_go)| *to_go -= 1);
        world.received.push(command.to_owned());
        let fault =
            faults.interceptor.as_mut().map_or(Fault::None, |intercept| intercept(command, &mut world));
        let reply = match fault {
            _ if world.runs != run => return None,
            Fault::LoseCommand => return None,
            Fault::Delay(commands) => {
                faults.delayed.push((command.to_owned(), run, commands));
                return None;
            }
            _ => world.command(command),
        };
        match fault {
            Fault::LoseReply => return None,
            Fault::Stall => return Some(Vec::new()),
            Fault::BlankReply => return Some(fragments("", false)),
            Fault::Then(event) => event(&mut world),
            _ => {}
        }
        (world.runs == run).then(|| fragments(&reply, world.is_neoforge))
    }
}
