//! Health, metrics and the request log.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, web};
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::State;
use super::failure::{Failure, Reply};
use super::page::header_text;
use crate::app::App;
use crate::app::backups::BackupHealth;
use crate::error::Error;

pub struct Metrics {
    registry: Registry,
    responses: Family<[(&'static str, u16); 1], Counter>,
    durations: Histogram,
}

struct AppMetrics(Arc<App>);

impl std::fmt::Debug for AppMetrics {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.store.writer_stats().fmt(out)
    }
}

impl Collector for AppMetrics {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let stats = self.0.store.writer_stats();
        let mut report = |name, help, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        report("commits", "Transactions committed", &ConstCounter::new(stats.commits))?;
        report("writes", "Writes in those transactions", &ConstCounter::new(stats.writes))?;
        report("write_queue", "Writes waiting", &ConstGauge::new(stats.queued as i64))?;
        if let Some(backups) = self.0.backup_health() {
            // Infinite while there is none, so that one alert on its age covers that too.
            let age = backups.age.map_or(f64::INFINITY, |age| age.as_seconds_f64().floor());
            report("backup_age_seconds", "Age of the last good daily backup", &ConstGauge::new(age))?;
            let is_failing = i64::from(backups.is_failing);
            report("backup_failing", "1 if the last attempt at a backup failed", &ConstGauge::new(is_failing))?;
        }
        Ok(())
    }
}

impl Metrics {
    pub fn new(app: Arc<App>) -> Self {
        let (responses, durations) = (Family::default(), Histogram::new(exponential_buckets(0.000_1, 4.0, 9)));
        let mut registry = Registry::with_prefix("puzzled");
        registry.register("responses", "Responses by status", responses.clone());
        registry.register("response_seconds", "Time to answer a request", durations.clone());
        registry.register_collector(Box::new(AppMetrics(app)));
        Self { registry, responses, durations }
    }

    pub fn record(&self, request: &HttpRequest, status: StatusCode, took: Duration) {
        let status = status.as_u16();
        self.responses.get_or_create(&[("status", status)]).inc();
        self.durations.observe(took.as_secs_f64());
        // The route, never the path, which may hold a one-time link.
        tracing::debug!(method = %request.method(), route = request.match_pattern(), status, ?took, "request");
    }
}

pub fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) = header_text(request, header::AUTHORIZATION).split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

/// Trouble with backups leaves the status alone: a proxy that saw 503 would stop sending players.
pub async fn health(state: web::Data<State>) -> HttpResponse {
    let (mut response, verdict) = if state.app.can_write().await {
        (HttpResponse::Ok(), "ok")
    } else {
        (HttpResponse::ServiceUnavailable(), "the database cannot be written; see the log")
    };
    let backups = state.app.backup_health().map_or("daily backups are off".to_owned(), describe_backups);
    response.content_type("text/plain; charset=utf-8").body(format!("{verdict}\n{backups}\n"))
}

fn describe_backups(BackupHealth { age, is_failing }: BackupHealth) -> String {
    let age =
        age.map_or("none yet".to_owned(), |age| format!("{} h {} min ago", age.num_hours(), age.num_minutes() % 60));
    let failure = if is_failing { "\nthe latest backup failed; see the log" } else { "" };
    format!("last good backup: {age}{failure}")
}

pub async fn metrics(state: web::Data<State>, request: HttpRequest) -> Reply {
    let wanted = state.options.metrics_token.as_ref().ok_or(Error::NotFound)?;
    // These hashes compare in constant time.
    if bearer_token(&request).is_none_or(|sent| blake3::hash(sent.as_bytes()) != blake3::hash(wanted.as_bytes())) {
        return Err(Failure::NoToken);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &state.metrics.registry).map_err(Error::internal)?;
    Ok(HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(text))
}
