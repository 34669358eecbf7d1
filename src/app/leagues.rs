//! Private leagues. Reading one takes a `Membership`, which only a member can get.

use std::cmp::Reverse;
use std::sync::Arc;

use super::App;
use super::visitor::{Visitor, new_token};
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
    /// Everyone tied for first; nobody if no points were scored.
    pub winners: Vec<Entry>,
}

impl App {
    pub async fn leagues(&self, visitor: &Visitor) -> Result<Vec<League>> {
        let Some(player) = visitor.id() else { return Ok(Vec::new()) };
        self.store.leagues_of(player).await
    }

    pub async fn create_league(&self, visitor: &Visitor, name: &str) -> Result<i64> {
        let (owner, name) = (visitor.named()?, name::tidy(name, MAX_LEAGUE_NAME)?);
        self.store.create_league(owner, name, new_token().to_string(), self.today().day).await
    }

    pub async fn league_inviting(&self, invitation: &str) -> Result<League> {
        self.store.league_inviting(invitation).await
    }

    /// Someone with no name takes `name` on the way in.
    pub async fn join_league(&self, visitor: &mut Visitor, invitation: &str, name: &str) -> Result<i64> {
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

    pub async fn act_on_league(&self, member: &Membership, action: Action<'_>) -> Result<()> {
        let (invitation, today) = (new_token().to_string(), self.today().day);
        let edit = match action {
            Action::Leave => return self.store.leave_league(member.league.id, member.viewer, today).await,
            Action::Rename(name) => LeagueEdit::Rename(name::tidy(name, MAX_LEAGUE_NAME)?),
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
        let last_closed = self.today().earliest_open.month_start() - 1;
        let months: Vec<Day> = last_closed.months_back_to(Day(member.league.created)).collect();
        let spans: Vec<(Day, Day)> = window.of(&months).iter().map(|&month| (month, month.month_end())).collect();
        let points = self.store.member_points(member.league.id, game, &spans).await?;
        let mut champions = Vec::new();
        for (span, &(month, _)) in spans.iter().enumerate() {
            let scored = points.iter().filter(|scored| scored.0 == span);
            let best = scored.clone().map(|scored| scored.2).max().unwrap_or(0);
            let winners: Vec<PlayerId> = scored.filter(|scored| scored.2 == best).map(|scored| scored.1).collect();
            let winners = self.store.players(&winners).await?.iter().map(|winner| Entry::new(winner, best)).collect();
            champions.push(Champions { month, winners });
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
