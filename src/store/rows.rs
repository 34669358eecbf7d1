//! Rows as JSON arrays. Every statement and every row crosses a channel to sqlx's thread, so many rows travel as
//! one text: in through `jsonb_each`, out through `group_concat`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Row, Sqlite, SqliteExecutor};

use crate::domain::clue::Mode;
use crate::domain::day::Day;
use crate::domain::game::{GAMES, Game};
use crate::domain::play::{Ending, Play, Puzzle, Slot};
use crate::domain::player::{Player, PlayerId};
use crate::domain::standing::{Run, Standing};
use crate::domain::word::Word;
use crate::error::{Error, Result};

pub fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::internal)
}

/// Runs a query whose one value is JSON values joined by commas, or NULL or no row for none.
pub async fn gather<T: DeserializeOwned>(
    db: impl SqliteExecutor<'_>,
    query: Query<'static, Sqlite, SqliteArguments>,
) -> Result<Vec<T>> {
    let row = query.fetch_optional(db).await?;
    let joined = row.as_ref().map(|row| row.try_get::<Option<&str>, _>(0)).transpose()?.flatten();
    // Serde's message would quote the data, which may be an answer.
    serde_json::from_str(&format!("[{}]", joined.unwrap_or_default())).map_err(|_| damaged("row"))
}

pub fn damaged(what: &str) -> Error {
    Error::Internal(format!("the database holds a {what} that cannot be read"))
}

pub fn word(text: &str) -> Result<Word> {
    text.parse().map_err(|_| damaged("word"))
}

pub fn game(id: u8) -> Result<&'static Game> {
    Game::by_id(id).ok_or_else(|| damaged("game"))
}

pub fn game_ids() -> Result<String> {
    json(&Vec::from_iter(GAMES.iter().map(|game| game.id)))
}

pub fn ending(number: Option<u8>) -> Option<Ending> {
    Ending::ALL.into_iter().find(|&ending| Some(ending as u8) == number)
}

fn mode(number: u8) -> Mode {
    Mode::ALL.into_iter().find(|&mode| mode as u8 == number).unwrap_or_default()
}

/// The `kind` and `number` columns.
pub fn slot_key(slot: Slot) -> (u8, i64) {
    match slot {
        Slot::Day(day) => (0, day.0.into()),
        Slot::Practice => (1, 0),
        Slot::Challenge(number) => (2, number),
    }
}

/// The columns of `plays`, in order.
#[derive(Serialize, Deserialize)]
pub struct PlayRow(pub PlayerId, u8, u8, i64, String, u8, String, Option<u8>, u8, Option<u8>, u32);

impl PlayRow {
    pub fn new(player: PlayerId, play: &Play) -> Self {
        let (kind, number) = slot_key(play.puzzle.slot);
        let spaced = play.guesses.iter().flat_map(|guess| [' '].into_iter().chain(guess.iter().copied()));
        let (answer, guesses) = (play.answer.iter().collect(), spaced.skip(1).collect());
        let (mode, ending) = (play.mode as u8, play.ending.map(|ending| ending as u8));
        let game = play.puzzle.game.id;
        Self(player, game, kind, number, answer, mode, guesses, ending, play.daily.into(), play.points, play.turn)
    }

    pub fn play(self) -> Result<Play> {
        let Self(_, game_id, kind, number, answer, mode_number, guesses, ending_number, daily, points, turn) = self;
        let slot = match kind {
            0 => Slot::Day(Day(number as i32)),
            1 => Slot::Practice,
            _ => Slot::Challenge(number),
        };
        Ok(Play {
            puzzle: Puzzle { game: game(game_id)?, slot },
            answer: word(&answer)?,
            mode: mode(mode_number),
            guesses: guesses.split_ascii_whitespace().map(word).collect::<Result<_>>()?,
            ending: ending(ending_number),
            daily: daily != 0,
            points,
            turn,
        })
    }
}

/// The columns of `standings` after `player`, in order.
#[derive(Serialize, Deserialize)]
pub struct StandingRow(u8, Day, u32, u32, u32, u32, u32, Option<Day>, Option<u32>);

impl From<(u8, Standing)> for StandingRow {
    fn from((game, Standing { run, last_points, week_points, month_points, best, waiting }): (u8, Standing)) -> Self {
        let (waiting_day, waiting_length) = waiting.map(|run| (run.day, run.length)).unzip();
        Self(game, run.day, run.length, last_points, week_points, month_points, best, waiting_day, waiting_length)
    }
}

impl From<StandingRow> for (u8, Standing) {
    fn from(row: StandingRow) -> Self {
        let StandingRow(game, day, length, last_points, week_points, month_points, best, waiting_day, waiting_length) =
            row;
        let waiting = waiting_day.zip(waiting_length).map(|(day, length)| Run { day, length });
        (game, Standing { run: Run { day, length }, last_points, week_points, month_points, best, waiting })
    }
}

/// The `json` of `player_rows`.
#[derive(Deserialize)]
pub struct PlayerRow(PlayerId, Option<String>, u8, u8, u8, u8, u8, u8, Option<u8>, Option<Day>, Vec<StandingRow>);

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        let PlayerRow(id, name, password, mode_number, private, hidden, held, invited, game, day, standings) = row;
        Self {
            id,
            name,
            has_password: password != 0,
            mode: mode(mode_number),
            private: private != 0,
            hidden: hidden != 0,
            held: held != 0,
            invited: invited != 0,
            nudged: game.zip(day),
            standings: standings.into_iter().map(Into::into).collect(),
        }
    }
}
