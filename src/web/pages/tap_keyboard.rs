//! A keyboard that types with no script and no request.
//!
//! Each tile is a radio group, with a radio for every key and one for "empty"; CSS shows the checked one's value.
//! Each key holds a label for every tile, and CSS offers only that of the first empty one. This is most of a board's
//! markup and never changes, so it is written once, and without the quotes that HTML does not need.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::domain::game::{GAMES, Game};

/// Stands for "empty" in a radio's id.
const EMPTY: char = '_';

static KEYBOARDS: LazyLock<Vec<TapKeyboard>> = LazyLock::new(|| GAMES.iter().map(TapKeyboard::new).collect());

pub struct TapKeyboard {
    game: &'static Game,
    empty_tiles: Vec<String>,
    /// Each key with its labels.
    pub rows: Vec<Vec<(char, String)>>,
    pub delete: String,
}

fn radios(game: &Game, position: usize, checked: char) -> String {
    let radio = |key: char| {
        let value = if key == EMPTY { "\"\"".to_owned() } else { key.to_string() };
        let checked = if key == checked { " checked" } else { "" };
        format!("<input type=radio name=t{position} id={key}{position} value={value}{checked}>")
    };
    [EMPTY].into_iter().chain(game.alphabet()).map(radio).collect()
}

impl TapKeyboard {
    fn new(game: &'static Game) -> Self {
        let labels = |key| (0..game.length).map(|position| format!("<label for={key}{position}></label>")).collect();
        Self {
            game,
            empty_tiles: (0..game.length).map(|position| radios(game, position, EMPTY)).collect(),
            rows: game.keys.iter().map(|row| row.chars().map(|key| (key, labels(key))).collect()).collect(),
            delete: labels(EMPTY),
        }
    }

    pub fn of(game: &Game) -> &'static Self {
        &KEYBOARDS[game.index()]
    }

    /// A tile's radios. It holds a key only when a tapped guess was refused.
    pub fn tile(&self, position: usize, held: &Option<char>) -> Cow<'_, str> {
        match (*held, self.empty_tiles.get(position)) {
            (None, Some(empty)) => empty.into(),
            _ => radios(self.game, position, held.unwrap_or(EMPTY)).into(),
        }
    }
}
