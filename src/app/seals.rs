//! Keeps a league's closed months as they were, while their players change: see `domain::final_table`.

use super::store::Tx;
use crate::domain::day::Today;
use crate::domain::final_table::{Scored, Seals};
use crate::domain::player::PlayerId;
use crate::error::Result;

/// Seals each of the player's lines that is not sealed yet.
pub async fn seal(tx: &mut Tx, player: PlayerId, today: Today) -> Result<()> {
    with_scores(tx, player, today, Seals::seal).await
}

/// After a merge: what it brought together adds nothing to a month that had closed.
pub async fn shut_out(tx: &mut Tx, player: PlayerId, today: Today) -> Result<()> {
    with_scores(tx, player, today, Seals::shut_out).await
}

pub async fn edit(tx: &mut Tx, player: PlayerId, change: impl FnOnce(&mut Seals)) -> Result<()> {
    let before = tx.seals_of(player).await?;
    let mut after = before.clone();
    change(&mut after);
    tx.change_seals(player, &before, &after).await
}

async fn with_scores(tx: &mut Tx, player: PlayerId, today: Today, change: fn(&mut Seals, &Scored, &str)) -> Result<()> {
    let stays = tx.stays_of(player).await?;
    if stays.is_empty() {
        return Ok(());
    }
    // Nobody joins a league without one.
    let name = tx.player(player).await?.name.unwrap_or_default();
    let scored = Scored::count(&stays, &tx.plays_of(player).await?, today);
    edit(tx, player, |seals| change(seals, &scored, &name)).await
}
