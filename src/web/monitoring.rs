//! `/healthz` and `/metrics`.

use actix_web::{HttpRequest, HttpResponse, web};

use super::plumbing::failure::{Failure, Reply};
use super::plumbing::headers::bearer_token;
use super::plumbing::state::State;
use crate::app::backups::BackupHealth;
use crate::error::Error;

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
    let text = state.metrics.text().map_err(Error::internal("write the metrics"))?;
    Ok(HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(text))
}
