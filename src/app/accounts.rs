//! Names, passwords, devices and one-time links.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use chrono::TimeDelta;
use unicode_normalization::UnicodeNormalization;

use super::visitor::{Visitor, new_token};
use super::{App, limits};
use crate::domain::name::{self, Name};
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::token::{Purpose, Token, TokenHash};
use crate::error::{Error, Result};
use crate::store::PlayerEdit;
use crate::store::sessions::Device;
use crate::store::sign_in::{Pass, Proof};

pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=128;
pub const BAD_PASSWORD_LENGTH: Refusal =
    Refusal::PasswordLength { least: *PASSWORD_LENGTH.start(), most: *PASSWORD_LENGTH.end() };
pub const DEVICE_LINK_MINUTES: i64 = 10;
pub const RECOVERY_LINK_HOURS: i64 = 24;
pub const INVITATION_DAYS: i64 = 30;
const MAX_BROWSERS: u32 = 100;
const MAX_API_TOKENS: usize = 10;

pub struct SignedIn {
    pub token: Token,
    /// The browser's guest was left as it was, for signing out to return to.
    pub guest_kept: bool,
}

/// Keyboards differ in the forms that they send for one character.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}

fn hash(password: &str) -> Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(Error::internal)?.to_string())
}

fn matches(password: &str, stored: Option<&str>) -> bool {
    match stored.and_then(|stored| PasswordHash::new(stored).ok()) {
        Some(stored) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
        // The same work, so that the time taken does not tell whether the account exists.
        None => {
            std::hint::black_box(hash(password)).ok();
            false
        }
    }
}

impl App {
    pub async fn choose_name(&self, visitor: &mut Visitor, typed: &str) -> Result<()> {
        let name = Name::parse(typed)?;
        let player = self.enrol(visitor).await?;
        self.store.edit_player(player, PlayerEdit::Name(name)).await?;
        visitor.player = self.store.player(player).await?;
        Ok(())
    }

    pub async fn set_private(&self, visitor: &Visitor, private: bool) -> Result<()> {
        self.store.edit_player(visitor.required()?.id, PlayerEdit::Private(private)).await
    }

    pub async fn set_password(&self, visitor: &Visitor, current: &str, new: &str) -> Result<()> {
        let player = visitor.named()?;
        if !PASSWORD_LENGTH.contains(&new.chars().count()) {
            return Err(BAD_PASSWORD_LENGTH.into());
        }
        match self.confirm_owner(visitor, current).await {
            // The same form sent again finds its own new password in place.
            Err(Error::Refused(_)) => return self.confirm_owner(visitor, new).await,
            confirmed => confirmed?,
        }
        self.limits.take(limits::PASSWORD_CHANGES, player, self.now())?;
        let new = normalise(new);
        let hash = self.hashers.wait().await?.run(move || hash(&new)).await??;
        self.store.set_password(player, hash, visitor.token, visitor.has_password()).await
    }

    pub async fn sign_in(&self, visitor: &Visitor, name: &str, password: &str, merge: bool) -> Result<SignedIn> {
        let name = Name::parse(name).ok();
        let player = match &name {
            Some(name) => self.store.player_named(name).await?,
            None => None,
        };
        let hash = self.check_password(visitor, name.map(|name| name.key), player, password).await?;
        let (player, hash) = player.zip(hash).ok_or(Refusal::WrongSignIn)?;
        self.enter(visitor, Proof::Password(player, hash), merge, new_token()).await
    }

    /// The name of the account that a sign-in link leads to.
    pub async fn link_owner(&self, link: Token) -> Result<Option<String>> {
        let id = self.store.pass(link.hash(Purpose::SignInLink), self.now()).await?.player.ok_or(Refusal::LinkSpent)?;
        Ok(self.store.player(id).await?.and_then(|player| player.name.clone()))
    }

    pub async fn sign_in_by_link(&self, visitor: &Visitor, link: Token, merge: bool) -> Result<SignedIn> {
        // After a double click the browser keeps only the second answer, and by then the link is spent. So the new
        // token follows from the link and the browser's old token, and that browser alone can ask for it again.
        let token = link.derive(visitor.token);
        let entered = async {
            // Read first, so that a made-up link costs no commit.
            let hash = link.hash(Purpose::SignInLink);
            self.store.pass(hash, self.now()).await?;
            self.enter(visitor, Proof::Link(hash, self.now()), merge, token).await
        };
        let is_live = async |hash| self.store.session(hash, self.today().day).await.map(|session| session.is_some());
        match entered.await {
            Err(Error::Refused(Refusal::LinkSpent)) if is_live(token.hash(Purpose::Browser)).await? => {
                Ok(SignedIn { token, guest_kept: is_live(visitor.token).await? })
            }
            entered => entered,
        }
    }

