//! Private leagues. Reading one takes a `Membership`, which only a member can get.

use std::cmp::Reverse;
use std::sync::Arc;

use super::visitor::{Visitor, new_token};
use super::{App, limits};
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::history::HeadToHead;
use crate::domain::name::{self, MAX_LEAGUE_NAME};
use crate::domain::play::Puzzle;
use crate::domain::player::{Player, PlayerId};
use crate::domain::ranking::{Board, Entry, Ranking};
use crate::error::Result;
use crate::store::leagues::{League, LeagueEdit};
use crate::store::paging::{Attempts, Window};

pub struct Membership {
    pub league: League,
    viewer: PlayerId,
}

impl Membership {
    pub fn is_owner(&self) -> bool {
        self.league.is_owner(self.viewer)
    }
}

pub enum Action<'a> {
    Rename(&'a str),
    Renew,
    Remove(PlayerId),
    HandOver(PlayerId),
    Delete,
    Leave,
}

pub struct LeagueDay {
    pub game: &'static Game,
    pub attempts: Attempts,
    /// The viewer has finished this game, so the members' guesses can spoil nothing.
    pub reveal: bool,
}

pub struct Champions {
    pub month: Day,
    pub points: u32,
    /// Everyone tied for first; nobody if no points were scored.
    pub winners: Vec<Champion>,
}

/// Both are None for a player who has been deleted.
pub struct Champion {
    pub player: Option<PlayerId>,
    /// As it was when the month closed.
    pub name: Option<String>,
}

impl App {
    pub async fn leagues(&self, visitor: &Visitor) -> Result<Vec<League>> {
        let Some(player) = visitor.id() else { return Ok(Vec::new()) };
        self.store.leagues_of(player).await
    }

    pub async fn create_league(&self, visitor: &Visitor, name: &str) -> Result<i64> {
        let (owner, name) = (visitor.named()?, name::tidy(name, MAX_LEAGUE_NAME)?);
        self.ensure_no_spoiler(visitor, &name).await?;
        self.limit_address(limits::RECORDS, visitor)?;
        self.store.create_league(owner, name, new_token().to_string(), self.today().day).await
    }

    pub async fn league_inviting(&self, invitation: &str) -> Result<League> {
        self.store.league_inviting(invitation).await
    }

    /// Someone with no name takes `name` on the way in.
    pub async fn join_league(&self, visitor: &mut Visitor, invitation: &str, name: &str) -> Result<i64> {
        self.limit_address(limits::RECORDS, visitor)?;
        if visitor.name().is_none() {
            self.league_inviting(invitation).await?;
            self.choose_name(visitor, name).await?;
        }
        self.store.join_league(invitation.to_owned(), visitor.named()?, self.today().day).await
    }

    pub async fn membership(&self, visitor: &Visitor, league: i64) -> Result<Membership> {
        let viewer = visitor.required()?.id;
        Ok(Membership { league: self.store.league(league, viewer).await?, viewer })
    }

    pub async fn act_on_league(&self, visitor: &Visitor, league: i64, action: Action<'_>) -> Result<()> {
        let member = self.membership(visitor, league).await?;
        let (invitation, today) = (new_token().to_string(), self.today().day);
        let edit = match action {
            Action::Leave => return self.store.leave_league(member.league.id, member.viewer, today).await,
            Action::Rename(typed) => {
                let name = name::tidy(typed, MAX_LEAGUE_NAME)?;
                if name != member.league.name {
                    self.ensure_no_spoiler(visitor, &name).await?;
                }
                LeagueEdit::Rename(name)
            }
            Action::Renew => LeagueEdit::Renew { invitation },
            Action::Remove(member) => LeagueEdit::Remove { member, invitation },
            Action::HandOver(heir) => LeagueEdit::HandOver(heir),
            Action::Delete => LeagueEdit::Delete,
        };
        self.store.edit_league(member.league.id, member.viewer, edit, today).await
    }

    /// By name.
    pub async fn members(&self, member: &Membership) -> Result<Vec<Arc<Player>>> {
        let mut members = self.store.members(member.league.id).await?;
        members.sort_by_cached_key(|member| member.name.as_deref().map(str::to_lowercase));
        Ok(members)
    }

    /// The members' games today, best first.
    pub async fn league_days(
        &self,
        member: &Membership,
        games: &[&'static Game],
        window: Window,
    ) -> Result<Vec<LeagueDay>> {
        let members = self.store.members(member.league.id).await?;
        let (ids, today) = (Vec::from_iter(members.iter().map(|member| member.id)), self.today().day);
        let mut days = Vec::new();
        for &game in games {
            let plays = self.store.plays(&ids, Puzzle::daily(game, today)).await?;
            let mut played: Vec<_> =
                members.iter().zip(plays).filter_map(|(player, play)| Some((player, play?))).collect();
            played.sort_by_key(|(_, play)| Reverse(play.points));
            let reveal = played.iter().any(|(player, play)| player.id == member.viewer && play.is_over());
            let plays = window.of(&played).iter().map(|(player, play)| (player.name.clone(), play.clone())).collect();
            days.push(LeagueDay { game, attempts: Attempts { total: played.len() as u64, plays }, reveal });
        }
        Ok(days)
    }

    pub async fn league_ranking(&self, member: &Membership, game: &Game, board: Board) -> Result<Ranking> {
        let now = self.reckoning().await?;
        let entry = |player: &Arc<Player>| {
            let score = player.standing(game).and_then(|standing| standing.score(board, now));
            Some(Entry::new(player, score.or(board.default_score())?))
        };
        Ok(Ranking::of(self.store.members(member.league.id).await?.iter().filter_map(entry).collect(), member.viewer))
    }

    /// The league's closed months, latest first, and how many it has in all.
    pub async fn champions(&self, member: &Membership, game: &Game, window: Window) -> Result<(Vec<Champions>, u64)> {
        let months: Vec<Day> = self.today().last_closed_month().months_back_to(Day(member.league.created)).collect();
        let lines = self.store.final_scores(member.league.id, game, window.of(&months)).await?;
        let mut champions = Vec::new();
        for &month in window.of(&months) {
            let table = lines.iter().filter(|line| line.month == month);
            let points = table.clone().map(|line| line.points).max().unwrap_or(0);
            let mut winners = Vec::new();
            for line in table.filter(|line| line.points == points) {
                let name = match (&line.name, line.player) {
                    (None, Some(player)) => self.store.player(player).await?.and_then(|player| player.name.clone()),
                    (sealed, _) => sealed.clone(),
                };
                winners.push(Champion { player: line.player, name });
            }
            winners.sort_by(|one, other| one.name.cmp(&other.name));
            champions.push(Champions { month, points, winners });
        }
        Ok((champions, months.len() as u64))
    }

    pub async fn head_to_head(&self, member: &Membership, game: &Game, pair: [PlayerId; 2]) -> Result<HeadToHead> {
        let history = async |player| {
            self.store.league(member.league.id, player).await?;
            self.store.history(player, game).await
        };
        Ok(history(pair[0]).await?.against(&history(pair[1]).await?, self.today()))
    }
}
