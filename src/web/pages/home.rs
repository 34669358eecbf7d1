//! Today's games, and how to play them.

use std::sync::Arc;

use askama::Template;

use crate::domain::clue::{Clue, Mode};
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::play::{Play, Puzzle};
use crate::domain::share;
use crate::error::Result;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::visit::Visit;

struct Card {
    game: &'static Game,
    play: Option<Arc<Play>>,
    streak: u32,
    /// Yesterday's game, while it is still open and unfinished.
    yesterday: Option<Puzzle>,
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    p: &'a Page,
    day: Day,
    cards: Vec<Card>,
}

async fn card(visit: &Visit, game: &'static Game) -> Result<Card> {
    let (app, visitor) = (visit.app(), &visit.visitor);
    let (today, streak) = (app.today(), app.streak(visitor, game).await?);
    let yesterday = app.unfinished_yesterday(visitor, game).await?;
    Ok(Card { game, play: app.begun(visitor, Puzzle::daily(game, today.day)).await?, streak, yesterday })
}

pub async fn show(visit: Visit) -> Reply {
    let mut cards = Vec::new();
    for game in visit.games() {
        cards.push(card(&visit, game).await?);
    }
    ok(&Home { p: &visit, day: visit.app().today().day, cards })
}

/// A row that shows every mark. The words are plurals, which are never answers.
pub fn example(game: &Game) -> Option<Clue> {
    let (guess, answer) = match game.language() {
        None => ("5038", "5307"),
        Some("es") => ("lunas", "lxxux"),
        Some(_) => ("clues", "cxxxl"),
    };
    Some(Clue::new(game.feedback(), guess.parse().ok()?, &answer.parse().ok()?))
}

#[derive(Template)]
#[template(path = "help.html")]
struct Help<'a> {
    p: &'a Page,
    examples: Vec<Clue>,
}

pub async fn help(page: Page) -> Reply {
    let games = page.games();
    let one_of_each = [false, true].map(|code| games.iter().find(|game| game.is_code() == code));
    ok(&Help { p: &page, examples: one_of_each.into_iter().flatten().filter_map(|game| example(game)).collect() })
}
