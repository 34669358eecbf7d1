//! Tic-tac-toe. The URL holds the whole game, so nothing is stored and Back undoes a move.

use askama::Template;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use crate::domain::tictactoe::{Level, Side, Status, TicTacToe};
use crate::web::failure::{Failure, Reply, retry};
use crate::web::page::{Page, ok, see_other};
use crate::web::target;
use crate::web::visit::Visit;

#[derive(Deserialize)]
struct Query {
    #[serde(default)]
    moves: String,
    computer: Option<String>,
    you: Option<String>,
}

/// The computer's level, and the side that the person plays.
type Opponent = Option<(Level, Side)>;

#[derive(Template)]
#[template(path = "tictactoe.html")]
struct TicTacToePage<'a> {
    p: &'a Page,
    game: TicTacToe,
    opponent: Opponent,
    alert: Option<String>,
}

fn url(game: TicTacToe, opponent: Opponent) -> String {
    let setup =
        opponent.map(|(level, side)| format!("computer={}&you={}&", level.name(), side.letter().to_lowercase()));
    format!("/tictactoe?{}moves={game}", setup.unwrap_or_default())
}

impl TicTacToePage<'_> {
    fn after(&self, square: &u8) -> Option<String> {
        self.game.play(*square).ok().map(|next| url(next, self.opponent))
    }

    fn is_over(&self) -> bool {
        !matches!(self.game.status(), Status::Turn(_))
    }

    fn is_chosen(&self, opponent: &Opponent) -> bool {
        self.opponent == *opponent
    }

    fn restart(&self, opponent: &Opponent) -> String {
        url(TicTacToe::default(), *opponent)
    }

    /// The ways to play: each one's message, and its opponent.
    fn levels(&self) -> [(&'static str, Opponent); 3] {
        let side = self.opponent.map_or(Side::X, |(_, side)| side);
        let [casual, unbeatable] = Level::ALL.map(|level| (level.name(), Some((level, side))));
        [("two", None), casual, unbeatable]
    }

    fn sides(&self) -> Vec<(Side, Opponent)> {
        self.opponent
            .iter()
            .flat_map(|&(level, _)| [Side::X, Side::O].map(|side| (side, Some((level, side)))))
            .collect()
    }
}

pub async fn show(visit: Visit) -> Reply {
    let Query { moves, computer, you } = target::query(&visit.request)?;
    let level =
        computer.map(|name| Level::ALL.into_iter().find(|level| level.name() == name).ok_or(Failure::Malformed));
    let side = if you.is_some_and(|side| side.eq_ignore_ascii_case("o")) { Side::O } else { Side::X };
    let opponent = level.transpose()?.map(|level| (level, side));
    let page = |game, alert| ok(&TicTacToePage { p: &visit, game, opponent, alert });
    let game: TicTacToe = match moves.parse() {
        Ok(game) => game,
        Err(refusal) => {
            let fresh = async |why| page(TicTacToe::default(), Some(visit.about("ttt-impossible", why)));
            return retry(&visit, refusal.into(), fresh).await;
        }
    };
    // The computer moves by redirect, so the history holds only positions that are the person's to play.
    if let Some((level, side)) = opponent
        && game.status() == Status::Turn(side.other())
        && let Some(&reply) = game.best_replies(level).choose(&mut rand::rng())
    {
        return see_other(url(reply, opponent));
    }
    page(game, None)
}
