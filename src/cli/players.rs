//! `puzzled players` and `puzzled invite`.

use std::io::{BufWriter, Write};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::arguments::PlayerAction;
use super::say;
use crate::app::export::spreadsheet_text;
use crate::app::{App, INVITATION_DAYS, RECOVERY_LINK_HOURS};
use crate::domain::game::GAMES;
use crate::domain::name::Name;
use crate::domain::play::Puzzle;
use crate::domain::player::{Player, PlayerId};
use crate::error::Error;
use crate::store::PlayerEdit;

pub async fn run(app: &App, action: Option<&PlayerAction>) -> Result<()> {
    let store = &app.store;
    match action.unwrap_or(&PlayerAction::List) {
        PlayerAction::List => return list(app).await,
        PlayerAction::Rename { player, name } => {
            let name = Name::parse(name).map_err(Error::from)?;
            store.edit_player(find(app, player).await?.id, PlayerEdit::Name(name.clone())).await?;
            say!("Renamed to {}.", name.text);
        }
        action @ (PlayerAction::Hide { player } | PlayerAction::Unhide { player }) => {
            let hidden = matches!(action, PlayerAction::Hide { .. });
            store.edit_player(find(app, player).await?.id, PlayerEdit::Hidden(hidden)).await?;
            say!("{}", if hidden { "Hidden from the public boards." } else { "No longer hidden." });
        }
        PlayerAction::Delete { player } => {
            store.delete_player(find(app, player).await?.id).await?;
            say!("Deleted.");
        }
        PlayerAction::Void { player, game, date } => {
            match store.void(find(app, player).await?.id, Puzzle::daily(game, *date)).await {
                Err(Error::NotFound) => bail!("that player has no {} game on {date}; check the date", game.title),
                voided => voided?,
            }
            say!("{} on {date} is now a loss.", game.title);
        }
        PlayerAction::Link { player } => {
            let link = app.sign_in_link(find(app, player).await?.id, true).await?;
            say!("{}/link/{link}", origin(app).await?);
            eprintln!("Good once, for {RECOVERY_LINK_HOURS} hours. It also lets them set a new password.");
        }
    }
    Ok(())
}

pub async fn invite(app: &App, count: u16) -> Result<()> {
    let origin = origin(app).await?;
    for invitation in app.invitations(count.into()).await? {
        say!("{origin}/welcome/{invitation}");
    }
    eprintln!("Each is good once, for {INVITATION_DAYS} days.");
    Ok(())
}

/// The public URL, or else where the server last listened.
async fn origin(app: &App) -> Result<String> {
    let listened = app.store.setting("listen").await?.unwrap_or_else(|| "127.0.0.1:8080".into());
    Ok(app.site.public_url.clone().unwrap_or_else(|| format!("http://{listened}")))
}

async fn find(app: &App, wanted: &str) -> Result<Arc<Player>> {
    let id = match wanted.strip_prefix("id:").and_then(|number| number.parse().ok()) {
        Some(number) => Some(PlayerId(number)),
        None => app.store.player_named(&Name::parse(wanted).map_err(Error::from)?).await?,
    };
    let player = app.store.player(id.unwrap_or_default()).await?;
    player.with_context(|| format!("there is no player {wanted:?}; give a name, or id:N from `puzzled players list`"))
}

async fn list(app: &App) -> Result<()> {
    let (now, mut out) = (app.reckoning().await?, BufWriter::new(std::io::stdout()));
    writeln!(out, "id\tname\t{}\tnotes", GAMES.iter().map(|game| game.slug).collect::<Vec<_>>().join("\t"))?;
    let mut after = PlayerId(0);
    while let players = app.store.players_after(after).await?
        && let Some(last) = players.last()
    {
        after = last.id;
        for player in &players {
            write!(out, "id:{}\t{}", player.id.0, spreadsheet_text(player.name.as_deref().unwrap_or("(guest)")))?;
            for game in GAMES {
                write!(out, "\t{}", player.standing(game).map_or(0, |standing| standing.streak(now)))?;
            }
            let notes = [(player.has_password, "password"), (player.private, "private"), (player.hidden, "hidden")];
            let notes: Vec<&str> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
            writeln!(out, "\t{}", notes.join(","))?;
        }
    }
    Ok(out.flush()?)
}
