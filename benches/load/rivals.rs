//! The yardsticks, each run as a process of its own: a textbook server, and the same page with no storage.

use std::path::Path;
use std::process::Command;

use actix_web::error::ErrorInternalServerError as failed;
use actix_web::{App, HttpRequest, HttpResponse, HttpServer, web};
use anyhow::Result;
use serde::Deserialize;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use crate::driver::Crowd;
use crate::site::{Server, Site};

pub const ANSWER: &str = "crane";
const PLAYERS: u32 = 100_000;
const PAGE_BYTES: usize = 8 << 10;

#[derive(Deserialize)]
struct Guess {
    turn: u32,
    guess: String,
}

pub fn start(rival: &str, beside: &Site) -> Result<Server> {
    Server::start(Command::new(std::env::current_exe()?).args(["serve", rival]).arg(beside.folder.path()))
}

pub fn crowd() -> Crowd {
    let scattered = (1..=PLAYERS).map(|number| u64::from(number) * 7_919 % u64::from(PLAYERS) + 1);
    Crowd::new(scattered.map(|player| format!("Cookie: id={player}\r\n")).collect(), ANSWER)
}

pub async fn serve(rival: &str, folder: &Path) -> Result<()> {
    let pool = if rival == "textbook" { Some(open(folder).await?) } else { None };
    let server = HttpServer::new(move || match &pool {
        Some(pool) => {
            App::new().app_data(web::Data::new(pool.clone())).service(web::resource("/word").get(board).post(guess))
        }
        None => App::new().service(web::resource("/word").get(unstored_board).post(unstored_guess)),
    });
    let server = server.tcp_nodelay(true).bind("127.0.0.1:0")?;
    println!("http://{}", server.addrs()[0]);
    Ok(server.run().await?)
}

async fn open(folder: &Path) -> Result<SqlitePool> {
    let options = SqliteConnectOptions::new().filename(folder.join("textbook.db")).create_if_missing(true);
    let pool =
        SqlitePool::connect_with(options.journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full))
            .await?;
    let schema = sqlx::query(
        "CREATE TABLE players (id INTEGER PRIMARY KEY, token TEXT UNIQUE NOT NULL, streak INTEGER NOT NULL DEFAULT 0);
         CREATE TABLE puzzles (day INTEGER PRIMARY KEY, answer TEXT NOT NULL);
         CREATE TABLE guesses (player INTEGER, day INTEGER, turn INTEGER, word TEXT, PRIMARY KEY (player, day, turn));
         INSERT INTO puzzles VALUES (2, ?1);
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?2)
         INSERT INTO players (token) SELECT n FROM numbers;
         INSERT INTO guesses SELECT players.id, 1, key, value FROM players, json_each('[\"rates\", \"coins\", \"lumps\", \"gifts\"]')",
    );
    schema.bind(ANSWER).bind(PLAYERS).execute(&pool).await?;
    Ok(pool)
}

fn cookie(request: &HttpRequest) -> Option<&str> {
    request.headers().get("cookie")?.to_str().ok()?.strip_prefix("id=")
}

fn page(guesses: &[impl AsRef<str>]) -> String {
    let turn = guesses.len();
    let mut page = String::with_capacity(PAGE_BYTES);
    page +=
        &format!("<form class=\"play\" method=\"post\" action=\"/word\"><input name=\"turn\" value=\"{turn}\"><div>");
    page.extend(guesses.iter().flat_map(|guess| ["<p data-guess=\"", guess.as_ref(), "\"></p>"]));
    let padding = " ".repeat(PAGE_BYTES - page.len());
    page + &padding
}

async fn board(pool: web::Data<SqlitePool>, request: HttpRequest) -> actix_web::Result<HttpResponse> {
    let pool = &**pool;
    let mut response = HttpResponse::Ok();
    let token = cookie(&request).map_or_else(|| format!("{:032x}", rand::random::<u128>()), str::to_owned);
    if cookie(&request).is_none() {
        response.insert_header(("set-cookie", format!("id={token}")));
    }
    let player = sqlx::query_scalar("SELECT id FROM players WHERE token = ?").bind(token);
    let player: Option<i64> = player.fetch_optional(pool).await.map_err(failed)?;
    sqlx::query("SELECT answer FROM puzzles WHERE day = 2").fetch_one(pool).await.map_err(failed)?;
    let guesses =
        sqlx::query_scalar("SELECT word FROM guesses WHERE player = ? AND day = 2 ORDER BY turn").bind(player);
    let guesses: Vec<String> = guesses.fetch_all(pool).await.map_err(failed)?;
    Ok(response.content_type("text/html").body(page(&guesses)))
}

async fn guess(
    pool: web::Data<SqlitePool>,
    request: HttpRequest,
    form: web::Form<Guess>,
) -> actix_web::Result<HttpResponse> {
    let store = async {
        let mut tx = pool.begin_with("BEGIN IMMEDIATE").await?;
        let known = sqlx::query_scalar("SELECT id FROM players WHERE token = ?").bind(cookie(&request));
        let player: i64 = match known.fetch_optional(&mut *tx).await? {
            Some(player) => player,
            None => sqlx::query("INSERT INTO players (token) VALUES (?)")
                .bind(cookie(&request))
                .execute(&mut *tx)
                .await?
                .last_insert_rowid(),
        };
        let insert =
            sqlx::query("INSERT INTO guesses VALUES (?, 2, ?, ?)").bind(player).bind(form.turn).bind(&form.guess);
        insert.execute(&mut *tx).await?;
        if form.guess == ANSWER {
            sqlx::query("UPDATE players SET streak = streak + 1 WHERE id = ?").bind(player).execute(&mut *tx).await?;
        }
        tx.commit().await
    };
    store.await.map_err(failed)?;
    Ok(HttpResponse::SeeOther().insert_header(("location", "/word")).finish())
}

/// The guesses ride in the cookie.
async fn unstored_board(request: HttpRequest) -> HttpResponse {
    let guesses: Vec<&str> = cookie(&request).unwrap_or_default().split_terminator('.').collect();
    HttpResponse::Ok().content_type("text/html").body(page(&guesses))
}

async fn unstored_guess(request: HttpRequest, form: web::Form<Guess>) -> HttpResponse {
    let guesses = format!("id={}{}.", cookie(&request).unwrap_or_default(), form.guess);
    HttpResponse::SeeOther().insert_header(("location", "/word")).insert_header(("set-cookie", guesses)).finish()
}
