//! Request bodies, limited in size and in the time taken to send them.

use std::future::{Ready, ready};

use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header;
use actix_web::{FromRequest, HttpMessage, HttpRequest, web};
use serde::de::DeserializeOwned;

use super::SEND_TIMEOUT;
use super::failure::Failure;
use super::page::header_text;

const MAX_BODY: usize = 16 << 10;

pub struct Form<T>(pub T);

struct Body(web::Bytes);

/// Reads the body before any handler runs. Answering with it unread would cost the connection.
pub async fn receive_body(request: &mut ServiceRequest) -> Result<(), Failure> {
    let declared = header_text(request.request(), header::CONTENT_LENGTH).parse::<u64>();
    if declared.is_ok_and(|length| length > MAX_BODY as u64) {
        return Err(Failure::TooLarge);
    }
    let payload = request.extract::<web::Payload>().await.map_err(|_| Failure::Malformed)?;
    let body = tokio::time::timeout(SEND_TIMEOUT, payload.to_bytes_limited(MAX_BODY)).await;
    let body = body.map_err(|_| Failure::TooSlow)?.map_err(|_| Failure::TooLarge)?.map_err(|_| Failure::Malformed)?;
    request.extensions_mut().insert(Body(body));
    Ok(())
}

pub fn body(request: &HttpRequest) -> web::Bytes {
    request.extensions().get::<Body>().map(|body| body.0.clone()).unwrap_or_default()
}

impl<T: DeserializeOwned> FromRequest for Form<T> {
    type Error = Failure;
    type Future = Ready<Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(serde_urlencoded::from_bytes(&body(request)).map(Self).map_err(|_| Failure::Malformed))
    }
}
