//! The end of a game.

use actix_web::HttpResponse;
use askama::Template;

use super::share_links::{ShareLink, share_links};
use crate::domain::clue::Clue;
use crate::domain::game::Game;
use crate::domain::play::{Ending, Play, Puzzle};
use crate::domain::refusal::Refusal;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target;
use crate::web::visit::Visit;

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
    unplayed: Vec<&'static Game>,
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
    let (used, limit) = (play.guesses.len(), play.puzzle.game.limit);
    page.t(match play.ending {
        Some(Ending::Won) if used * 3 <= limit => "won-quickly",
        Some(Ending::Won) if used == play.puzzle.limit() => "won-barely",
        Some(Ending::Won) => "won",
        Some(Ending::Voided) => "voided",
        Some(Ending::GaveUp) => "gave-up",
        _ => "lost",
    })
}

pub async fn draw(visit: &Visit, play: &Play, alert: Option<String>, yesterday: Option<Puzzle>) -> Reply {
    let (app, visitor, game) = (visit.app(), &visit.visitor, play.puzzle.game);
    let mut unplayed = Vec::new();
    for game in visit.games() {
        if app.begun(visitor, Puzzle::daily(game, app.today().day)).await?.is_none_or(|play| !play.is_over()) {
            unplayed.push(game);
        }
    }
    let invitation = visitor.player.as_ref().filter(|_| play.points.is_some()).and_then(|player| {
        let nudged_here = player.nudged == play.puzzle.slot.day().map(|day| (game.id, day));
        (nudged_here && !player.has_password)
            .then_some("invite-secure")
            .or(player.name.is_none().then_some("invite-name"))
    });
    let share = visit.sharing().text(play);
    ok(&ResultPage {
        p: visit,
        play,
        path: visit.puzzle_path(&play.puzzle),
        clues: play.clues(),
        alert,
        yesterday,
        headline: headline(visit, play),
        streak: if play.points.is_some() { Some(app.streak(visitor, game).await?) } else { None },
        share: &share,
        share_in_words: in_words(visit, play),
        links: share_links(visit, &share),
        unplayed,
        invitation,
    })
}

/// The share text alone, or with `?words` the same for a screen reader.
pub async fn plain_text(visit: Visit) -> Reply {
    let play = visit.app().board(&visit.visitor, target::puzzle(&visit.request, visit.app())?).await?;
    if !play.is_over() {
        return Err(Refusal::GameNotOver.into());
    }
    let text =
        if visit.request.query_string() == "words" { in_words(&visit, &play) } else { visit.sharing().text(&play) };
    Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").body(text))
}
