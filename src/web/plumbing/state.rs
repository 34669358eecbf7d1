//! What every request shares.

use std::sync::Arc;

use actix_web::{HttpRequest, web};
use ipnet::IpNet;

use super::metrics::Metrics;
use super::receipts::Receipts;
use crate::app::App;
use crate::error::{Error, Result};

#[derive(Clone, Default)]
pub struct Options {
    pub trusted_proxies: Vec<IpNet>,
    pub metrics_token: Option<String>,
}

pub struct State {
    pub app: Arc<App>,
    pub options: Options,
    pub metrics: Metrics,
    pub(super) receipts: Receipts,
    pub(super) session_cookie: String,
}

impl State {
    pub fn new(app: Arc<App>, options: Options) -> Self {
        let session_cookie = format!("puzzled_{}", app.site.id);
        Self { metrics: Metrics::new(app.clone()), app, options, receipts: Receipts::default(), session_cookie }
    }

    pub fn of(request: &HttpRequest) -> Result<web::Data<Self>> {
        request.app_data().cloned().ok_or("it was not registered").map_err(Error::internal("find the site's state"))
    }
}
