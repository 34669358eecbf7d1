//! Plain links that open a chat app with a text ready to send.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::web::plumbing::page::Page;

pub struct ShareLink {
    pub name: String,
    /// Percent-encoded, so it needs no escaping in an attribute.
    pub href: String,
}

pub fn share_links(page: &Page, text: &str) -> Vec<ShareLink> {
    let encode = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).collect::<String>();
    // Telegram needs a URL, and puts it in the message itself.
    let origin = page.origin();
    let without_url = encode(text.strip_suffix(&origin).unwrap_or(text).trim_end());
    let telegram = format!("https://t.me/share/url?url={}&amp;text=", encode(&origin));
    let text = encode(text);
    // Mail wants CRLF line breaks.
    let mail = text.replace("%0A", "%0D%0A");
    let links = [
        ("WhatsApp", "https://api.whatsapp.com/send?text=", &text),
        ("Telegram", &telegram, &without_url),
        ("LINE", "https://line.me/R/share?text=", &text),
        ("Bluesky", "https://bsky.app/intent/compose?text=", &text),
        ("Mastodon", "https://share.joinmastodon.org/#text=", &text),
        ("X", "https://twitter.com/intent/tweet?text=", &text),
        (page.t("share-mail"), "mailto:?body=", &mail),
        ("SMS", "sms:?body=", &text),
    ];
    links.map(|(name, start, text)| ShareLink { name: name.to_owned(), href: [start, text].concat() }).into()
}
