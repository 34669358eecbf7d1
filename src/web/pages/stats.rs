//! The viewer's statistics for one game.

use askama::Template;

use super::calendar::Month;
use super::chart::{Bar, bars};
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::history::Statistics;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "stats.html")]
struct StatsPage<'a> {
    p: &'a Page,
    game: &'static Game,
    stats: Statistics,
    bars: Vec<Bar>,
    months: Vec<Month>,
}

pub async fn show(visit: Visit) -> Reply {
    let (game, today) = (target::game(&visit.request)?, visit.app().today());
    let stats = visit.app().statistics(&visit.visitor, game).await?;
    let own =
        stats.history.on(today.day).and_then(|played| played.points).map(|points| game.guesses_for(points.into()));
    let months =
        today.day.months_back_to(Day::FIRST).take(2).map(|first| Month::new(&stats.history, first, today)).collect();
    ok(&StatsPage { p: &visit, game, bars: bars(&stats.spread, own), months, stats })
}
