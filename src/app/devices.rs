//! A player's browsers and API tokens, and the one-time links that add a browser.

use chrono::TimeDelta;

use super::visitor::{Visitor, new_token};
use super::{App, limits};
use crate::domain::name;
use crate::domain::player::PlayerId;
use crate::domain::token::{Purpose, Token, TokenHash};
use crate::error::{Error, Result};
use crate::store::sessions::Device;
use crate::store::sign_in::Pass;

pub const DEVICE_LINK_MINUTES: i64 = 10;
pub const RECOVERY_LINK_HOURS: i64 = 24;

/// How a new API token reaches its owner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Page,
    File,
}

impl App {
    pub async fn devices(&self, visitor: &Visitor) -> Result<Vec<Device>> {
        match visitor.id() {
            Some(player) => self.store.devices(player).await,
            None => Ok(Vec::new()),
        }
    }

    /// Signs out one of the visitor's browsers, or revokes one of their API tokens.
    pub async fn revoke(&self, visitor: &Visitor, device_id: &str) -> Result<()> {
        let devices = self.store.devices(visitor.required()?.id).await?;
        let device = devices.iter().find(|device| device.id() == device_id).ok_or(Error::NotFound)?;
        self.store.end_session(device.hash).await
    }

    /// Over plain HTTP, WebKit keeps every page for Back, whatever it is told. So there a token that a page has shown
    /// must not outlast its browser's signing out.
    pub fn token_ends_with_browser(&self, delivery: Delivery) -> bool {
        delivery == Delivery::Page && !self.site.is_https()
    }

    pub async fn add_api_token(&self, visitor: &mut Visitor, label: &str, delivery: Delivery) -> Result<Token> {
        let label = if label.trim().is_empty() { "API".into() } else { name::tidy(label, name::MAX_NAME)? };
        self.limit_address(limits::RECORDS, visitor)?;
        self.enrol(visitor).await?;
        let token = new_token();
        let device = Device { hash: token.hash(Purpose::Api), purpose: Purpose::Api, label, created: self.today().day };
        self.store.add_token(visitor.token, device, self.token_ends_with_browser(delivery)).await?;
        Ok(token)
    }

    pub async fn owns_api_token(&self, visitor: &Visitor, token: Token) -> Result<bool> {
        let session = self.store.session(token.hash(Purpose::Api), self.today().day).await?;
        Ok(session.is_some_and(|session| Some(session.player) == visitor.id()))
    }

    /// A link that signs one more browser in as the visitor, for as long as this one is signed in.
    pub async fn device_link(&self, visitor: &Visitor) -> Result<Token> {
        let pass = Pass { player: Some(visitor.required()?.id), recovery: false };
        self.sign_in_link(pass, Some(visitor.token), TimeDelta::minutes(DEVICE_LINK_MINUTES)).await
    }

    pub async fn owns_link(&self, visitor: &Visitor, link: Token) -> Result<bool> {
        match self.link_owner(link).await {
            Err(Error::Refused(_)) => Ok(false),
            owner => Ok(Some(owner?.id) == visitor.id()),
        }
    }

    /// The host's link, for someone who is locked out.
    pub async fn recovery_link(&self, player: PlayerId) -> Result<Token> {
        let pass = Pass { player: Some(player), recovery: true };
        self.sign_in_link(pass, None, TimeDelta::hours(RECOVERY_LINK_HOURS)).await
    }

    async fn sign_in_link(&self, pass: Pass, by: Option<TokenHash>, life: TimeDelta) -> Result<Token> {
        let link = new_token();
        let now = self.now();
        self.store.add_passes(vec![link.hash(Purpose::SignInLink)], pass, by, now, now + life).await?;
        Ok(link)
    }
}
