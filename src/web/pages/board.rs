//! A game in progress, and the forms that move it.

use askama::Template;

use super::result;
use super::tap_keyboard::TapKeyboard;
use super::turn_form::TurnForm;
use crate::app::play::Move;
use crate::domain::clue::{Clue, Mode, Reading, key_mark};
use crate::domain::marks::{Feedback, Mark};
use crate::domain::play::Play;
use crate::domain::puzzle::{Puzzle, Slot};
use crate::domain::rules::{Rules, Symbols};
use crate::error::Error;
use crate::web::plumbing::failure::{Failure, Reply};
use crate::web::plumbing::form::Form;
use crate::web::plumbing::page::Page;
use crate::web::plumbing::preferences::Preferences;
use crate::web::plumbing::responses::{ok, retry, see_other};
use crate::web::plumbing::visit::Visit;

/// Added to the redirect after a post that came without a cookie, to learn whether the browser keeps them.
const COOKIE_TEST: &str = "new";

pub async fn show(visit: Visit) -> Reply {
    if visit.request.query_string() == COOKIE_TEST && visit.is_first {
        return Err(Failure::NoCookie);
    }
    draw(&visit, Draft::default()).await
}

pub async fn hint(visit: Visit) -> Reply {
    let play = visit.app().current_play(&visit.visitor, &visit.puzzle()?).await?;
    let hint = match visit.app().hint(&visit.visitor, &play).await? {
        Some(advice) => format!("{} {}", visit.about("hint-try", advice.guess.upper()), visit.language.reason(&advice)),
        None => visit.t("hint-none").to_owned(),
    };
    draw(&visit, Draft { hint: Some(hint), ..Draft::default() }).await
}

pub async fn guess(visit: Visit, Form(mut form): Form<TurnForm>) -> Reply {
    form.drop_pushed_out(&visit.game()?.rules, &visit);
    let tapped = form.tapped();
    if tapped.is_some() != visit.preferences.taps {
        visit.save_preferences(&Preferences { taps: tapped.is_some(), ..visit.preferences.clone() });
    }
    let typed = tapped.as_deref().unwrap_or(&form.guess);
    match form.mode() {
        Ok(mode) => take_turn(visit, &form, Move::Guess { typed, mode }).await,
        Err(refusal) => draw_again(&visit, &form, refusal.into()).await,
    }
}

pub async fn give_up(visit: Visit, Form(form): Form<TurnForm>) -> Reply {
    take_turn(visit, &form, Move::GiveUp).await
}

pub async fn again(visit: Visit, Form(form): Form<TurnForm>) -> Reply {
    take_turn(visit, &form, Move::Again).await
}

async fn take_turn(mut visit: Visit, form: &TurnForm, step: Move<'_>) -> Reply {
    let puzzle = visit.puzzle()?;
    let play = match visit.page.app().take_turn(&mut visit.visitor, &puzzle, form.turn, step).await {
        Ok(play) => play,
        Err(error) => return draw_again(&visit, form, error).await,
    };
    let board = visit.board_path(&puzzle);
    if visit.is_first {
        see_other(format!("{board}?{COOKIE_TEST}"))
    } else if visit.is_text_browser() {
        // Lynx pauses to warn about a redirect to the page that it is on, and neither it nor w3m knows `autofocus`.
        see_other(format!("{board}?turn={}#entry", play.turn()))
    } else {
        see_other(board)
    }
}

async fn draw_again(visit: &Visit, form: &TurnForm, error: Error) -> Reply {
    retry(visit, error, async |alert| draw(visit, Draft { alert: Some(alert), hint: None, form: form.clone() }).await)
        .await
}

/// What the board says and holds besides the game.
#[derive(Default)]
struct Draft {
    alert: Option<String>,
    hint: Option<String>,
    form: TurnForm,
}

