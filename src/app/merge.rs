//! Merging a guest into an account. It is part of a sign-in's transaction, so a refusal changes nothing.

use super::store::{PlayerEdit, Tx};
use super::{names, seals};
use crate::domain::day::Today;
use crate::domain::league::{League, merge_memberships};
use crate::domain::merge::brought_games;
use crate::domain::name::Name;
use crate::domain::player::{Player, PlayerId};
use crate::error::Result;

pub async fn merge(tx: &mut Tx, guest: Player, account: PlayerId, today: Today) -> Result<()> {
    seals::seal(tx, guest.id, today).await?;
    seals::seal(tx, account, today).await?;

    take_games(tx, guest.id, account).await?;
    take_leagues(tx, guest.id, account).await?;
    take_replaced_names(tx, guest.id, account).await?;
    tx.move_challenges(guest.id, account).await?;
    tx.move_sessions(guest.id, account).await?;
    tx.devices(account).await?.ensure_within_limits()?;
    tx.delete_player(guest.id).await?;

    take_profile(tx, guest, account).await?;
    seals::shut_out(tx, account, today).await
}

async fn take_games(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let own_games = tx.plays_of(account).await?;
    let guest_games = tx.plays_of(guest).await?;
    tx.overwrite_plays(account, &brought_games(&own_games, &guest_games)).await
}

async fn take_leagues(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let own_memberships = tx.memberships_of(account).await?;
    let guest_memberships = tx.memberships_of(guest).await?;
    for member in merge_memberships(account, own_memberships, &guest_memberships)? {
        tx.put_member(member).await?;
    }
    for league in tx.leagues_of(guest).await?.into_iter().filter(|league| league.owner == guest) {
        tx.update_league(League { owner: account, ..league }).await?;
    }
    tx.move_former_stays(guest, account).await?;
    tx.move_seals(guest, account).await
}

async fn take_replaced_names(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let mut replaced = tx.replaced_names(account).await?;
    replaced.extend(tx.replaced_names(guest).await?);
    tx.set_replaced_names(account, &replaced).await
}

async fn take_profile(tx: &mut Tx, guest: Player, account: PlayerId) -> Result<()> {
    let edits = [
        guest.private.then_some(PlayerEdit::Private(true)),
        guest.hidden.then_some(PlayerEdit::Hidden(true)),
        guest.invited.then_some(PlayerEdit::Invited),
    ];
    for edit in edits.into_iter().flatten() {
        tx.edit_player(account, edit).await?;
    }
    let needs_name = match tx.player(account).await?.name {
        // Or a new account would be the way back to a name that the host replaced.
        Some(name) => names::was_replaced(tx, account, &Name::stored(name)).await?,
        None => true,
    };
    match guest.name.filter(|_| needs_name) {
        Some(name) => tx.edit_player(account, PlayerEdit::Name { name: Name::stored(name), held: guest.held }).await,
        None => Ok(()),
    }
}
