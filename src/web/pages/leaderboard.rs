//! The public rankings.

use std::sync::Arc;

use askama::Template;

use crate::domain::game::Game;
use crate::domain::player::PlayerId;
use crate::domain::ranking::{RankBy, Ranking};
use crate::web::plumbing::failure::Reply;
use crate::web::plumbing::page::Page;
use crate::web::plumbing::responses::ok;
use crate::web::plumbing::target;
use crate::web::plumbing::visit::Visit;

/// A ranking, the site's or a league's.
pub struct Table {
    pub game: Arc<Game>,
    pub by: RankBy,
    pub ranking: Ranking,
    pub viewer: Option<PlayerId>,
}

impl Table {
    pub fn score(&self, score: &u32) -> String {
        let rules = &self.game.rules;
        match (self.by, rules.guesses_for(*score)) {
            (RankBy::Today, Some(guesses)) => format!("{guesses}/{}", rules.limit()),
            (RankBy::Today, None) => format!("X/{}", rules.limit()),
            _ => score.to_string(),
        }
    }

    pub fn is_by(&self, by: &RankBy) -> bool {
        self.by == *by
    }

    pub fn is_viewer(&self, player: &PlayerId) -> bool {
        self.viewer == Some(*player)
    }
}

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    p: &'a Page,
    table: Table,
    is_named: bool,
}

pub async fn show(visit: Visit) -> Reply {
    let game = visit.game()?;
    let by = target::rank_by(&visit.request, RankBy::ON_SITE)?;
    let ranking = visit.app().ranking(&visit.visitor, &game, by).await?;
    let table = Table { game, by, ranking, viewer: visit.visitor.id() };
    ok(&LeaderboardPage { p: &visit, table, is_named: visit.visitor.name().is_some() })
}
