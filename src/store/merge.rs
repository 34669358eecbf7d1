//! Merging a guest into an account. It is part of a sign-in's transaction, so a refusal changes nothing.

use super::players::{self, PlayerEdit};
use super::transaction::Tx;
use super::{final_scores, leagues, names, plays, sessions};
use crate::domain::day::Today;
use crate::domain::merge::brought_games;
use crate::domain::name::Name;
use crate::domain::player::{Player, PlayerId};
use crate::error::Result;

pub async fn merge(tx: &mut Tx, guest: Player, account: PlayerId, today: Today) -> Result<()> {
    final_scores::seal(tx, guest.id, today).await?;
    final_scores::seal(tx, account, today).await?;

    let own_games = plays::all_of(&mut tx.db, account).await?;
    let guest_games = plays::all_of(&mut tx.db, guest.id).await?;
    plays::overwrite(tx, account, &brought_games(&own_games, &guest_games)).await?;
    leagues::take_over(tx, guest.id, account).await?;
    sessions::take_over(tx, guest.id, account).await?;
    let the_rest = sqlx::query(
        "UPDATE challenges SET maker = ?2 WHERE maker = ?1;
         UPDATE final_scores SET player = ?2 WHERE player = ?1;
         UPDATE OR IGNORE replaced_names SET player = ?2 WHERE player = ?1",
    );
    the_rest.bind(guest.id.0).bind(account.0).execute(&mut tx.db).await?;
    players::delete(tx, guest.id).await?;

    take_profile(tx, guest, account).await?;
    final_scores::seal_as_empty(tx, account, today).await
}

async fn take_profile(tx: &mut Tx, guest: Player, account: PlayerId) -> Result<()> {
    let edits = [
        guest.private.then_some(PlayerEdit::Private(true)),
        guest.hidden.then_some(PlayerEdit::Hidden(true)),
        guest.invited.then_some(PlayerEdit::Invited),
    ];
    for edit in edits.into_iter().flatten() {
        players::edit(tx, account, edit).await?;
    }
    let needs_name = match players::load_one(tx, account).await?.name {
        // Or a new account would be the way back to a name that the host replaced.
        Some(name) => names::was_replaced(tx, account, &Name::stored(name)).await?,
        None => true,
    };
    match guest.name {
        Some(name) if needs_name => names::write(tx, account, Name::stored(name), guest.held).await,
        _ => Ok(()),
    }
}
