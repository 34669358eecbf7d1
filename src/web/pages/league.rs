//! A league's results: today's games, standings and records.

use std::sync::Arc;

use askama::Template;
use serde::Deserialize;

use super::leaderboard::Table;
use super::leagues::membership;
use super::share_links::{ShareLink, share_links};
use crate::app::leagues::{Champion, Champions, LeagueDay, Membership};
use crate::domain::game::Game;
use crate::domain::history::HeadToHead;
use crate::domain::player::{Player, PlayerId};
use crate::domain::ranking::Board;
use crate::error::Result;
use crate::store::leagues::League;
use crate::web::failure::Reply;
use crate::web::page::{Page, ok};
use crate::web::target::{self, Pager};
use crate::web::visit::Visit;

const GRIDS_PER_PAGE: u32 = 24;
const MONTHS_PER_PAGE: u32 = 6;
/// Enough for a group's chat, and short enough for a link.
const ROWS_SHARED: usize = 20;

#[derive(Template)]
#[template(path = "leagues/today.html")]
struct TodayPage<'a> {
    p: &'a Page,
    league: &'a League,
    days: Vec<LeagueDay>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "leagues/standings.html")]
struct StandingsPage<'a> {
    p: &'a Page,
    league: &'a League,
    table: Table,
    share: &'a str,
    links: Vec<ShareLink>,
}

#[derive(Template)]
#[template(path = "leagues/records.html")]
struct RecordsPage<'a> {
    p: &'a Page,
    league: &'a League,
    game: &'static Game,
    champions: Vec<Champions>,
    months: u64,
    pager: Pager,
    members: Vec<Arc<Player>>,
    pair: [PlayerId; 2],
    record: Option<HeadToHead>,
}

impl TodayPage<'_> {
    const TAB: &'static str = "today";
}

impl StandingsPage<'_> {
    const TAB: &'static str = "standings";
}

impl RecordsPage<'_> {
    const TAB: &'static str = "records";

    fn name(&self, id: &PlayerId) -> &str {
        self.members
            .iter()
            .find(|member| member.id == *id)
            .and_then(|member| member.name.as_deref())
            .unwrap_or_default()
    }

    /// For a champion who is still a member, under another name.
    fn new_name(&self, champion: &Champion) -> Option<&str> {
        let name = self.name(&champion.player?);
        (!name.is_empty() && champion.name.as_deref() != Some(name)).then_some(name)
    }
}

async fn draw_today(visit: &Visit, games: Vec<&'static Game>) -> Reply {
    let (app, member, pager) = (visit.app(), membership(visit).await?, Pager::new(visit, GRIDS_PER_PAGE)?);
    let days = app.league_days(&member, &games, pager.window()).await?;
    ok(&TodayPage { p: visit, league: &member.league, days, pager })
}

pub async fn show(visit: Visit) -> Reply {
    draw_today(&visit, visit.games()).await
}

pub async fn today(visit: Visit) -> Reply {
    draw_today(&visit, vec![target::game(&visit.request)?]).await
}

async fn table(visit: &Visit, member: &Membership, board: Board) -> Result<Table> {
    let game = target::game(&visit.request)?;
    Ok(Table {
        game,
        board,
        ranking: visit.app().league_ranking(member, game, board).await?,
        viewer: visit.visitor.id(),
    })
}

pub async fn standings(visit: Visit) -> Reply {
    let member = membership(&visit).await?;
    let table = table(&visit, &member, target::board(&visit.request, Board::LEAGUE)?).await?;
    let (day, board) = (visit.app().today().day.0, visit.choice("board", table.board.name()));
    let header = format!("{} · {} #{day} · {board}", member.league.name, table.game.title);
    let rows = table.ranking.rows.iter().take(ROWS_SHARED);
    let rows = rows.map(|row| format!("{}. {} {}", row.rank, row.entry.name, table.score(&row.entry.score)));
    let share = visit.sharing().compose(header, rows);
    ok(&StandingsPage { p: &visit, league: &member.league, table, share: &share, links: share_links(&visit, &share) })
}

pub async fn records(visit: Visit) -> Reply {
    #[derive(Deserialize)]
    struct Pair {
        a: Option<PlayerId>,
        b: Option<PlayerId>,
    }
    let (app, member, game) = (visit.app(), membership(&visit).await?, target::game(&visit.request)?);
    let (Pair { a, b }, pager) = (target::query(&visit.request)?, Pager::new(&visit, MONTHS_PER_PAGE)?);
    let members = app.members(&member).await?;
    let first = a.or(visit.visitor.id()).unwrap_or_default();
    let second = b.or(members.iter().map(|member| member.id).find(|&id| id != first));
    let record = match second {
        Some(second) => Some(app.head_to_head(&member, game, [first, second]).await?),
        None => None,
    };
    let (champions, months) = app.champions(&member, game, pager.window()).await?;
    let pair = [first, second.unwrap_or(first)];
    ok(&RecordsPage { p: &visit, league: &member.league, game, champions, months, pager, members, pair, record })
}
