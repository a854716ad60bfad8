//! A client's socket, which records its progress and fails a write that makes none.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::table::Activity;

pub struct Socket {
    stream: TcpStream,
    activity: Arc<Activity>,
    write_time: Duration,
    /// This is set while a write waits for the client to read.
    deadline: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, activity: Arc<Activity>, write_time: Duration) -> Self {
        Self { stream, activity, write_time, deadline: None }
    }
}

impl Drop for Socket {
    /// The system would otherwise keep what a stalled client has not read for minutes more.
    fn drop(&mut self) {
        if self.deadline.is_some() {
            self.stream.set_zero_linger().ok();
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = ready!(Pin::new(&mut self.stream).poll_read(context, buffer));
        self.activity.touch();
        Poll::Ready(read)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.stream).poll_write_vectored(context, slices) {
            self.deadline = None;
            self.activity.touch();
            return Poll::Ready(written);
        }
        let write_time = self.write_time;
        ready!(self.deadline.get_or_insert_with(|| Box::pin(sleep(write_time))).as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use tokio::net::TcpListener;

    use super::super::table::ConnectionTable;
    use super::*;

    #[tokio::test]
    async fn a_write_to_a_client_that_never_reads_times_out() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (stream, peer) = listener.accept().await.unwrap();
        let slot = ConnectionTable::new(1).admit(peer.ip(), 1);
        let (mut socket, mut sent) =
            (Socket::new(stream, slot.activity.clone(), Duration::from_millis(20)), 0);
        let failure = loop {
            match poll_fn(|context| Pin::new(&mut socket).poll_write(context, &[0; 1 << 16])).await {
                Ok(count) => sent += count,
                Err(error) => break error.kind(),
            }
        };
        assert!(sent > 0 && failure == io::ErrorKind::TimedOut, "{failure} after {sent} bytes");
    }
}
