//! HTTP: routes, guards and views. It holds no rules and no SQL.

mod api;
mod assets;
mod client_address;
mod compress;
mod cookies;
mod failure;
mod form;
mod middleware;
mod monitoring;
mod page;
mod pages;
mod preferences;
mod routes;
mod target;
mod visit;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::{HttpServer, web};
use ipnet::IpNet;

use self::monitoring::Metrics;
use crate::app::App;

/// The time to send a request's head, and again to send its body.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than the time for which nginx keeps an idle connection, so that it never sends on one being closed.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const MAX_CONNECTIONS_PER_WORKER: usize = 4_096;

#[derive(Clone, Default)]
pub struct Options {
    pub trusted_proxies: Vec<IpNet>,
    pub metrics_token: Option<String>,
}

/// What every request shares.
pub struct State {
    app: Arc<App>,
    options: Options,
    metrics: Metrics,
    session_cookie: String,
}

/// The server, which handles no signals: stop it through its handle.
pub fn server(app: Arc<App>, options: Options, listener: TcpListener) -> std::io::Result<Server> {
    let session_cookie = format!("puzzled_{}", app.site.id);
    let state = web::Data::new(State { metrics: Metrics::new(app.clone()), app, options, session_cookie });
    let site =
        move || actix_web::App::new().app_data(state.clone()).wrap(from_fn(middleware::around)).configure(routes::all);
    Ok(HttpServer::new(site)
        .client_request_timeout(SEND_TIMEOUT)
        .keep_alive(KEEP_ALIVE)
        .max_connections(MAX_CONNECTIONS_PER_WORKER)
        .tcp_nodelay(true)
        .shutdown_timeout(SEND_TIMEOUT.as_secs() + 5)
        .disable_signals()
        .listen(listener)?
        .run())
}
