//! Ways in and out. Chat apps fetch links to preview them, so a one-time link's GET only asks, and its POST spends it.

use askama::Template;
use serde::Deserialize;

use crate::app::SignedIn;
use crate::domain::token::Token;
use crate::web::failure::{Reply, retry};
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::visit::{AnyVisit, Visit};
use crate::web::{cookies, target};

/// Holds the token of a guest whose games were left behind on signing in, so that signing out gives them back.
const PARKED_GUEST: &str = "guest";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SignInForm {
    name: String,
    password: String,
    merge: Option<String>,
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignInPage<'a> {
    p: &'a Page,
    /// Set on a one-time link's page, which asks for no password: the account's name, if it has one.
    link_owner: Option<Option<String>>,
    name: &'a str,
    /// Whether the box is ticked, if this browser can have guest games.
    merge: Option<bool>,
    guest_name: Option<&'a str>,
    alert: Option<String>,
}

impl<'a> SignInPage<'a> {
    /// The box starts ticked, unless the browser's player has a name, and so may well be someone else.
    fn new(visit: &'a Visit, merge: Option<bool>) -> Self {
        let guest_name = visit.visitor.name();
        let merge = (!visit.visitor.has_password()).then_some(merge.unwrap_or(guest_name.is_none()));
        Self { p: visit, link_owner: None, name: "", merge, guest_name, alert: None }
    }
}

#[derive(Template)]
#[template(path = "welcome.html")]
struct WelcomePage<'a> {
    p: &'a Page,
    invitation: Token,
}

pub async fn show(AnyVisit(visit): AnyVisit) -> Reply {
    ok(&SignInPage::new(&visit, None))
}

pub async fn by_password(AnyVisit(visit): AnyVisit, Form(form): Form<SignInForm>) -> Reply {
    let merge = form.merge.is_some();
    match visit.app().sign_in(&visit.visitor, &form.name, &form.password, merge).await {
        Ok(signed_in) => {
            let invitation =
                visit.request.query_string().strip_prefix("invite=").and_then(|token| token.parse::<Token>().ok());
            enter(&visit, signed_in, &invitation.map_or("/".into(), |token| format!("/invite/{token}")))
        }
        Err(error) => {
            let again = async |alert| {
                ok(&SignInPage { name: &form.name, alert: Some(alert), ..SignInPage::new(&visit, Some(merge)) })
            };
            retry(&visit, error, again).await
        }
    }
}

pub async fn show_link(AnyVisit(visit): AnyVisit) -> Reply {
    let name = visit.app().link_owner(target::segment(&visit.request, "token")?).await?;
    ok(&SignInPage { link_owner: Some(name), ..SignInPage::new(&visit, None) })
}

pub async fn by_link(AnyVisit(visit): AnyVisit, Form(form): Form<SignInForm>) -> Reply {
    let link = target::segment(&visit.request, "token")?;
    enter(&visit, visit.app().sign_in_by_link(&visit.visitor, link, form.merge.is_some()).await?, "/profile")
}

fn enter(visit: &Visit, signed_in: SignedIn, destination: &str) -> Reply {
    if signed_in.guest_kept {
        // An earlier one has no other way back, while this one came by a link from another device.
        let parked = visit.take_token(PARKED_GUEST).unwrap_or(visit.token);
        visit.set_cookie(visit.cookie_name(PARKED_GUEST), parked, cookies::LASTING);
    }
    visit.set_token(signed_in.token);
    see_other(destination)
}

pub async fn sign_out(AnyVisit(visit): AnyVisit) -> Reply {
    visit.app().sign_out(&visit.visitor).await?;
    leave(&visit)
}

pub fn leave(visit: &Visit) -> Reply {
    visit.set_token(visit.take_token(PARKED_GUEST).unwrap_or_else(|| visit.app().issue_token()));
    see_other(if visit.app().site.members_only { "/sign-in" } else { "/" })
}

pub async fn show_invitation(AnyVisit(visit): AnyVisit) -> Reply {
    let invitation = target::segment(&visit.request, "token")?;
    visit.app().check_invitation(invitation).await?;
    ok(&WelcomePage { p: &visit, invitation })
}

pub async fn accept_invitation(AnyVisit(visit): AnyVisit) -> Reply {
    visit.app().accept_invitation(&visit.visitor, target::segment(&visit.request, "token")?).await?;
    see_other("/profile")
}
