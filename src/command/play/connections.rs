//! Accepting connections, so that none that stalls can keep another waiting.
//!
//! Each has a thread of its own and carries one request, which must arrive within a few seconds.
//! When too many are open, the one that has been slowest to send its request makes room.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::http::{MAX_BYTES, Request, Response};

/// Fewer than the 256 files that some systems let a process open.
const MAX_CONNECTIONS: usize = 128;
/// For the whole of a request, so that it does not help to send a byte now and then.
const RECEIVING: Duration = Duration::from_secs(5);
const SENDING: Duration = Duration::from_secs(15);
/// How long a connection is safe from being closed to make room, so that a burst loses nothing.
const GRACE: Duration = Duration::from_millis(500);
const PAUSE: Duration = Duration::from_millis(10);
/// As much as the main thread has, since answers are worked out on these.
const STACK_BYTES: usize = 8 << 20;

struct Connection {
    stream: TcpStream,
    opened: Instant,
    /// Whether its request is in, and is being answered.
    is_busy: AtomicBool,
}

/// Answers each request that comes to `listener`, for ever. What goes wrong with a connection
/// concerns only its client, and is not reported.
pub fn serve(listener: &TcpListener, answer: impl Fn(&Request) -> Response + Sync) -> ! {
    thread::scope(|scope| {
        let mut open: Vec<Arc<Connection>> = Vec::new();
        loop {
            let Ok((stream, _)) = listener.accept() else {
                // It may have run out of files, and then needs those of the finished connections.
                make_room(&mut open);
                thread::sleep(PAUSE);
                continue;
            };
            make_room(&mut open);
            let connection =
                Arc::new(Connection { stream, opened: Instant::now(), is_busy: false.into() });
            open.push(connection.clone());
            let answer = &answer;
            let _ = thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || _ = Closing(connection).0.converse(answer));
        }
    })
}

/// Waits until fewer than the most connections are `open`. The oldest are first.
fn make_room(open: &mut Vec<Arc<Connection>>) {
    loop {
        open.retain(|connection| Arc::strong_count(connection) > 1);
        if open.len() < MAX_CONNECTIONS {
            return;
        }
        let is_stalled = |it: &Arc<Connection>| {
            !it.is_busy.load(Ordering::Relaxed) && it.opened.elapsed() > GRACE
        };
        match open.iter().position(is_stalled) {
            Some(index) => drop(Closing(open.remove(index))),
            None => thread::sleep(PAUSE),
        }
    }
}

/// Ends a connection when it is dropped, though others still hold it.
struct Closing(Arc<Connection>);

impl Drop for Closing {
    fn drop(&mut self) {
        let _ = self.0.stream.shutdown(Shutdown::Both);
    }
}

impl Connection {
    fn converse(&self, answer: impl Fn(&Request) -> Response) -> io::Result<()> {
        self.stream.set_nodelay(true)?;
        let mut from = BufReader::new(self.within(RECEIVING));
        let request = Request::read(&mut from, &mut self.within(RECEIVING))?;
        self.is_busy.store(true, Ordering::Relaxed);
        let response = request.map_or_else(|refusal| refusal, |request| answer(&request));
        response.write(&mut self.within(SENDING))?;
        self.is_busy.store(false, Ordering::Relaxed);

        // A sender that is cut off never hears why, so a body that is somewhat too large is still
        // read.
        self.stream.shutdown(Shutdown::Write)?;
        io::copy(&mut from.take(16 * MAX_BYTES), &mut io::sink()).map(drop)
    }

    fn within(&self, time: Duration) -> Timed<'_> {
        Timed { stream: &self.stream, deadline: Instant::now() + time }
    }
}

/// A stream on which all reading and writing must be over by a deadline.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Timed<'_> {
    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(ErrorKind::TimedOut.into()) } else { Ok(left) }
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.time_left()?))?;
        self.stream.read(bytes)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.set_write_timeout(Some(self.time_left()?))?;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
