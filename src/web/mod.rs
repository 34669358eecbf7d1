//! HTTP: routes, guards and views. It holds no rules and no SQL.

mod api;
mod assets;
mod client_address;
mod compress;
mod connections;
mod cookies;
mod failure;
mod form;
mod identity;
mod middleware;
mod monitoring;
mod page;
mod pages;
mod preferences;
mod repeats;
mod routes;
mod stamp;
mod target;
mod visit;

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::web;
use ipnet::IpNet;

use self::monitoring::Metrics;
use self::repeats::Receipts;
use crate::app::App;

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
    receipts: Receipts,
    session_cookie: String,
}

/// The server, which handles no signals: stop it through its handle.
pub fn server(app: Arc<App>, options: Options, listener: TcpListener) -> std::io::Result<Server> {
    let session_cookie = format!("puzzled_{}", app.site.id);
    let metrics = Metrics::new(app.clone());
    let state = web::Data::new(State { app, options, metrics, receipts: Receipts::default(), session_cookie });
    connections::serve(listener, move || {
        actix_web::App::new().app_data(state.clone()).wrap(from_fn(middleware::around)).configure(routes::all)
    })
}