async fn draw(visit: &Visit, Draft { alert, hint, form }: Draft) -> Reply {
    let app = visit.app();
    let puzzle = visit.puzzle()?;
    let play = app.current_play(&visit.visitor, &puzzle).await?;
    let yesterday = app.unfinished_yesterday(&visit.visitor, &puzzle.game).await?.filter(|other| *other != puzzle);
    if play.is_over() {
        return result::draw(visit, &play, alert, yesterday).await;
    }
    let rules = &puzzle.game.rules;
    let clues = play.clues();
    let mut notes = puzzle_notes(visit, &play).await?;
    notes.extend(hint);
    let surplus = clues.last().filter(|_| alert.is_none()).and_then(Clue::surplus);
    let is_key = |&symbol: &char| rules.alphabet().any(|key| key == symbol);
    let is_new = play.turn() == 0 && visit.visitor.standing(&puzzle.game).is_none();
    ok(&BoardPage {
        p: visit,
        play: &play,
        rules,
        layout: Layout::new(rules, clues.len()),
        path: visit.puzzle_path(&puzzle),
        clues: &clues,
        alert,
        yesterday,
        notes,
        surplus: surplus.map(|conflict| visit.language.conflict(conflict)),
        form: &form,
        tapped: form.tapped().unwrap_or_default().chars().filter(is_key).collect(),
        mode: form.mode().ok().flatten().unwrap_or(play.mode()),
        example: puzzle.game.example().filter(|_| is_new),
    })
}

/// What sets this puzzle apart from today's.
async fn puzzle_notes(visit: &Visit, play: &Play) -> Result<Vec<String>, Failure> {
    let app = visit.app();
    let today = app.today();
    let mut notes = Vec::new();
    if let Slot::Day(day) = play.puzzle().slot
        && day != today.day
    {
        let id = if today.is_open(day) { "note-yesterday" } else { "note-archive" };
        notes.push(visit.about(id, visit.language.date(day)));
    }
    if let Some(challenge) = app.challenge(play.puzzle()).await? {
        notes.extend(app.maker_name(&challenge).await?.map(|name| visit.about("note-challenge-by", name)));
        notes.extend(challenge.hint.as_ref().map(|hint| visit.about("note-hint", hint)));
    }
    if play.takes_any_word() {
        notes.push(visit.language.about_rules("note-any-word", &play.game().rules));
    }
    Ok(notes)
}

#[derive(Template)]
#[template(path = "board.html")]
struct BoardPage<'a> {
    p: &'a Page,
    play: &'a Play,
    rules: &'a Rules,
    layout: Layout,
    path: String,
    clues: &'a [Clue],
    alert: Option<String>,
    yesterday: Option<Puzzle>,
    notes: Vec<String>,
    /// Why a repeated letter of the last guess was marked absent.
    surplus: Option<String>,
    /// Empty, unless it was refused.
    form: &'a TurnForm,
    tapped: Vec<char>,
    mode: Mode,
    /// Shown in place of the empty rows, to someone new to this game.
    example: Option<Clue>,
}

impl BoardPage<'_> {
    fn label(&self) -> String {
        let number = self.clues.len() + 1;
        self.p.language.with("guess-label", [("n", number.into()), ("limit", self.play.puzzle().limit().into())])
    }

    /// The keyboard that a phone should raise, if not its usual one.
    fn input_mode(&self) -> Option<&'static str> {
        if self.p.has_tap_keyboard() && self.p.preferences.taps {
            return Some("none");
        }
        match self.rules.symbols() {
            Symbols::Letters => None,
            Symbols::Digits => Some("numeric"),
        }
    }

    fn key_mark(&self, key: &char) -> Option<Mark> {
        key_mark(self.clues, *key)
    }

    /// For those who cannot see the keyboard.
    fn keys_left(&self) -> String {
        let mut keys: Vec<char> =
            self.rules.alphabet().filter(|key| self.key_mark(key) != Some(Mark::Absent)).collect();
        keys.sort_unstable();
        keys.into_iter().flat_map(|key| key.to_uppercase().chain([' '])).collect()
    }
}

/// How the guesses that are left are drawn.
struct Layout {
    has_tiles: bool,
    /// Among the played rows, above the entry.
    empty_lines: usize,
    /// Below the entry, which is itself the next row.
    empty_tile_rows: usize,
}

impl Layout {
    fn new(rules: &Rules, guesses_made: usize) -> Self {
        let left = rules.limit().saturating_sub(guesses_made);
        match rules.feedback() {
            Feedback::Positions => Self { has_tiles: true, empty_lines: 0, empty_tile_rows: left.saturating_sub(1) },
            Feedback::Counts => Self { has_tiles: false, empty_lines: left, empty_tile_rows: 0 },
        }
    }
}
