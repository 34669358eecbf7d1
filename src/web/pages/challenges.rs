//! Making a challenge, and its maker's page.

use askama::Template;
use serde::Deserialize;

use super::share_links::{ShareLink, share_links};
use crate::domain::game::Game;
use crate::domain::name::MAX_HINT;
use crate::store::challenges::Challenge;
use crate::store::paging::Attempts;
use crate::web::failure::{Failure, Reply, retry};
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::target::{self, Pager};
use crate::web::visit::Visit;

const ATTEMPTS_PER_PAGE: u32 = 60;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ChallengeForm {
    game: String,
    answer: String,
    hint: String,
}

#[derive(Template)]
#[template(path = "challenge_new.html")]
struct NewPage<'a> {
    p: &'a Page,
    form: &'a ChallengeForm,
    alert: Option<String>,
    earlier: Vec<Challenge>,
}

#[derive(Template)]
#[template(path = "challenge.html")]
struct ResultsPage<'a> {
    p: &'a Page,
    challenge: &'a Challenge,
    link: &'a str,
    links: Vec<ShareLink>,
    attempts: Attempts,
    pager: Pager,
}

async fn draw(visit: &Visit, form: &ChallengeForm, alert: Option<String>) -> Reply {
    ok(&NewPage { p: visit, form, alert, earlier: visit.app().own_challenges(&visit.visitor).await? })
}

pub async fn new(visit: Visit) -> Reply {
    let game = visit.first_game().slug.to_owned();
    draw(&visit, &ChallengeForm { game, ..ChallengeForm::default() }, None).await
}

pub async fn make(mut visit: Visit, Form(form): Form<ChallengeForm>) -> Reply {
    let game = Game::by_slug(&form.game).ok_or(Failure::Malformed)?;
    match visit.page.app().make_challenge(&mut visit.visitor, game, &form.answer, &form.hint).await {
        Ok(slot) => see_other(format!("/challenges/{slot}")),
        Err(error) => retry(&visit, error, async |alert| draw(&visit, &form, Some(alert)).await).await,
    }
}

pub async fn results(visit: Visit) -> Reply {
    let (slot, pager) = (target::segment(&visit.request, "slot")?, Pager::new(&visit, ATTEMPTS_PER_PAGE)?);
    let (challenge, attempts) = visit.app().challenge_results(&visit.visitor, slot, pager.window()).await?;
    let link = visit.origin() + &visit.puzzle_path(&challenge.puzzle);
    let links = share_links(&visit, &format!("{} {link}", visit.t("challenge-message")));
    ok(&ResultsPage { p: &visit, challenge: &challenge, link: &link, links, attempts, pager })
}
