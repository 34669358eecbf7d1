//! What is counted about requests, and the request log.

use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::app::App;

pub struct Metrics {
    registry: Registry,
    responses: Family<[(&'static str, u16); 1], Counter>,
    durations: Histogram,
}

struct AppMetrics(Arc<App>);

impl std::fmt::Debug for AppMetrics {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.writer_stats().fmt(out)
    }
}

impl Collector for AppMetrics {
    fn encode(&self, mut encoder: DescriptorEncoder) -> std::fmt::Result {
        let stats = self.0.writer_stats();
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
        let responses = Family::default();
        let durations = Histogram::new(exponential_buckets(0.000_1, 4.0, 9));
        let mut registry = Registry::with_prefix("puzzled");
        registry.register("responses", "Responses by status", responses.clone());
        registry.register("response_seconds", "Time to answer a request", durations.clone());
        registry.register_collector(Box::new(AppMetrics(app)));
        Self { registry, responses, durations }
    }

    /// In the OpenMetrics format.
    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }

    pub fn record(&self, request: &HttpRequest, status: StatusCode, took: Duration) {
        let status = status.as_u16();
        self.responses.get_or_create(&[("status", status)]).inc();
        self.durations.observe(took.as_secs_f64());
        // The route, never the path, which may hold a one-time link.
        tracing::debug!(method = %request.method(), route = request.match_pattern(), status, ?took, "request");
    }
}
