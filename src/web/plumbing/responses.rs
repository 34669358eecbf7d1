//! The kinds of answer that a handler gives.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpResponse, web};
use askama::Template;

use super::failure::{Failure, Reply};
use super::page::Page;
use crate::error::Error;

pub fn ok(template: &impl Template) -> Reply {
    render(StatusCode::OK, template)
}

pub fn render(status: StatusCode, template: &impl Template) -> Reply {
    let mut html = String::with_capacity(16 << 10);
    template.render_into(&mut html).map_err(Error::internal("draw a page"))?;
    let mut response = HttpResponse::with_body(status, web::Bytes::from(html)).map_into_boxed_body();
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
    Ok(response)
}

pub fn see_other(location: impl Into<String>) -> Reply {
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, location.into())).finish())
}

pub fn download(name: &str, content_type: &'static str, bytes: Vec<u8>) -> HttpResponse {
    let disposition = (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""));
    HttpResponse::Ok().content_type(content_type).insert_header(disposition).body(bytes)
}

/// After a form's use case failed. If trying again can help, `form` shows the form once more with the reason, so that
/// nothing typed is lost.
pub async fn retry(page: &Page, error: Error, form: impl AsyncFnOnce(String) -> Reply) -> Reply {
    let worth_it =
        matches!(error, Error::Refused(_) | Error::RateLimited { .. } | Error::Overloaded | Error::Unavailable(_));
    let failure = Failure::App(error);
    if worth_it { Ok(failure.apply_to(form(failure.explanation(page.language)).await?)) } else { Err(failure) }
}
