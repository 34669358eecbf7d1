//! Keeps `standings` and `scores` in step with the games, inside the transaction that changes them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use sqlx::SqliteExecutor;

use super::rows::{StandingRow, gather, json};
use super::transaction::Tx;
use super::{players, puzzles};
use crate::domain::day::{Day, Excused};
use crate::domain::play::Play;
use crate::domain::player::{Player, PlayerId};
use crate::domain::standing::{DayResult, Standing};
use crate::error::Result;

/// The columns of `scores`, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct ScoreRow(u8, u8, Day, u32, PlayerId);

pub(super) fn scores_of(player: &Player) -> Vec<ScoreRow> {
    let listed = player.standings.iter().filter(|_| player.is_listed());
    let rows = listed.flat_map(|&(game, standing)| {
        standing.scores().map(move |(shelf, score)| ScoreRow(game, shelf.0, shelf.1, score, player.id))
    });
    rows.collect()
}

async fn excused(tx: &mut Tx) -> Result<Arc<Excused>> {
    match tx.current_cache().and_then(|cache| cache.excused.get(&())) {
        Some(excused) => Ok(excused),
        None => puzzles::excused(&mut tx.db).await,
    }
}

/// Adds the results among `saves` to their players' standings.
pub(super) async fn advance(tx: &mut Tx, saves: &[(PlayerId, Arc<Play>)]) -> Result<()> {
    let results = saves.iter().filter_map(|(player, play)| Some((*player, play.puzzle.game.id, play.result()?)));
    let results: Vec<_> = results.collect();
    if results.is_empty() {
        return Ok(());
    }
    let excused = excused(tx).await?;
    let ids: BTreeSet<PlayerId> = results.iter().map(|result| result.0).collect();
    let cached = |id| tx.current_cache()?.players.get(id)?.map(Arc::unwrap_or_clone);
    let before: Vec<Player> = match ids.iter().map(cached).collect() {
        Some(players) => players,
        None => players::load(&mut tx.db, &Vec::from_iter(ids)).await?,
    };
    let mut after = before.clone();
    let mut out_of_order = Vec::new();
    for player in &mut after {
        for &(id, game, result) in results.iter().filter(|result| result.0 == player.id) {
            match player.standings.iter_mut().find(|(other, _)| *other == game) {
                Some((_, standing)) if standing.precedes(result.day) => *standing = standing.then(result, &excused),
                Some(_) => out_of_order.push(id),
                None => player.standings.push((game, Standing::default().then(result, &excused))),
            }
        }
    }
    refile(tx, &before, after).await?;
    if out_of_order.is_empty() { Ok(()) } else { recount(tx, &out_of_order).await }
}

/// `players` with standings counted afresh from their games, up to the horizon: see `host/horizon.rs`.
pub(super) async fn counted(db: impl SqliteExecutor<'_>, players: &[Player], excused: &Excused) -> Result<Vec<Player>> {
    let results = sqlx::query(
        "SELECT group_concat(json_array(player, game, number, points))
         FROM jsonb_each(?) CROSS JOIN plays ON player = value
         WHERE points IS NOT NULL AND number <= coalesce((SELECT value FROM site WHERE key = 'horizon'), number)",
    );
    let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
    let mut results: Vec<(PlayerId, u8, Day, u32)> = gather(db, results.bind(json(&ids)?)).await?;
    results.sort_unstable();
    let mut standings = BTreeMap::<PlayerId, Vec<_>>::new();
    for games in results.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1)) {
        let standing = Standing::count(games.iter().map(|&(_, _, day, points)| DayResult { day, points }), excused);
        if let Some((&(player, game, ..), standing)) = games.first().zip(standing) {
            standings.entry(player).or_default().push((game, standing));
        }
    }
    let recounted =
        |player: &Player| Player { standings: standings.remove(&player.id).unwrap_or_default(), ..player.clone() };
    Ok(players.iter().map(recounted).collect())
}

pub(super) async fn recount(tx: &mut Tx, ids: &[PlayerId]) -> Result<()> {
    let excused = excused(tx).await?;
    let before = players::load(&mut tx.db, ids).await?;
    let after = counted(&mut tx.db, &before, &excused).await?;
    for (old, new) in before.iter().zip(&after) {
        for (game, _) in old.standings.iter().filter(|(game, _)| new.standings.iter().all(|(kept, _)| kept != game)) {
            let delete = sqlx::query("DELETE FROM standings WHERE player = ? AND game = ?");
            delete.bind(old.id.0).bind(game).execute(&mut tx.db).await?;
        }
    }
    refile(tx, &before, after).await
}

/// Writes the difference that a change to some players makes. Both lists hold the same players, in the same order.
pub(super) async fn refile(tx: &mut Tx, before: &[Player], after: Vec<Player>) -> Result<()> {
    let (mut standings, mut removed, mut added) = (Vec::new(), Vec::new(), Vec::new());
    for (old, new) in before.iter().zip(&after) {
        let changed = new.standings.iter().filter(|standing| !old.standings.contains(standing));
        standings.extend(changed.map(|&standing| (new.id, StandingRow::from(standing))));
        let (old, new) = (scores_of(old), scores_of(new));
        removed.extend(old.iter().filter(|score| !new.contains(score)).copied());
        added.extend(new.iter().filter(|score| !old.contains(score)).copied());
    }
    added.sort_unstable();
    let refile = sqlx::query(
        "INSERT OR REPLACE INTO standings
         SELECT value->>0, value->>'$[1][0]', value->>'$[1][1]', value->>'$[1][2]', value->>'$[1][3]',
                value->>'$[1][4]', value->>'$[1][5]', value->>'$[1][6]', value->>'$[1][7]', value->>'$[1][8]'
         FROM jsonb_each(?1);
         DELETE FROM scores WHERE (game, measure, day, score, player) IN
             (SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM jsonb_each(?2));
         INSERT OR IGNORE INTO scores SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM jsonb_each(?3)",
    );
    refile.bind(json(&standings)?).bind(json(&removed)?).bind(json(&added)?).execute(&mut tx.db).await?;
    tx.after_commit(|cache| after.into_iter().for_each(|player| cache.put_player(player.id, Some(player))));
    Ok(())
}
