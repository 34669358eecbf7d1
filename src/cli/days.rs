//! `puzzled schedule` and `puzzled excuse`.

use anyhow::{Result, ensure};

use super::{progress_bar, say};
use crate::app::App;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::error::Error;

const MOST_EXCUSED: i32 = 366;

pub async fn schedule(app: &App, game: &'static Game, day: Day, answer: &str) -> Result<()> {
    let lexicon = app.lexicon(game);
    let answer = lexicon.spelling(game.read(answer).map_err(Error::from)?);
    let scheduled = app.schedule(game, day, answer).await?;
    ensure!(scheduled, "someone has already played {} on {day}, so its answer stays; choose a later day", game.title);
    say!("Scheduled {} #{} for {day}.", game.title, day.0);
    if !lexicon.accepts(answer) {
        say!("That word is not in the dictionary. It will be accepted on its own day only.");
    }
    Ok(())
}

pub async fn excuse(app: &App, first: Day, last: Day) -> Result<()> {
    ensure!((first..first + MOST_EXCUSED).contains(&last), "--through must be within the year that starts on {first}");
    ensure!(last < app.today().day + MOST_EXCUSED, "{last} is over a year away; check the date");
    let bar = progress_bar(app.store.count_players().await?, "players")?;
    app.store.excuse(first.through(last).collect(), |players| bar.inc(players)).await?;
    bar.finish_and_clear();
    let days = if first == last { first.to_string() } else { format!("{first} to {last}") };
    say!("Missing {days} breaks nobody's streak.");
    Ok(())
}
