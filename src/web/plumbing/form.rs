//! Request bodies, limited in size and in the time taken to send them.

use std::future::{Ready, ready};

use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header;
use actix_web::{FromRequest, HttpMessage, HttpRequest, web};
use serde::de::DeserializeOwned;

use super::connections::SEND_TIMEOUT;
use super::failure::Failure;
use super::headers::header_text;

const MAX_BODY: usize = 16 << 10;

pub struct Form<T>(pub T);

struct Body(web::Bytes);

/// Reads the body, whatever the method, before any handler runs. actix would wait for an unread one for ever.
pub async fn receive_body(request: &mut ServiceRequest) -> Result<(), Failure> {
    let mut payload = request.take_payload();
    if matches!(payload, Payload::None) {
        return Ok(());
    }
    let body = read(request.request(), &mut payload).await?;
    request.extensions_mut().insert(Body(body));
    Ok(())
}

async fn read(request: &HttpRequest, payload: &mut Payload) -> Result<web::Bytes, Failure> {
    let declared = header_text(request, header::CONTENT_LENGTH).parse::<u64>();
    if declared.is_ok_and(|length| length > MAX_BODY as u64) {
        return Err(Failure::TooLarge);
    }
    let body = tokio::time::timeout(SEND_TIMEOUT, to_bytes_limited(BodyStream::new(payload), MAX_BODY)).await;
    body.map_err(|_| Failure::TooSlow)?.map_err(|_| Failure::TooLarge)?.map_err(|_| Failure::Malformed)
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
