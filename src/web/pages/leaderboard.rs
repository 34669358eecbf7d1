//! The public rankings.

use askama::Template;

use crate::domain::game::Game;
use crate::domain::player::PlayerId;
use crate::domain::ranking::{Board, Ranking};
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target;
use crate::web::visit::Visit;

/// A ranking, on the site's board or a league's.
pub struct Table {
    pub game: &'static Game,
    pub board: Board,
    pub ranking: Ranking,
    pub viewer: Option<PlayerId>,
}

impl Table {
    pub fn score(&self, score: &u32) -> String {
        match (self.board, self.game.guesses_for(*score)) {
            (Board::Today, Some(guesses)) => format!("{guesses}/{}", self.game.limit),
            (Board::Today, None) => format!("X/{}", self.game.limit),
            _ => score.to_string(),
        }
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
    let (game, board) = (target::game(&visit.request)?, target::board(&visit.request, Board::SITE)?);
    let ranking = visit.app().ranking(&visit.visitor, game, board).await?;
    let table = Table { game, board, ranking, viewer: visit.visitor.id() };
    ok(&LeaderboardPage { p: &visit, table, is_named: visit.visitor.name().is_some() })
}
