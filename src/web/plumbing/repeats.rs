//! A form acts once. A browser's forms are handled one at a time, and one that is sent again with no other in between
//! gets the answer that it got before, cookies and all. A double tap keeps only the second answer.
//!
//! The board's forms do not come here: their turn makes them safe to repeat.

use std::convert::Infallible;
use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{StatusCode, header};
use actix_web::middleware::Next;
use chrono::TimeDelta;

use super::identity::SessionCookie;
use super::receipts::{Receipt, Receipts};
use super::stamp::Stamp;
use super::state::State;
use super::{cookies, form};
use crate::domain::token::Purpose;

const REMEMBERED_FOR: TimeDelta = TimeDelta::minutes(10);

pub async fn at_most_once(
    state: &State,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let is_numbered = !request.method().is_safe() && Stamp::of(request.request()).is_numbered;
    let Some(session) = is_numbered.then(|| SessionCookie::sent(request.request(), state)).flatten() else {
        return next.call(request).await;
    };
    let Receipts(receipts) = &state.receipts;
    let Ok::<_, Infallible>(browser) =
        receipts.get_or_insert_with(&session.token.hash(Purpose::Browser), || Ok(Arc::default()));
    let mut latest = browser.lock().await;

    let now = state.app.now();
    let form = fingerprint(&request);
    if let Some(receipt) = latest.as_ref().filter(|receipt| receipt.form == form && now - receipt.at < REMEMBERED_FOR) {
        receipt.cookies.clone().queue_for(request.request());
        let redirect = HttpResponse::SeeOther().insert_header((header::LOCATION, receipt.location.clone())).finish();
        return Ok(request.into_response(redirect));
    }

    let response = next.call(request).await?;
    if response.status() == StatusCode::SEE_OTHER
        && let Some(location) = response.headers().get(header::LOCATION).cloned()
    {
        let cookies = cookies::queued(response.request());
        // The repeat may come under the token that this answer gives.
        if let Some(renewed) = cookies.value(&state.session_cookie).and_then(SessionCookie::parse) {
            receipts.insert(renewed.token.hash(Purpose::Browser), browser.clone());
        }
        *latest = Some(Receipt { form, at: now, location, cookies });
    }
    Ok(response)
}

fn fingerprint(request: &ServiceRequest) -> blake3::Hash {
    let target = format!("{} ", request.uri());
    blake3::Hasher::new().update(target.as_bytes()).update(&form::body(request.request())).finalize()
}
