//! The viewer's name, password and data.

use actix_web::HttpResponse;
use actix_web::http::header;
use askama::Template;
use serde::Deserialize;

use super::sign_in::leave;
use crate::app::visitor::Visitor;
use crate::app::{BAD_PASSWORD_LENGTH, PASSWORD_LENGTH};
use crate::domain::name::MAX_NAME;
use crate::domain::token::Purpose;
use crate::error::Result;
use crate::store::sessions::Device;
use crate::web::failure::{Reply, retry};
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::visit::{AnyVisit, Visit};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ProfileForm {
    name: String,
    password: String,
    new_password: String,
    delete_password: String,
    listed: Option<String>,
}

#[derive(Template)]
#[template(path = "profile.html")]
struct ProfilePage<'a> {
    p: &'a Page,
    visitor: &'a Visitor,
    name: &'a str,
    alert: Option<String>,
    browsers: Vec<Device>,
    tokens: Vec<Device>,
}

pub async fn show(visit: Visit) -> Reply {
    draw(&visit, None, None).await
}

async fn draw(visit: &Visit, typed_name: Option<&str>, alert: Option<String>) -> Reply {
    let visitor = &visit.visitor;
    let (tokens, browsers) =
        visit.app().devices(visitor).await?.into_iter().partition(|device| device.purpose == Purpose::Api);
    ok(&ProfilePage {
        p: visit,
        visitor,
        name: typed_name.or(visitor.name()).unwrap_or_default(),
        alert,
        browsers,
        tokens,
    })
}

/// Back to the profile, saying that it was saved or why not.
pub async fn conclude(visit: &Visit, outcome: Result<()>, typed_name: Option<&str>) -> Reply {
    match outcome {
        Ok(()) => see_other("/profile?saved"),
        Err(error) => retry(visit, error, async |alert| draw(visit, typed_name, Some(alert)).await).await,
    }
}

pub async fn name(mut visit: Visit, Form(form): Form<ProfileForm>) -> Reply {
    let outcome = visit.page.app().choose_name(&mut visit.visitor, &form.name).await;
    conclude(&visit, outcome, Some(&form.name)).await
}

pub async fn password(visit: Visit, Form(form): Form<ProfileForm>) -> Reply {
    conclude(&visit, visit.app().set_password(&visit.visitor, &form.password, &form.new_password).await, None).await
}

pub async fn privacy(visit: Visit, Form(form): Form<ProfileForm>) -> Reply {
    conclude(&visit, visit.app().set_private(&visit.visitor, form.listed.is_none()).await, None).await
}

pub async fn delete(visit: Visit, Form(form): Form<ProfileForm>) -> Reply {
    match visit.app().delete_account(&visit.visitor, &form.delete_password).await {
        Ok(()) => leave(&visit),
        refused => conclude(&visit, refused, None).await,
    }
}

/// A guest whom a members-only site has shut out may still take their data.
pub async fn export_json(AnyVisit(visit): AnyVisit) -> Reply {
    Ok(download("json", "application/json", visit.app().export(&visit.visitor).await?.json()?))
}

pub async fn export_csv(AnyVisit(visit): AnyVisit) -> Reply {
    Ok(download("csv", "text/csv; charset=utf-8", visit.app().export(&visit.visitor).await?.csv()?))
}

fn download(extension: &str, content_type: &'static str, bytes: Vec<u8>) -> HttpResponse {
    let disposition = (header::CONTENT_DISPOSITION, format!("attachment; filename=\"puzzled.{extension}\""));
    HttpResponse::Ok().content_type(content_type).insert_header(disposition).body(bytes)
}
