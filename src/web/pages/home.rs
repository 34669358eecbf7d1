//! Today's games.

use std::sync::Arc;

use askama::Template;

use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::play::Play;
use crate::domain::puzzle::Puzzle;
use crate::domain::share;
use crate::error::Result;
use crate::web::plumbing::failure::Reply;
use crate::web::plumbing::page::Page;
use crate::web::plumbing::responses::ok;
use crate::web::plumbing::visit::Visit;

struct Card {
    game: Arc<Game>,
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

async fn card(visit: &Visit, game: &Arc<Game>) -> Result<Card> {
    let app = visit.app();
    let visitor = &visit.visitor;
    let today = app.today();
    let streak = app.streak(visitor, game).await?;
    let yesterday = app.unfinished_yesterday(visitor, game).await?;
    Ok(Card { game: game.clone(), play: app.begun(visitor, &Puzzle::daily(game, today.day)).await?, streak, yesterday })
}

pub async fn show(visit: Visit) -> Reply {
    let mut cards = Vec::new();
    for game in visit.games() {
        cards.push(card(&visit, game).await?);
    }
    ok(&Home { p: &visit, day: visit.app().today().day, cards })
}
