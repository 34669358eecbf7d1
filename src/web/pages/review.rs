//! The coach's review of a finished game.

use askama::Template;

use super::chart::{Bar, bars};
use crate::domain::coach::{Review, Step};
use crate::domain::play::Play;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage<'a> {
    p: &'a Page,
    play: &'a Play,
    review: Review,
    /// How many finished this daily puzzle, and how.
    everyone: Option<(u64, Vec<Bar>)>,
}

impl ReviewPage<'_> {
    /// The width of a bar, in percent, on the logarithmic scale on which each halving is the same step.
    fn width(&self, answers: &usize) -> u32 {
        let size = |answers: usize| (answers as f64).ln_1p();
        let all = self.review.steps.first().map_or(1, |step| step.before);
        (100.0 * size(*answers) / size(all)).round() as u32
    }

    fn narrowing(&self, step: &Step) -> String {
        self.p.language.with("review-narrowed", [("before", step.before.into()), ("after", step.after.into())])
    }

    fn averages(&self) -> Option<(usize, usize)> {
        let steps = &self.review.steps;
        let mean = |of: fn(&Step) -> u8| {
            steps.iter().map(|step| usize::from(of(step))).sum::<usize>().checked_div(steps.len())
        };
        mean(|step| step.skill).zip(mean(|step| step.luck))
    }
}

pub async fn show(visit: Visit) -> Reply {
    let puzzle = target::puzzle(&visit.request, visit.app())?;
    let (play, review, spread) = visit.app().review(&visit.visitor, puzzle).await?;
    let abandoned = play.daily && !puzzle.is_open(visit.app().today());
    let own = play.points.or(abandoned.then_some(0)).map(|points| puzzle.game.guesses_for(points.into()));
    let everyone = spread.filter(|spread| spread.played() > 0).map(|spread| (spread.played(), bars(&spread, own)));
    ok(&ReviewPage { p: &visit, play: &play, review, everyone })
}
