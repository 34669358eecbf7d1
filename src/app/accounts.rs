//! Ways in and out: signing in, invitations, signing out and deleting an account.

use std::sync::Arc;

use chrono::TimeDelta;

use super::App;
use super::passwords::Claimant;
use super::visitor::{Visitor, new_token};
use crate::domain::day::Day;
use crate::domain::name::Name;
use crate::domain::player::{Player, PlayerId};
use crate::domain::refusal::Refusal;
use crate::domain::token::{Purpose, Token};
use crate::error::Result;
use crate::store::sign_in::{Entered, Pass, Proof};

pub const INVITATION_DAYS: i64 = 30;

pub struct Credentials<'a> {
    pub name: &'a str,
    pub password: &'a str,
    /// Those that the browser kept from the players that it has been.
    pub badges: &'a [Token],
}

pub struct SignedIn {
    pub token: Token,
    pub player: PlayerId,
    /// The browser's guest was left as it was, for signing out to return to.
    pub guest_kept: bool,
}

impl App {
    pub async fn sign_in(&self, visitor: &Visitor, credentials: Credentials<'_>, merge: bool) -> Result<SignedIn> {
        let name = Name::parse(credentials.name).ok();
        let player = match &name {
            Some(name) => self.store.player_named(name).await?,
            None => None,
        };
        let known = player.filter(|&player| credentials.badges.contains(&self.badge(player)));
        let claimant = known.map_or(Claimant::Stranger(name.map(|name| name.key)), Claimant::Known);
        let hash = self.check_password(visitor, &claimant, player, credentials.password).await?;
        let (player, hash) = player.zip(hash).ok_or(Refusal::WrongSignIn)?;
        self.enter(visitor, Proof::Password(player, hash), merge).await
    }

    /// The account that a sign-in link leads to.
    pub async fn link_owner(&self, link: Token) -> Result<Arc<Player>> {
        let id = self.store.pass(link.hash(Purpose::SignInLink), self.now()).await?.player.ok_or(Refusal::LinkSpent)?;
        Ok(self.store.player(id).await?.ok_or(Refusal::LinkSpent)?)
    }

    pub async fn sign_in_by_link(&self, visitor: &Visitor, link: Token, merge: bool) -> Result<SignedIn> {
        // Read first, so that a made-up link costs no commit.
        self.link_owner(link).await?;
        self.enter(visitor, Proof::Link(link.hash(Purpose::SignInLink), self.now()), merge).await
    }

    /// `set_aside` are the browser's other tokens. A merge elsewhere may have made one of them this player's too.
    pub async fn sign_out(&self, visitor: &Visitor, set_aside: &[Token]) -> Result<()> {
        let Some(leaving) = visitor.id() else { return Ok(()) };
        for &token in set_aside {
            if self.player_with(token).await?.is_some_and(|player| player.id == leaving) {
                self.store.end_session(token.hash(Purpose::Browser)).await?;
            }
        }
        self.store.end_session(visitor.token).await
    }

    /// The player whom a browser's token stands for, if it still does.
    pub async fn player_with(&self, token: Token) -> Result<Option<Arc<Player>>> {
        match self.store.session(token.hash(Purpose::Browser), self.today().day).await? {
            Some(session) => self.store.player(session.player).await,
            None => Ok(None),
        }
    }

    pub async fn joined(&self, player: PlayerId) -> Result<Day> {
        self.store.joined(player).await
    }

    pub async fn is_deleted(&self, player: PlayerId) -> Result<bool> {
        Ok(self.store.player(player).await?.is_none())
    }

    pub async fn invitations(&self, count: usize) -> Result<Vec<Token>> {
        let tokens: Vec<Token> = (0..count).map(|_| new_token()).collect();
        let hashes = tokens.iter().map(|token| token.hash(Purpose::Invitation)).collect();
        let (now, pass) = (self.now(), Pass { player: None, recovery: false });
        self.store.add_passes(hashes, pass, None, now, now + TimeDelta::days(INVITATION_DAYS)).await?;
        Ok(tokens)
    }

    pub async fn check_invitation(&self, invitation: Token) -> Result<()> {
        self.store.pass(invitation.hash(Purpose::Invitation), self.now()).await.map(drop)
    }

    pub async fn accept_invitation(&self, visitor: &Visitor, invitation: Token) -> Result<()> {
        // A member has no use for it, so it stays good for someone else.
        if visitor.player.as_ref().is_some_and(|player| player.is_member()) {
            return Ok(());
        }
        let browser = self.browser(visitor.token, visitor);
        self.store.accept_invitation(invitation.hash(Purpose::Invitation), self.now(), browser, visitor.id()).await
    }

    pub async fn delete_account(&self, visitor: &Visitor, password: &str) -> Result<()> {
        self.confirm_owner(visitor, password).await?;
        self.store.delete_player(visitor.required()?.id, self.today()).await
    }

    async fn enter(&self, visitor: &Visitor, proof: Proof, merge: bool) -> Result<SignedIn> {
        let token = new_token();
        let browser = self.browser(token.hash(Purpose::Browser), visitor);
        let Entered { player, guest_kept } =
            self.store.sign_in(proof, visitor.token, browser, merge, self.today()).await?;
        Ok(SignedIn { token, player, guest_kept })
    }
}
