//! Request bodies, limited in size and in the time taken to send them.

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;

use super::SEND_TIMEOUT;
use super::failure::Failure;

pub const MAX_BODY: usize = 16 << 10;

pub struct Form<T>(pub T);

pub async fn read_body(payload: web::Payload) -> Result<web::Bytes, Failure> {
    let body = tokio::time::timeout(SEND_TIMEOUT, payload.to_bytes_limited(MAX_BODY)).await;
    body.map_err(|_| Failure::TooSlow)?.map_err(|_| Failure::TooLarge)?.map_err(|_| Failure::Malformed)
}

impl<T: DeserializeOwned> FromRequest for Form<T> {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let payload = web::Payload::from_request(request, payload);
        Box::pin(async move {
            let body = read_body(payload.await.map_err(|_| Failure::Malformed)?).await?;
            serde_urlencoded::from_bytes(&body).map(Self).map_err(|_| Failure::Malformed)
        })
    }
}