    pub async fn sign_out(&self, visitor: &Visitor) -> Result<()> {
        if visitor.player.is_some() { self.store.end_session(visitor.token).await } else { Ok(()) }
    }

    pub async fn devices(&self, visitor: &Visitor) -> Result<Vec<Device>> {
        match visitor.id() {
            Some(player) => self.store.devices(player).await,
            None => Ok(Vec::new()),
        }
    }

    /// Signs out one of the visitor's browsers, or revokes one of their API tokens.
    pub async fn revoke(&self, visitor: &Visitor, device_id: &str) -> Result<()> {
        let devices = self.store.devices(visitor.required()?.id).await?;
        self.store
            .end_session(devices.iter().find(|device| device.id() == device_id).ok_or(Error::NotFound)?.hash)
            .await
    }

    pub async fn add_api_token(&self, visitor: &mut Visitor, label: &str) -> Result<Token> {
        let label = if label.trim().is_empty() { "API".into() } else { name::tidy(label, name::MAX_NAME)? };
        self.enrol(visitor).await?;
        let token = new_token();
        let device = Device { hash: token.hash(Purpose::Api), purpose: Purpose::Api, label, created: self.today().day };
        self.store.add_device(visitor.token, device, MAX_API_TOKENS).await?;
        Ok(token)
    }

    /// A link that signs one more browser in as the visitor.
    pub async fn device_link(&self, visitor: &Visitor) -> Result<Token> {
        let pass = Pass { player: Some(visitor.required()?.id), recovery: false };
        self.sign_in_link(pass, Some(visitor.token), TimeDelta::minutes(DEVICE_LINK_MINUTES)).await
    }

    /// The host's link, for someone who is locked out.
    pub async fn recovery_link(&self, player: PlayerId) -> Result<Token> {
        self.sign_in_link(Pass { player: Some(player), recovery: true }, None, TimeDelta::hours(RECOVERY_LINK_HOURS))
            .await
    }

    async fn sign_in_link(&self, pass: Pass, by: Option<TokenHash>, life: TimeDelta) -> Result<Token> {
        let (link, now) = (new_token(), self.now());
        self.store.add_passes(vec![link.hash(Purpose::SignInLink)], pass, by, now, now + life).await?;
        Ok(link)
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
        self.store.delete_player(visitor.required()?.id).await
    }

    async fn enter(&self, visitor: &Visitor, proof: Proof, merge: bool, token: Token) -> Result<SignedIn> {
        let browser = self.browser(token.hash(Purpose::Browser), visitor);
        Ok(SignedIn {
            token,
            guest_kept: self.store.sign_in(proof, visitor.token, merge, browser, MAX_BROWSERS).await?,
        })
    }

    async fn confirm_owner(&self, visitor: &Visitor, password: &str) -> Result<()> {
        if !visitor.has_password() || visitor.recovered {
            return Ok(());
        }
        let key = visitor.name().and_then(|name| Name::parse(name).ok()).map(|name| name.key);
        self.check_password(visitor, key, visitor.id(), password).await?.ok_or(Refusal::WrongPassword)?;
        Ok(())
    }

    /// The stored hash, if `password` matches it. Only failures use up the limits.
    async fn check_password(
        &self,
        visitor: &Visitor,
        name_key: Option<String>,
        player: Option<PlayerId>,
        password: &str,
    ) -> Result<Option<String>> {
        let stored = match player {
            Some(player) => self.store.password_hash(player).await?,
            None => None,
        };
        // Charged on reaching a worker, so that a queue of right passwords from one address holds no allowance.
        let worker = self.hashers.wait().await?;
        self.limits.take(limits::FAILURES_BY_ADDRESS, visitor.network, self.now())?;
        self.limits.take(limits::FAILURES_BY_NAME, &name_key, self.now())?;
        let password = normalise(password);
        let matched = worker.run(move || matches(&password, stored.as_deref()).then_some(stored).flatten()).await?;
        if matched.is_some() {
            self.limits.give_back(limits::FAILURES_BY_ADDRESS, visitor.network, self.now());
            self.limits.give_back(limits::FAILURES_BY_NAME, &name_key, self.now());
        }
        Ok(matched)
    }
}
