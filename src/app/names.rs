//! Choosing a name, and whether it is on the public boards.

use super::App;
use super::visitor::Visitor;
use crate::domain::game::GAMES;
use crate::domain::name::Name;
use crate::domain::play::Puzzle;
use crate::domain::refusal::Refusal;
use crate::error::Result;
use crate::store::PlayerEdit;

impl App {
    pub async fn choose_name(&self, visitor: &mut Visitor, typed: &str) -> Result<()> {
        let name = Name::parse(typed)?;
        // Saving it again must not undo the host's allowing it.
        if visitor.name() == Some(&name.text) {
            return Ok(());
        }
        self.ensure_no_spoiler(visitor, &name.text).await?;
        let player = self.enrol(visitor).await?;
        self.store.choose_name(player, name, self.today()).await?;
        visitor.player = self.store.player(player).await?;
        Ok(())
    }

    pub async fn set_private(&self, visitor: &Visitor, private: bool) -> Result<()> {
        self.store.edit_player(visitor.required()?.id, PlayerEdit::Private(private)).await
    }

    /// Refuses a name that would show others an open puzzle's answer. It checks only the answers that the visitor
    /// knows, or the refusal itself would give one away.
    pub(super) async fn ensure_no_spoiler(&self, visitor: &Visitor, name: &str) -> Result<()> {
        let today = self.today();
        for day in today.earliest_open.through(today.day) {
            for game in GAMES {
                let answer = self.begun(visitor, Puzzle::daily(game, day)).await?.and_then(|play| play.revealed());
                if answer.is_some_and(|answer| game.is_spelled_in(answer, name)) {
                    return Err(Refusal::NameGivesAnswerAway.into());
                }
            }
        }
        Ok(())
    }
}
