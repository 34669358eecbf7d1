//! Adding and removing browsers and API tokens. Only a hash is stored, so a new secret crosses the redirect in a
//! brief cookie, and is shown once.

use askama::Template;
use serde::Deserialize;

use super::profile::conclude;
use crate::app::DEVICE_LINK_MINUTES;
use crate::domain::token::Token;
use crate::error::Result;
use crate::web::failure::Reply;
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::visit::Visit;
use crate::web::{assets, cookies};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DeviceForm {
    label: String,
    device: String,
}

#[derive(Template)]
#[template(path = "device_link.html")]
struct LinkPage<'a> {
    p: &'a Page,
    link: &'a str,
    qr_code: String,
}

#[derive(Template)]
#[template(path = "api_token.html")]
struct TokenPage<'a> {
    p: &'a Page,
    token: Token,
}

async fn reveal(visit: &Visit, section: &str, made: Result<Token>) -> Reply {
    match made {
        Ok(token) => {
            visit.set_cookie(visit.cookie_name(section), token, cookies::BRIEF);
            see_other(format!("/profile/{section}"))
        }
        Err(error) => conclude(visit, Err(error), None).await,
    }
}

pub async fn add_link(visit: Visit) -> Reply {
    reveal(&visit, "devices", visit.app().device_link(&visit.visitor).await).await
}

pub async fn show_link(visit: Visit) -> Reply {
    let Some(token) = visit.take_token("devices") else { return see_other("/profile") };
    let link = format!("{}/link/{token}", visit.origin());
    ok(&LinkPage { p: &visit, qr_code: assets::qr_code(&link)?, link: &link })
}

pub async fn add_token(mut visit: Visit, Form(form): Form<DeviceForm>) -> Reply {
    let made = visit.page.app().add_api_token(&mut visit.visitor, &form.label).await;
    reveal(&visit, "tokens", made).await
}

pub async fn show_token(visit: Visit) -> Reply {
    let Some(token) = visit.take_token("tokens") else { return see_other("/profile") };
    ok(&TokenPage { p: &visit, token })
}

pub async fn revoke(visit: Visit, Form(form): Form<DeviceForm>) -> Reply {
    conclude(&visit, visit.app().revoke(&visit.visitor, &form.device).await, None).await
}
