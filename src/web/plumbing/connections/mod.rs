//! Accepting connections, on terms that no client can use to stop the site.
//!
//! `HttpServer` would hand each socket straight to actix, which reads and parses all that a client sends ahead, waits
//! for ever on a write, and stops accepting when it is full. So this builds the same service around a `PacedSocket`.

mod crowd;
mod socket;

use std::net::TcpListener;
use std::rc::Rc;
use std::time::Duration;

use actix_http::HttpService;
use actix_server::Server;
use actix_service::{IntoServiceFactory, Service, ServiceFactory, ServiceFactoryExt, apply_fn_factory, map_config};
use actix_web::body::BoxBody;
use actix_web::dev::{AppConfig, ServiceRequest, ServiceResponse};
use actix_web::{App, Error};
use tokio::net::TcpStream;

use self::crowd::Crowd;
pub use self::socket::Line;
use self::socket::PacedSocket;

/// The time to send a request's head, and again to send its body.
pub const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than a proxy keeps an idle connection, so that it never sends on one being closed. Caddy keeps it 120 s.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
const MOST_PER_WORKER: usize = 4_096;
/// Connections that a worker may have been handed, before it has closed others to make room.
const ARRIVING: usize = 8;
/// Left for the database, its backups and the runtime.
const FILES_RESERVED: usize = 96;
const FILES_RESERVED_PER_WORKER: usize = 8 + ARRIVING;

/// The server, which handles no signals: stop it through its handle.
pub fn serve<Site>(
    listener: TcpListener,
    site: impl Fn() -> App<Site> + Clone + Send + 'static,
) -> std::io::Result<Server>
where
    Site:
        ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse<BoxBody>, Error = Error, InitError = ()>,
    Site: 'static,
{
    let address = listener.local_addr()?;
    let workers = std::thread::available_parallelism().map_or(1, usize::from);
    let files_per_worker = open_file_limit().saturating_sub(FILES_RESERVED) / workers;
    let capacity = files_per_worker.saturating_sub(FILES_RESERVED_PER_WORKER).clamp(1, MOST_PER_WORKER);

    let builder = Server::build()
        .workers(workers)
        .max_concurrent_connections(capacity + ARRIVING)
        .shutdown_timeout(SEND_TIMEOUT.as_secs() + 5)
        .disable_signals();
    let stopping = builder.graceful_shutdown_signal();
    let worker = move || {
        let stopping = stopping.clone();
        let site = site().into_factory().map_err(|error| error.error_response());
        let http = HttpService::build()
            .client_request_timeout(SEND_TIMEOUT)
            .client_disconnect_timeout(socket::LINGER)
            .keep_alive(KEEP_ALIVE)
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            })
            .on_connect_ext(|socket: &PacedSocket, data| _ = data.insert(socket.line()))
            .h1(map_config(site, move |()| AppConfig::new(address)));
        let crowd = Rc::new(Crowd::new(capacity));
        apply_fn_factory(http, move |stream: TcpStream, http| {
            _ = stream.set_nodelay(true);
            let peer = stream.peer_addr().ok();
            let (seat, eviction) = crowd.admit();
            let conversation = http.call((PacedSocket::new(stream, seat), peer));
            async move { futures_util::future::Abortable::new(conversation, eviction).await.unwrap_or(Ok(())) }
        })
    };
    Ok(builder.listen("puzzled", listener, worker)?.run())
}

/// Raises the limit as far as this user may. The usual one, 1,024, is there for the sake of old programs.
#[cfg(unix)]
fn open_file_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // macOS gives no maximum, yet refuses more than this.
    let wanted = maximum.or(current.map(|current| current.max(10_240)));
    _ = setrlimit(Resource::Nofile, Rlimit { current: wanted, maximum });
    getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok()).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
fn open_file_limit() -> usize {
    usize::MAX
}
