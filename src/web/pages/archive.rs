//! Every day since the first, with the viewer's results.

use askama::Template;

use super::calendar::Month;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target::{self, Pager};
use crate::web::visit::Visit;

const MONTHS_PER_PAGE: u32 = 18;

#[derive(Template)]
#[template(path = "archive.html")]
struct ArchivePage<'a> {
    p: &'a Page,
    game: &'static Game,
    months: Vec<Month>,
    pager: Pager,
    total: u64,
}

pub async fn show(visit: Visit) -> Reply {
    let (game, today) = (target::game(&visit.request)?, visit.app().today());
    let (history, pager) = (visit.app().history(&visit.visitor, game).await?, Pager::new(&visit, MONTHS_PER_PAGE)?);
    let all: Vec<Day> = today.day.months_back_to(Day::FIRST).collect();
    let months = pager.window().of(&all).iter().map(|&first| Month::new(&history, first, today)).collect();
    ok(&ArchivePage { p: &visit, game, months, pager, total: all.len() as u64 })
}
