//! The viewer's name, password and data.

use std::sync::Arc;

use askama::Template;
use serde::Deserialize;

use super::sign_in::{leave, way_out};
use crate::app::devices::Delivery;
use crate::app::passwords::{BAD_PASSWORD_LENGTH, PASSWORD_LENGTH};
use crate::app::visitor::Visitor;
use crate::domain::device::Devices;
use crate::domain::name::MAX_NAME;
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;
use crate::error::Result;
use crate::web::plumbing::failure::{Failure, Reply};
use crate::web::plumbing::form::Form;
use crate::web::plumbing::page::Page;
use crate::web::plumbing::responses::{download, ok, retry, see_other};
use crate::web::plumbing::stamp::DrawnFor;
use crate::web::plumbing::visit::{AnyVisit, PartingVisit, Visit};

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
    devices: Devices,
    offers_token_file: bool,
    /// Those that were set aside in this browser.
    guests: Vec<Arc<Player>>,
}

pub async fn show(visit: Visit) -> Reply {
    draw(&visit, None, None).await
}

async fn draw(visit: &Visit, typed_name: Option<&str>, alert: Option<String>) -> Reply {
    let visitor = &visit.visitor;
    let set_aside = visit.guests().await?.into_iter().map(|guest| guest.player);
    ok(&ProfilePage {
        p: visit,
        visitor,
        name: typed_name.or(visitor.name()).unwrap_or_default(),
        alert,
        devices: visit.app().devices(visitor).await?,
        offers_token_file: visit.app().token_ends_with_browser(Delivery::Page),
        guests: set_aside.filter(|guest| Some(guest.id) != visitor.id()).collect(),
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
    let outcome = visit.app().set_password(&visit.visitor, &form.password, &form.new_password).await;
    if let Some(account) = visit.visitor.id().filter(|_| outcome.is_ok()) {
        visit.keep_badge(account);
    }
    conclude(&visit, outcome, None).await
}

pub async fn privacy(visit: Visit, Form(form): Form<ProfileForm>) -> Reply {
    conclude(&visit, visit.app().set_private(&visit.visitor, form.listed.is_none()).await, None).await
}

pub async fn delete(PartingVisit(visit): PartingVisit, Form(form): Form<ProfileForm>) -> Reply {
    if visit.is_for_another_player() {
        return match visit.form_drawn_for {
            Some(DrawnFor::Player(player)) if visit.app().is_deleted(player).await? => way_out(&visit),
            _ => Err(Refusal::OtherPlayer.into()),
        };
    }
    if !visit.app().admits(&visit.visitor) {
        return Err(Failure::MembersOnly);
    }
    match visit.app().delete_account(&visit.visitor, &form.delete_password).await {
        Ok(()) => leave(&visit),
        refused => conclude(&visit, refused, None).await,
    }
}

/// A guest whom a members-only site has shut out may still take their data.
pub async fn export_json(AnyVisit(visit): AnyVisit) -> Reply {
    Ok(download("puzzled.json", "application/json", visit.app().export(&visit.visitor).await?.json()?))
}

pub async fn export_csv(AnyVisit(visit): AnyVisit) -> Reply {
    Ok(download("puzzled.csv", "text/csv; charset=utf-8", visit.app().export(&visit.visitor).await?.csv()?))
}
