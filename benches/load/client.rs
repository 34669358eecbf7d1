//! A lean HTTP/1.1 client, since it shares two cores with the server that it measures.

use std::io::Write;
use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use libdeflater::Decompressor;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

const BROWSER_HEADERS: &str = "Host: localhost\r\nUser-Agent: Mozilla/5.0 (Linux; Android 15) Chrome/140.0 Mobile\r\n\
                               Accept-Language: en-GB,en;q=0.9\r\nSec-Fetch-Site: same-origin\r\n";

pub struct Client {
    socket: TcpStream,
    /// A whole header line, such as the cookie's. A cookie that the server sets replaces it.
    pub credentials: String,
    gzip: Option<(Decompressor, Vec<u8>)>,
    sent: Vec<u8>,
    received: Vec<u8>,
    location: String,
}

impl Client {
    pub async fn connect(address: SocketAddr, gzip: bool) -> Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let gzip = gzip.then(|| (Decompressor::new(), vec![0; 64 << 10]));
        let (credentials, location) = Default::default();
        Ok(Self { socket, credentials, gzip, sent: Vec::new(), received: Vec::with_capacity(64 << 10), location })
    }

    pub async fn get(&mut self, path: &str) -> Result<&[u8]> {
        self.exchange("GET", path, "", 200).await
    }

    /// Posts a form that must be accepted, and fetches the page that it leads to.
    pub async fn submit(&mut self, path: &str, form: &str) -> Result<&[u8]> {
        self.exchange("POST", path, form, 303).await?;
        let location = std::mem::take(&mut self.location);
        self.get(&location).await
    }

    pub async fn exchange(&mut self, method: &str, path: &str, body: &str, wanted: u16) -> Result<&[u8]> {
        self.sent.clear();
        write!(self.sent, "{method} {path} HTTP/1.1\r\n{BROWSER_HEADERS}{}", self.credentials)?;
        if self.gzip.is_some() {
            write!(self.sent, "Accept-Encoding: gzip, deflate, br, zstd\r\n")?;
        }
        if method == "POST" {
            write!(self.sent, "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n", body.len())?;
        }
        write!(self.sent, "\r\n{body}")?;
        self.socket.write_all(&self.sent).await?;

        self.received.clear();
        let (start, length, is_packed) = loop {
            self.read_more().await?;
            if let Some(head) = self.read_head(wanted).with_context(|| format!("{method} {path}"))? {
                break head;
            }
        };
        while self.received.len() < start + length {
            self.read_more().await?;
        }
        let body = &self.received[start..];
        let Some((decompressor, plain)) = self.gzip.as_mut().filter(|_| is_packed) else { return Ok(body) };
        let length = decompressor.gzip_decompress(body, plain)?;
        Ok(&plain[..length])
    }

    async fn read_more(&mut self) -> Result<()> {
        ensure!(self.socket.read_buf(&mut self.received).await? > 0, "the server hung up");
        Ok(())
    }

    /// Where the body starts, its length and whether it is compressed; none until the head is whole.
    fn read_head(&mut self, wanted: u16) -> Result<Option<(usize, usize, bool)>> {
        let mut headers = [httparse::EMPTY_HEADER; 24];
        let mut response = httparse::Response::new(&mut headers);
        let httparse::Status::Complete(start) = response.parse(&self.received)? else { return Ok(None) };
        ensure!(response.code == Some(wanted), "status {:?}", response.code);
        let mut length = 0;
        let mut is_packed = false;
        for header in response.headers.iter() {
            let value = || str::from_utf8(header.value);
            match header.name {
                "content-length" => length = value()?.parse()?,
                "content-encoding" => is_packed = true,
                "location" => value()?.clone_into(&mut self.location),
                "set-cookie" => {
                    self.credentials = format!("Cookie: {}\r\n", value()?.split(';').next().unwrap_or_default())
                }
                _ => {}
            }
        }
        Ok(Some((start, length, is_packed)))
    }
}

/// The text between `before` and the next `after`.
pub fn between<'a>(page: &'a [u8], before: &str, after: &str) -> Result<&'a str> {
    let find = |text: &[u8], wanted: &str| memchr::memmem::find(text, wanted.as_bytes());
    let rest = &page[find(page, before).with_context(|| format!("the page has no {before}"))? + before.len()..];
    Ok(str::from_utf8(&rest[..find(rest, after).unwrap_or(0)])?)
}
