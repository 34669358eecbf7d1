//! Checks the file, and every derived figure against the games.

use std::collections::BTreeMap;

use sqlx::{Connection, SqliteConnection};

use super::players_after;
use crate::domain::day::Excused;
use crate::domain::player::{Player, PlayerId};
use crate::error::Result;
use crate::store::puzzles::{ARCHIVE, UNFINISHED};
use crate::store::rows::{PlayRow, gather, json};
use crate::store::{Store, file, puzzles, standings};

/// More faults than this would only bury the first ones.
const MOST_FAULTS: usize = 20;

#[derive(Debug, Default)]
pub struct Report {
    pub players: u64,
    pub games: u64,
    pub faults: Vec<String>,
}

/// What the derived tables should hold, gathered while reading the players.
#[derive(Default)]
struct Expected {
    scores: u64,
    day_counts: BTreeMap<(u8, i32, i32), u64>,
}

pub(super) async fn file_faults(db: &mut SqliteConnection) -> Result<Vec<String>> {
    let faults = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
                  UNION ALL SELECT DISTINCT 'a row of ' || \"table\" || ' has no ' || parent FROM pragma_foreign_key_check";
    Ok(sqlx::query_scalar(faults).fetch_all(db).await?)
}

impl Store {
    /// Reads one snapshot, so it is right while the server runs.
    pub async fn check(&self, progress: impl Fn(u64)) -> Result<Report> {
        let (mut pages, mut db) = (file::read_only(&self.path).await?, file::read_only(&self.path).await?);
        let (file_faults, mut report) = tokio::try_join!(file_faults(&mut pages), check_figures(&mut db, progress))?;
        report.faults.splice(..0, file_faults);
        report.faults.truncate(MOST_FAULTS);
        tokio::try_join!(pages.close(), db.close())?;
        Ok(report)
    }
}

async fn check_figures(db: &mut SqliteConnection, progress: impl Fn(u64)) -> Result<Report> {
    let mut snapshot = db.begin().await?;
    let excused = puzzles::excused(&mut *snapshot).await?;
    let (mut report, mut expected, mut after) = (Report::default(), Expected::default(), PlayerId(0));
    while let players = players_after(&mut *snapshot, after).await?
        && let Some(last) = players.last()
    {
        check_games(&mut snapshot, (after, last.id), &mut report, &mut expected).await?;
        check_standings(&mut snapshot, &players, &excused, &mut report, &mut expected).await?;
        report.faults.truncate(MOST_FAULTS);
        report.players += players.len() as u64;
        progress(players.len() as u64);
        after = last.id;
    }

    let scores = sqlx::query_as(
        "WITH counted AS (SELECT game, measure, day, score, count(*) AS players FROM scores GROUP BY 1, 2, 3, 4),
              kept AS (SELECT * FROM score_counts WHERE players != 0)
         SELECT (SELECT coalesce(sum(players), 0) FROM counted),
                EXISTS (SELECT * FROM counted EXCEPT SELECT * FROM kept) OR EXISTS (SELECT * FROM kept EXCEPT SELECT * FROM counted)",
    );
    let (scores, miscounted): (u64, bool) = scores.fetch_one(&mut *snapshot).await?;
    if scores != expected.scores || miscounted {
        report.faults.push("the rankings hold scores or counts that the games do not give".into());
    }
    let days = "SELECT group_concat(json_array(json_array(game, day, points), plays)) FROM day_counts WHERE plays != 0";
    if BTreeMap::from_iter(gather(&mut *snapshot, sqlx::query(days)).await?) != expected.day_counts {
        report.faults.push("the counts of each day's results differ from the games".into());
    }
    Ok(report)
}

async fn check_games(
    db: &mut SqliteConnection,
    (after, last): (PlayerId, PlayerId),
    report: &mut Report,
    expected: &mut Expected,
) -> Result<()> {
    let rows = sqlx::query("SELECT group_concat(json) FROM play_rows WHERE player > ? AND player <= ?");
    for row in gather::<PlayRow>(db, rows.bind(after.0).bind(last.0)).await? {
        let (player, play) = (row.0, row.play()?);
        let (game, slot) = (play.puzzle.game, play.puzzle.slot);
        if !play.is_consistent() {
            report.faults.push(format!(
                "player {}: the result of {} {slot} does not follow from its guesses",
                player.0, game.slug
            ));
        }
        if let Some(day) = slot.day() {
            let points = play.points.map_or(if play.daily { UNFINISHED } else { ARCHIVE }, i32::from);
            *expected.day_counts.entry((game.id, day.0, points)).or_default() += 1;
        }
        report.games += 1;
    }
    Ok(())
}

async fn check_standings(
    db: &mut SqliteConnection,
    players: &[Player],
    excused: &Excused,
    report: &mut Report,
    expected: &mut Expected,
) -> Result<()> {
    let counted = standings::counted(&mut *db, players, excused).await?;
    let wrong = players.iter().zip(&counted).filter(|(kept, counted)| kept.standings != counted.standings);
    report
        .faults
        .extend(wrong.map(|(player, _)| format!("player {}: the kept streak differs from a recount", player.id.0)));

    let mut scores: Vec<_> = counted.iter().flat_map(standings::scores_of).collect();
    scores.sort_unstable();
    expected.scores += scores.len() as u64;
    let missing = sqlx::query(
        "SELECT group_concat(DISTINCT value->>4) FROM jsonb_each(?) WHERE NOT EXISTS (SELECT 1 FROM scores
         WHERE (game, measure, day, score, player) = (value->>0, value->>1, value->>2, value->>3, value->>4))",
    );
    let missing: Vec<i64> = gather(db, missing.bind(json(&scores)?)).await?;
    report.faults.extend(missing.iter().map(|player| format!("player {player}: a score is missing from the rankings")));
    Ok(())
}
