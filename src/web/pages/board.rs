//! A game in progress, and the forms that move it.

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;

use super::tap_keyboard::TapKeyboard;
use super::{home, result};
use crate::app::play::Move;
use crate::domain::clue::{Clue, Mode};
use crate::domain::game::Game;
use crate::domain::marks::Mark;
use crate::domain::play::{Play, Puzzle, Slot, key_mark};
use crate::domain::refusal::Refusal;
use crate::domain::word::MAX_LENGTH;
use crate::web::failure::{Failure, Reply, retry};
use crate::web::form::Form;
use crate::web::page::{Page, ok, see_other};
use crate::web::preferences::Preferences;
use crate::web::target;
use crate::web::visit::Visit;

/// Added to the redirect after a post that came without a cookie, to learn whether the browser keeps them.
const COOKIE_TEST: &str = "new";

/// A guess comes typed in `guess` or tapped in `t0` to `t4`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TurnForm {
    turn: Option<u32>,
    mode: Option<String>,
    guess: String,
    /// What the text box held when the page came, in Base64.
    refused: String,
    t0: String,
    t1: String,
    t2: String,
    t3: String,
    t4: String,
}

impl TurnForm {
    /// The caret comes back before a refused guess, or in a text browser after it. Someone who just types a new guess
    /// there, pushing the old one out of the tiles, means the new one.
    fn drop_pushed_out(&mut self, game: &Game, page: &Page) {
        let refused = URL_SAFE_NO_PAD.decode(&self.refused).unwrap_or_default();
        let refused = &*String::from_utf8_lossy(&refused);
        let retyped =
            if page.is_text_browser() { self.guess.strip_prefix(refused) } else { self.guess.strip_suffix(refused) };
        if let Some(retyped) = retyped.filter(|text| text.chars().count() >= game.length) {
            self.guess = retyped.to_owned();
        }
    }

    fn tapped(&self) -> String {
        [&self.t0, &self.t1, &self.t2, &self.t3, &self.t4].into_iter().map(String::as_str).collect()
    }

    fn mode(&self) -> Result<Option<Mode>, Refusal> {
        self.mode.as_deref().filter(|name| !name.is_empty()).map(str::parse).transpose()
    }
}

/// What the board says and holds besides the game.
#[derive(Default)]
struct Draft {
    alert: Option<String>,
    hint: Option<String>,
    form: TurnForm,
}

#[derive(Template)]
#[template(path = "board.html")]
struct BoardPage<'a> {
    p: &'a Page,
    play: &'a Play,
    path: String,
    clues: &'a [Clue],
    alert: Option<String>,
    yesterday: Option<Puzzle>,
    notes: Vec<String>,
    /// Why a repeated letter of the last guess was marked absent.
    surplus: Option<String>,
    typed: &'a str,
    tapped: [Option<char>; MAX_LENGTH],
    mode: Mode,
    /// Shown in place of the empty rows, to someone new to this game.
    example: Option<Clue>,
}

impl BoardPage<'_> {
    fn refused(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.typed)
    }

    fn label(&self) -> String {
        let (number, limit) = (self.clues.len() + 1, self.play.puzzle.limit());
        self.p.language.with("guess-label", [("n", number.into()), ("limit", limit.into())])
    }

    fn key_mark(&self, key: &char) -> Option<Mark> {
        key_mark(self.play.puzzle.game, self.clues, *key)
    }

    /// For those who cannot see the keyboard.
    fn keys_left(&self) -> String {
        let keys = self.play.puzzle.game.alphabet().filter(|key| self.key_mark(key) != Some(Mark::Absent));
        let mut keys: Vec<char> = keys.collect();
        keys.sort_unstable();
        keys.into_iter().flat_map(|key| key.to_uppercase().chain([' '])).collect()
    }

    fn empty_rows(&self) -> usize {
        let game = self.play.puzzle.game;
        game.limit.saturating_sub(self.clues.len() + usize::from(!game.is_code()))
    }
}

pub async fn show(visit: Visit) -> Reply {
    if visit.request.query_string() == COOKIE_TEST && visit.is_first {
        return Err(Failure::NoCookie);
    }
    draw(&visit, Draft::default()).await
}

pub async fn hint(visit: Visit) -> Reply {
    let (app, puzzle) = (visit.app(), target::puzzle(&visit.request, visit.app())?);
    let play = app.board(&visit.visitor, puzzle).await?;
    let hint = match app.hint(&visit.visitor, &play).await? {
        Some(advice) => format!("{} {}", visit.about("hint-try", advice.guess.upper()), visit.language.reason(&advice)),
        None => visit.t("hint-none").to_owned(),
    };
    draw(&visit, Draft { hint: Some(hint), ..Draft::default() }).await
}

