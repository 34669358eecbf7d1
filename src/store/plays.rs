//! Games, finished or not.

use std::sync::Arc;

use foldhash::HashMap;
use sqlx::SqliteExecutor;

use super::cache::get_or_load;
use super::rows::{self, PlayRow, gather, json};
use super::sessions::Device;
use super::transaction::Tx;
use super::writer::Turn;
use super::{Store, final_scores, sessions, standings};
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::history::{DayPlayed, History};
use crate::domain::play::{Play, Puzzle, Slot};
use crate::domain::player::PlayerId;
use crate::error::{Error, Result};

/// A browser becomes a player in the same commit as its first guess.
pub enum Who {
    Player(PlayerId),
    Newcomer(Device),
}

impl Store {
    pub async fn play(&self, player: PlayerId, puzzle: Puzzle) -> Result<Option<Arc<Play>>> {
        Ok(self.plays(&[player], puzzle).await?.pop().flatten())
    }

    /// Each player's game of `puzzle`, in order.
    pub async fn plays(&self, players: &[PlayerId], puzzle: Puzzle) -> Result<Vec<Option<Arc<Play>>>> {
        let fill = async |missing: &[(PlayerId, Slot)]| {
            let players: Vec<PlayerId> = missing.iter().map(|&(player, _)| player).collect();
            let mut found = load(&self.readers, &players, puzzle.slot).await?;
            Ok(players.iter().map(|player| found.remove(player).unwrap_or_default().into()).collect())
        };
        let slots = get_or_load(&self.cache.plays, players.iter().map(|&player| (player, puzzle.slot)), fill).await?;
        Ok(slots.iter().map(|plays| plays.iter().find(|play| play.puzzle == puzzle).cloned()).collect())
    }

    /// Stores the next turn of a game, and with it any change of streak. `Error::Raced` means that the stored game,
    /// its answer or the browser's player is not what this turn assumed.
    pub async fn save(&self, who: Who, play: Arc<Play>) -> Result<PlayerId> {
        self.writer.save((who, play)).await
    }

    pub async fn history(&self, player: PlayerId, game: &Game) -> Result<History> {
        let days = sqlx::query(
            "SELECT group_concat(json_array(number, daily, ending, points) ORDER BY number)
             FROM plays WHERE player = +? AND game = +? AND kind = 0",
        );
        let days: Vec<(Day, u8, _, _)> = gather(&self.readers, days.bind(player.0).bind(game.id)).await?;
        let played =
            |(day, daily, ending, points)| DayPlayed { day, daily: daily != 0, ending: rows::ending(ending), points };
        Ok(History(days.into_iter().map(played).collect()))
    }

    pub async fn plays_of(&self, player: PlayerId) -> Result<Vec<Play>> {
        all_of(&self.readers, player).await
    }

    /// Turns a stored game into a loss.
    pub async fn void(&self, player: PlayerId, puzzle: Puzzle) -> Result<()> {
        self.writer
            .run(async move |tx| {
                let plays = load(&mut tx.db, &[player], puzzle.slot).await?;
                let play = plays.values().flatten().find(|play| play.puzzle == puzzle).ok_or(Error::NotFound)?;
                if let Some(day) = puzzle.slot.day() {
                    final_scores::void(tx, player, puzzle.game, day).await?;
                }
                overwrite(tx, player, &[play.voided()]).await
            })
            .await
    }
}

/// The players' games of every kind in one slot.
async fn load(
    db: impl SqliteExecutor<'_>,
    players: &[PlayerId],
    slot: Slot,
) -> Result<HashMap<PlayerId, Vec<Arc<Play>>>> {
    let plays = sqlx::query(
        "SELECT group_concat(play_rows.json) FROM jsonb_each(?) AS players CROSS JOIN jsonb_each(?) AS games
         CROSS JOIN play_rows ON player = players.value AND game = games.value AND kind = +? AND number = +?",
    );
    let (kind, number) = rows::slot_key(slot);
    let mut found = HashMap::<_, Vec<_>>::default();
    for row in
        gather::<PlayRow>(db, plays.bind(json(&players)?).bind(rows::game_ids()?).bind(kind).bind(number)).await?
    {
        found.entry(row.0).or_default().push(Arc::new(row.play()?));
    }
    Ok(found)
}

pub(super) async fn all_of(db: impl SqliteExecutor<'_>, player: PlayerId) -> Result<Vec<Play>> {
    let plays = sqlx::query("SELECT group_concat(json) FROM play_rows WHERE player = +?").bind(player.0);
    gather(db, plays).await?.into_iter().map(PlayRow::play).collect()
}

/// Writes rows, each only if it follows the stored turn and has the pinned answer. Fails unless all do.
pub(super) async fn upsert(tx: &mut Tx, rows_json: String, count: usize, any_turn: bool) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO plays
         SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5,
                value->>6, value->>7, value->>8, value->>9, value->>10
         FROM jsonb_each(?1)
         WHERE value->>2 != 0 OR value->>4 = (SELECT answer FROM puzzles WHERE game = value->>1 AND day = value->>3)
         ON CONFLICT DO UPDATE
         SET answer = excluded.answer, mode = excluded.mode, guesses = excluded.guesses, ending = excluded.ending,
             daily = excluded.daily, points = excluded.points, turn = max(excluded.turn, turn + 1)
         WHERE ?2 OR turn = excluded.turn - 1",
    );
    let written = upsert.bind(rows_json).bind(any_turn).execute(&mut tx.db).await?.rows_affected();
    if written == count as u64 { Ok(()) } else { Err(Error::Raced) }
}

/// Replaces games outright, and recounts the player's streaks.
pub(super) async fn overwrite(tx: &mut Tx, player: PlayerId, plays: &[Play]) -> Result<()> {
    let rows: Vec<PlayRow> = plays.iter().map(|play| PlayRow::new(player, play)).collect();
    upsert(tx, json(&rows)?, rows.len(), true).await?;
    let puzzles: Vec<Puzzle> = plays.iter().map(|play| play.puzzle).collect();
    tx.after_commit(move |cache| puzzles.into_iter().for_each(|puzzle| cache.forget_plays(player, puzzle.slot)));
    standings::recount(tx, &[player]).await
}

pub(super) async fn save(tx: &mut Tx, turns: &[&Turn]) -> Result<Vec<PlayerId>> {
    let newcomers =
        turns.iter().filter_map(|(who, _)| if let Who::Newcomer(browser) = who { Some(browser) } else { None });
    let mut enrolled = sessions::enrol(tx, &newcomers.collect::<Vec<_>>()).await?.into_iter();
    let with_player =
        |(who, play): &&Turn| Some((if let Who::Player(id) = who { *id } else { enrolled.next()? }, play.clone()));
    let saves: Vec<(PlayerId, Arc<Play>)> = turns.iter().filter_map(with_player).collect();

    let rows: Vec<PlayRow> = saves.iter().map(|(player, play)| PlayRow::new(*player, play)).collect();
    upsert(tx, json(&rows)?, rows.len(), false).await?;
    standings::advance(tx, &saves).await?;
    tx.after_commit(|cache| saves.into_iter().for_each(|(player, play)| cache.put_play(player, play)));
    Ok(rows.iter().map(|row| row.0).collect())
}
