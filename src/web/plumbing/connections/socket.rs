//! A socket that gives actix a client's requests no faster than they are answered, and read.

use std::cell::Cell;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BufReader, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Sleep;

use super::crowd::Seat;

/// How long a client that was refused may go on sending, so that it gets to read why.
pub const LINGER: Duration = Duration::from_secs(1);

const READ_BUFFER: usize = 4 << 10;
/// How long a client may leave an answer unread.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

/// What a socket shares with the handlers of its requests.
pub struct Line {
    seat: Seat,
    is_answering: Cell<bool>,
    /// Bytes read since the last request was whole.
    received: Cell<usize>,
    held_back_reader: Cell<Option<Waker>>,
}

/// While it lives, nothing more is read from the client.
pub struct Answering(Rc<Line>);

impl Line {
    /// To be called once a request has arrived whole.
    pub fn answer(self: &Rc<Self>) -> Answering {
        self.seat.note_activity();
        self.received.set(0);
        self.is_answering.set(true);
        Answering(self.clone())
    }

    pub fn hang_up_soon(&self) {
        self.seat.evict_after(LINGER);
    }

    fn resume_reading(&self) {
        if let Some(reader) = self.held_back_reader.take() {
            reader.wake();
        }
    }
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.0.is_answering.set(false);
        self.0.resume_reading();
    }
}

pub struct PacedSocket {
    stream: BufReader<TcpStream>,
    line: Rc<Line>,
    /// actix reads until it is told to wait, and only then parses. So it is told to, after each portion.
    has_had_portion: bool,
    /// Set while the client is not reading.
    write_deadline: Option<Pin<Box<Sleep>>>,
}

impl PacedSocket {
    pub fn new(stream: TcpStream, seat: Seat) -> Self {
        let line =
            Line { seat, is_answering: Cell::new(false), received: Cell::new(0), held_back_reader: Cell::new(None) };
        Self {
            stream: BufReader::with_capacity(READ_BUFFER, stream),
            line: Rc::new(line),
            has_had_portion: false,
            write_deadline: None,
        }
    }

    pub fn line(&self) -> Rc<Line> {
        self.line.clone()
    }

    fn watch_write(
        &mut self,
        context: &mut Context,
        bytes: usize,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            if self.write_deadline.take().is_some() {
                self.line.resume_reading();
            }
            return written;
        }
        self.line.seat.note_held(bytes);
        let deadline = self.write_deadline.get_or_insert_with(|| Box::pin(tokio::time::sleep(WRITE_TIMEOUT)));
        deadline.as_mut().poll(context).map(|()| Err(ErrorKind::TimedOut.into()))
    }
}

/// The length of as much of `bytes` as cannot hold more than two requests. Each one's head ends with an empty line.
fn portion(bytes: &[u8]) -> usize {
    let is_before_empty_line = |&line_end: &usize| matches!(bytes.get(line_end + 1), Some(b'\r' | b'\n'));
    memchr::memchr_iter(b'\n', bytes).filter(is_before_empty_line).nth(1).map_or(bytes.len(), |line_end| line_end + 1)
}

impl AsyncRead for PacedSocket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let has_had_portion = std::mem::take(&mut this.has_had_portion);
        let available = ready!(Pin::new(&mut this.stream).poll_fill_buf(context))?;
        if this.line.is_answering.get() || this.write_deadline.is_some() {
            this.line.held_back_reader.set(Some(context.waker().clone()));
            return Poll::Pending;
        }
        if has_had_portion {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        let length = portion(available).min(buffer.remaining());
        buffer.put_slice(&available[..length]);
        Pin::new(&mut this.stream).consume(length);
        this.has_had_portion = true;
        this.line.received.update(|received| received + length);
        this.line.seat.note_held(this.line.received.get());
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for PacedSocket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let this = self.get_mut();
        let written = Pin::new(&mut this.stream).poll_write(context, bytes);
        this.watch_write(context, bytes.len(), written)
    }

    fn poll_write_vectored(self: Pin<&mut Self>, context: &mut Context, parts: &[IoSlice]) -> Poll<io::Result<usize>> {
        let this = self.get_mut();
        let written = Pin::new(&mut this.stream).poll_write_vectored(context, parts);
        this.watch_write(context, parts.iter().map(|part| part.len()).sum(), written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.get_mut().stream).poll_shutdown(context)
    }
}
