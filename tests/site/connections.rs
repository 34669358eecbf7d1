//! Clients that stall, send ahead or never read.

use std::time::Duration;

use futures_util::future::{join, join_all};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::support::{Browser, Host, Site};

const ROBOTS: &str = "GET /robots.txt HTTP/1.1\r\nHost: x\r\n\r\n";
const HALF_A_CHUNKED_GET: &str = "GET / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nab";
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

async fn connect(url: &str) -> TcpStream {
    TcpStream::connect(url.trim_start_matches("http://")).await.unwrap()
}

async fn read_to_end(socket: &mut (impl AsyncReadExt + Unpin)) -> String {
    let mut answer = String::new();
    timeout(PATIENCE, socket.read_to_string(&mut answer)).await.unwrap().unwrap();
    answer
}

#[tokio::test]
async fn a_request_that_never_ends_is_cut_off() {
    let site = Site::start().await;
    let stall = async |sent: &str| {
        let mut socket = connect(&site.url).await;
        socket.write_all(sent.as_bytes()).await.unwrap();
        read_to_end(&mut socket).await
    };
    let starts = [
        "GET / HTTP/1.1\r\nHost:",
        "GET /robots.txt HTTP/1.1\r\nHost: x\r\n\r\nGET / HTTP/1.1\r\nHost:",
        "POST /sign-in HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nname=",
        "POST /sign-in HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nna",
        HALF_A_CHUNKED_GET,
    ];
    for answer in join_all(starts.map(stall)).await {
        assert!(answer.contains("HTTP/1.1 408"), "{answer}");
    }
}

#[tokio::test]
async fn requests_sent_ahead_are_all_answered() {
    let site = Site::start().await;
    let (mut reader, mut writer) = connect(&site.url).await.into_split();
    let post = "POST /settings HTTP/1.1\r\nHost: x\r\nContent-Length: 10\r\n\r\ntheme=dark";
    let round = format!("{ROBOTS}{post}GET /word HTTP/1.1\r\nHost: x\r\n\r\n");
    let requests = round.repeat(500) + "GET /robots.txt HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
    let late_reader = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        read_to_end(&mut reader).await
    };
    let (_, answers) = join(writer.write_all(requests.as_bytes()), late_reader).await;
    assert_eq!([answers.matches("HTTP/1.1 200").count(), answers.matches("HTTP/1.1 303").count()], [1_001, 500]);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn clients_that_send_ahead_and_never_read_take_little_memory_and_are_dropped() {
    let host = Host::new();
    let server = host.serve(&[]);
    let before = server.peak_mebibytes();
    let flood = async |request: &str| {
        let mut socket = connect(&server.url).await;
        let requests = request.repeat(4_000);
        while socket.write_all(requests.as_bytes()).await.is_ok() {}
    };
    // The second kind waits for the database, so more arrive while it is being answered.
    let requests = [ROBOTS, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"].into_iter().cycle().take(40);
    timeout(3 * PATIENCE, join_all(requests.map(flood))).await.unwrap();
    assert!(server.peak_mebibytes() - before < 40);
    Browser::new(&server.url).get("/word").await.expect(200);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_crowd_of_stalled_clients_makes_way_for_a_player() {
    let host = Host::new();
    host.schedule_today("word", "crane");
    let server = host.serve_under(&["prlimit", "--nofile=512:512"], &[]);
    let before = server.peak_mebibytes();
    let long_head = format!("GET / HTTP/1.1\r\nHost: x\r\nCookie: {}", "x".repeat(120_000));
    for stall in [HALF_A_CHUNKED_GET, ROBOTS, &long_head] {
        let mut crowd = Vec::new();
        for _ in 0..520 {
            let mut socket = connect(&server.url).await;
            // It may have been closed already, to make room.
            _ = socket.write_all(stall.as_bytes()).await;
            crowd.push(socket);
        }
        timeout(PATIENCE, Browser::new(&server.url).play("/word", &["crane"])).await.unwrap();
    }
    assert!(server.peak_mebibytes() - before < 128);
}

#[tokio::test]
#[ignore = "waits two minutes"]
async fn an_idle_connection_outlasts_a_proxys_patience() {
    let site = Site::start().await;
    let mut socket = connect(&site.url).await;
    socket.write_all(ROBOTS.as_bytes()).await.unwrap();
    tokio::time::sleep(Duration::from_secs(123)).await;
    socket.write_all(b"GET /robots.txt HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").await.unwrap();
    assert_eq!(read_to_end(&mut socket).await.matches("HTTP/1.1 200").count(), 2);
}