pub async fn guess(visit: Visit, Form(mut form): Form<TurnForm>) -> Reply {
    form.drop_pushed_out(target::game(&visit.request)?, &visit);
    let by_taps = form.guess.trim().is_empty() && !form.t0.is_empty();
    if by_taps != visit.preferences.taps {
        visit.save_preferences(&Preferences { taps: by_taps, ..visit.preferences.clone() });
    }
    let typed = if by_taps { form.tapped() } else { form.guess.clone() };
    let step = form.mode().map(|mode| Move::Guess { typed: &typed, mode });
    take_turn(visit, form, step).await
}

pub async fn give_up(visit: Visit, Form(form): Form<TurnForm>) -> Reply {
    take_turn(visit, form, Ok(Move::GiveUp)).await
}

pub async fn again(visit: Visit, Form(form): Form<TurnForm>) -> Reply {
    take_turn(visit, form, Ok(Move::Again)).await
}

async fn take_turn(mut visit: Visit, form: TurnForm, step: Result<Move<'_>, Refusal>) -> Reply {
    let (app, puzzle) = (visit.page.app(), target::puzzle(&visit.request, visit.app())?);
    match async { app.take_turn(&mut visit.visitor, puzzle, form.turn, step?).await }.await {
        Ok(_) if visit.is_first => see_other(format!("{}?{COOKIE_TEST}", visit.board_path(&puzzle))),
        // Lynx pauses to warn about a redirect to the page that it is on, and neither it nor w3m knows `autofocus`.
        Ok(play) if visit.is_text_browser() => {
            see_other(format!("{}?turn={}#entry", visit.board_path(&puzzle), play.turn))
        }
        Ok(_) => see_other(visit.board_path(&puzzle)),
        Err(error) => {
            retry(&visit, error, async |alert| draw(&visit, Draft { alert: Some(alert), hint: None, form }).await).await
        }
    }
}

async fn draw(visit: &Visit, Draft { alert, hint, form }: Draft) -> Reply {
    let (app, puzzle) = (visit.app(), target::puzzle(&visit.request, visit.app())?);
    let play = app.board(&visit.visitor, puzzle).await?;
    let yesterday = app.unfinished_yesterday(&visit.visitor, puzzle.game).await?.filter(|&other| other != puzzle);
    if play.is_over() {
        return result::draw(visit, &play, alert, yesterday).await;
    }
    let (game, clues) = (puzzle.game, play.clues());
    let mut notes = standing_notes(visit, &play).await?;
    notes.extend(hint);
    let surplus = clues.last().filter(|_| alert.is_none()).and_then(|clue| visit.language.surplus(clue));

    let mut tapped = [None; MAX_LENGTH];
    if form.guess.trim().is_empty() {
        let letters = form.tapped();
        let keys = letters.chars().filter(|&letter| game.alphabet().any(|key| key == letter));
        tapped.iter_mut().zip(keys).for_each(|(tile, key)| *tile = Some(key));
    }
    let is_new = play.turn == 0 && visit.visitor.standing(game).is_none();
    ok(&BoardPage {
        p: visit,
        play: &play,
        path: visit.puzzle_path(&puzzle),
        clues: &clues,
        alert,
        yesterday,
        notes,
        surplus,
        typed: &form.guess,
        tapped,
        mode: form.mode().ok().flatten().unwrap_or(play.mode),
        example: is_new.then(|| home::example(game)).flatten(),
    })
}

/// What sets this puzzle apart from today's.
async fn standing_notes(visit: &Visit, play: &Play) -> Result<Vec<String>, Failure> {
    let (app, puzzle, today) = (visit.app(), play.puzzle, visit.app().today());
    let mut notes = Vec::new();
    if let Slot::Day(day) = puzzle.slot
        && day != today.day
    {
        notes.push(
            visit.about(if today.is_open(day) { "note-yesterday" } else { "note-archive" }, visit.language.date(day)),
        );
    }
    if let Some(challenge) = app.challenge(puzzle).await? {
        notes.extend(app.maker_name(&challenge).await?.map(|name| visit.about("note-challenge-by", name)));
        notes.extend(challenge.hint.as_ref().map(|hint| visit.about("note-hint", hint)));
        notes.extend(play.takes_any_word(app.lexicon(puzzle.game)).then(|| visit.t("note-any-word").to_owned()));
    }
    Ok(notes)
}
