//! `puzzled players` and `puzzled invite`.

use std::io::{BufWriter, Write};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::arguments::PlayerAction;
use super::say;
use crate::app::devices::RECOVERY_LINK_HOURS;
use crate::app::export::spreadsheet_text;
use crate::app::{App, INVITATION_DAYS};
use crate::domain::game::GAMES;
use crate::domain::name::Name;
use crate::domain::play::Puzzle;
use crate::domain::player::{Player, PlayerId};
use crate::error::Error;
use crate::store::PlayerEdit;

pub async fn run(app: &App, action: Option<&PlayerAction>) -> Result<()> {
    use PlayerAction::{Allow, Delete, Hide, Link, List, Rename, Unhide, Void};
    let (store, action) = (&app.store, action.unwrap_or(&List));
    let player = match action {
        List => return list(app).await,
        Rename { player, .. } | Hide { player } | Unhide { player } | Allow { player } => find(app, player).await?,
        Delete { player } | Void { player, .. } | Link { player } => find_beyond_doubt(app, player).await?,
    };
    let (id, who) = (player.id, format!("{} (id:{})", player.name.as_deref().unwrap_or("A guest"), player.id.0));
    match action {
        List => {}
        Rename { name, .. } => {
            let name = Name::parse(name).map_err(Error::from)?;
            store.replace_name(id, name.clone()).await?;
            say!("{who} is now {}.", name.text);
        }
        Hide { .. } => {
            store.edit_player(id, PlayerEdit::Hidden(true)).await?;
            say!("{who} is hidden from the public boards.");
        }
        Unhide { .. } => {
            store.edit_player(id, PlayerEdit::Hidden(false)).await?;
            store.edit_player(id, PlayerEdit::AllowName).await?;
            say!("{who} is no longer hidden from the public boards.");
        }
        Allow { .. } => {
            store.edit_player(id, PlayerEdit::AllowName).await?;
            say!("The name of {who} is allowed.");
        }
        Delete { .. } => {
            store.delete_player(id, app.today()).await?;
            say!("{who} is deleted.");
        }
        Void { game, date, .. } => {
            match store.void(id, Puzzle::daily(game, *date)).await {
                Err(Error::NotFound) => bail!("{who} has no {} game on {date}; check the date", game.title),
                voided => voided?,
            }
            say!("{who} has now lost {} on {date}.", game.title);
        }
        Link { .. } => {
            say!("{}/link/{}", origin(app).await?, app.recovery_link(id).await?);
            eprintln!("For {who}. Good once, for {RECOVERY_LINK_HOURS} hours; it also lets them set a new password.");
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
    if let Some(url) = &app.site.public_url {
        return Ok(url.clone());
    }
    eprintln!("No PUZZLED_PUBLIC_URL is set, so change the link's host to the one that players use.");
    let listened = app.store.setting("listen").await?.unwrap_or_else(|| "127.0.0.1:8080".into());
    Ok(format!("http://{}", listened.replace("0.0.0.0", "127.0.0.1")))
}

async fn named(app: &App, name: &str) -> Result<Option<PlayerId>> {
    Ok(app.store.player_named(&Name::parse(name).map_err(Error::from)?).await?)
}

/// `id:7` is always a number, even if someone has taken it as their name.
async fn find(app: &App, wanted: &str) -> Result<Arc<Player>> {
    let id = match wanted.strip_prefix("id:").and_then(|number| number.parse().ok()) {
        Some(number) => Some(PlayerId(number)),
        None => named(app, wanted).await?,
    };
    let player = app.store.player(id.unwrap_or_default()).await?;
    player.with_context(|| format!("there is no player {wanted:?}; give a name, or id:N from `puzzled players list`"))
}

/// For what cannot be undone: a player who calls themselves `id:7` must not get player 7 deleted.
async fn find_beyond_doubt(app: &App, wanted: &str) -> Result<Arc<Player>> {
    let player = find(app, wanted).await?;
    if let Some(PlayerId(namesake)) = named(app, wanted).await?.filter(|&namesake| namesake != player.id) {
        bail!("{wanted} is also a name; first run `puzzled players rename id:{namesake} NAME`");
    }
    Ok(player)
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
            let notes = [
                (player.has_password, "password"),
                (player.private, "private"),
                (player.hidden, "hidden"),
                (player.held, "held"),
            ];
            let notes: Vec<&str> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
            writeln!(out, "\t{}", notes.join(","))?;
        }
    }
    Ok(out.flush()?)
}
