//! The end of a game.

use actix_web::HttpResponse;
use askama::Template;

use super::share_links::{ShareLink, share_links};
use crate::domain::clue::{Clue, Reading};
use crate::domain::game::Game;
use crate::domain::play::{Ending, Play};
use crate::domain::player::{Nudge, Player};
use crate::domain::puzzle::Puzzle;
use crate::domain::refusal::Refusal;
use crate::web::plumbing::failure::Reply;
use crate::web::plumbing::page::Page;
use crate::web::plumbing::responses::ok;
use crate::web::plumbing::visit::Visit;

#[derive(Template)]
#[template(path = "result.html")]
struct ResultPage<'a> {
    p: &'a Page,
    play: &'a Play,
    path: String,
    clues: Vec<Clue>,
    alert: Option<String>,
    yesterday: Option<Puzzle>,
    headline: &'a str,
    streak: Option<u32>,
    share: &'a str,
    share_in_words: String,
    links: Vec<ShareLink>,
    unplayed: Vec<&'a Game>,
    /// The message that invites a guest to keep their result: with a name, or with a password.
    invitation: Option<&'static str>,
}

fn in_words(page: &Page, play: &Play) -> String {
    let sharing = page.sharing();
    let clues = play.clues();
    let rows = clues.iter().zip(1..).map(|(clue, number)| format!("{number}. {}.", page.language.row(clue, false)));
    sharing.compose(sharing.header(play), rows)
}

fn headline<'p>(page: &'p Page, play: &Play) -> &'p str {
    let used = play.guesses().len();
    let limit = play.game().rules.limit();
    page.t(match play.ending() {
        Some(Ending::Won) if used * 3 <= limit => "won-quickly",
        Some(Ending::Won) if used == play.puzzle().limit() => "won-barely",
        Some(Ending::Won) => "won",
        Some(Ending::Voided) => "voided",
        Some(Ending::GaveUp) => "gave-up",
        _ => "lost",
    })
}

fn invitation(player: &Player, play: &Play) -> Option<&'static str> {
    let this_result = Nudge { game: play.game().id, day: play.result()?.day };
    if player.nudge == Some(this_result) && !player.has_password {
        Some("invite-secure")
    } else {
        player.name.is_none().then_some("invite-name")
    }
}

pub async fn draw(visit: &Visit, play: &Play, alert: Option<String>, yesterday: Option<Puzzle>) -> Reply {
    let app = visit.app();
    let visitor = &visit.visitor;
    let game = play.game();
    let mut unplayed = Vec::new();
    for game in visit.games() {
        if app.begun(visitor, &Puzzle::daily(game, app.today().day)).await?.is_none_or(|play| !play.is_over()) {
            unplayed.push(game.as_ref());
        }
    }
    let share = visit.sharing().text(play);
    ok(&ResultPage {
        p: visit,
        play,
        path: visit.puzzle_path(play.puzzle()),
        clues: play.clues(),
        alert,
        yesterday,
        headline: headline(visit, play),
        streak: if play.points().is_some() { Some(app.streak(visitor, game).await?) } else { None },
        share: &share,
        share_in_words: in_words(visit, play),
        links: share_links(visit, &share),
        unplayed,
        invitation: visitor.player.as_ref().and_then(|player| invitation(player, play)),
    })
}

/// The share text alone, or with `?words` the same for a screen reader.
pub async fn plain_text(visit: Visit) -> Reply {
    let play = visit.app().current_play(&visit.visitor, &visit.puzzle()?).await?;
    if !play.is_over() {
        return Err(Refusal::GameNotOver.into());
    }
    let text =
        if visit.request.query_string() == "words" { in_words(&visit, &play) } else { visit.sharing().text(&play) };
    Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").body(text))
}
