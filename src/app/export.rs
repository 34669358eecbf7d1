//! Everything that is stored about a player, for them to take away.

use serde_json::{Value, json};

use super::visitor::Visitor;
use super::{App, limits};
use crate::domain::day::Day;
use crate::domain::game::GAMES;
use crate::domain::play::{Ending, Play};
use crate::domain::token::Purpose;
use crate::error::{Error, Result};

/// Each kind of record, with its records as JSON objects.
pub struct Export(Vec<(&'static str, Vec<Value>)>);

fn game_record(play: &Play) -> Value {
    json!({
        "game": play.puzzle.game.slug,
        "puzzle": play.puzzle.slot.to_string(),
        "daily": play.daily,
        "mode": play.mode.name(),
        "guesses": play.guesses.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "result": match play.ending {
            Some(Ending::GaveUp) => "gave up",
            Some(Ending::Voided) => "voided",
            _ => play.state(),
        },
        "points": play.points,
        // A download must not give away a game that is still going.
        "answer": play.revealed().map(|answer| answer.to_string()),
    })
}

impl App {
    pub async fn export(&self, visitor: &Visitor) -> Result<Export> {
        let (player, store, now) = (visitor.required()?, &self.store, self.reckoning().await?);
        self.limits.take(limits::EXPORTS, player.id, self.now())?;
        let profile = json!({
            "name": player.name,
            "date": store.joined(player.id).await?.to_string(),
            "mode": player.mode.name(),
            "has_password": player.has_password,
            "off_public_boards": player.private,
            "hidden_by_host": player.hidden,
            "name_held": player.held,
            "invited": player.invited,
        });
        let streaks = GAMES.iter().filter_map(|game| {
            let standing = player.standing(game)?;
            Some(json!({ "game": game.slug, "streak": standing.streak(now), "best": standing.best }))
        });
        let devices = store.devices(player.id).await?.into_iter().map(|device| {
            let role = if device.purpose == Purpose::Api { "api token" } else { "browser" };
            json!({ "name": device.label, "date": device.created.to_string(), "role": role })
        });
        let leagues = store.league_stays(player.id).await?.into_iter().map(|(name, role, joined, left)| {
            json!({ "name": name, "role": role, "date": Day(joined).to_string(), "left": left.map(|day| Day(day).to_string()) })
        });
        let challenges = store.challenges_by(player.id, u32::MAX).await?.into_iter().map(|challenge| {
            json!({
                "game": challenge.puzzle.game.slug,
                "puzzle": challenge.puzzle.slot.to_string(),
                "date": challenge.created.to_string(),
                "answer": challenge.answer.to_string(),
                "hint": challenge.hint,
            })
        });
        Ok(Export(vec![
            ("profile", vec![profile]),
            (
                "earlier_names",
                store.earlier_names(player.id).await?.iter().map(|name| json!({ "name": name })).collect(),
            ),
            ("games", store.plays_of(player.id).await?.iter().map(game_record).collect()),
            ("streaks", streaks.collect()),
            ("devices", devices.collect()),
            ("leagues", leagues.collect()),
            ("challenges", challenges.collect()),
        ]))
    }
}

impl Export {
    pub fn json(self) -> Result<Vec<u8>> {
        serde_json::to_vec_pretty(&Value::from_iter(self.0)).map_err(Error::internal)
    }

    /// One table: a row for each record, and a column for each field that any record has.
    pub fn csv(self) -> Result<Vec<u8>> {
        let records = || self.0.iter().flat_map(|(kind, records)| records.iter().map(move |record| (*kind, record)));
        let mut columns = vec!["name", "game", "puzzle", "date", "result", "guesses", "answer"];
        for (field, _) in records().filter_map(|(_, record)| record.as_object()).flatten() {
            if !columns.contains(&field.as_str()) {
                columns.push(field);
            }
        }
        // Without the byte-order mark, Excel reads UTF-8 as its own code page.
        let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        table.write_record(["record"].iter().chain(&columns)).map_err(Error::internal)?;
        for (kind, record) in records() {
            let cells = columns.iter().map(|&column| cell(&record[column]));
            table.write_record([kind.to_owned()].into_iter().chain(cells)).map_err(Error::internal)?;
        }
        table.into_inner().map_err(Error::internal)
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => spreadsheet_text(text),
        Value::Array(words) => spreadsheet_text(&words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")),
        other => other.to_string(),
    }
}

/// An apostrophe stops a spreadsheet from running text as a formula, or dropping the zero of a code such as 0123.
/// A formula after a semicolon gets one too, since that is where many locales split a row.
pub fn spreadsheet_text(text: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard =
        |part: &str| if is_formula(part) || part.starts_with('0') { format!("'{part}") } else { part.to_owned() };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}
