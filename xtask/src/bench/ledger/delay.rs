//! A TCP relay on loopback that delays what it carries, as a network would, without limiting its rate.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

/// Listens for as long as this process runs, and gives its address. Each direction is delayed by `one_way`.
pub fn relay(server: SocketAddr, one_way: Duration) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = listener.local_addr()?;
    let connect = move |near: TcpStream| {
        let far = TcpStream::connect(server)?;
        carry(near.try_clone()?, far.try_clone()?, one_way)?;
        carry(far, near, one_way)
    };
    thread::spawn(move || listener.incoming().try_for_each(|near| connect(near?)));
    Ok(address)
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, under_way) = channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer)
            && sender.send((Instant::now() + delay, buffer[..length].to_vec())).is_ok()
        {}
    });
    thread::spawn(move || {
        for (due, bytes) in under_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
