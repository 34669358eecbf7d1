//! The interface's languages. Their messages are in `locales/`, and `phrases` turns the rules' values into them.

mod phrases;

use std::fmt::Display;
use std::sync::LazyLock;

use anyhow::{Context, anyhow};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use foldhash::HashMap;

pub struct Locale {
    pub tag: &'static str,
    /// The language's own name for itself.
    pub name: &'static str,
    pub source: &'static str,
}

/// English comes first.
pub const LOCALES: &[Locale] = &[
    Locale { tag: "en", name: "English", source: include_str!("../../locales/en.ftl") },
    Locale { tag: "es", name: "Español", source: include_str!("../../locales/es.ftl") },
    Locale { tag: "zh-Hant", name: "繁體中文", source: include_str!("../../locales/zh-Hant.ftl") },
    Locale { tag: "zh-Hans", name: "简体中文", source: include_str!("../../locales/zh-Hans.ftl") },
];

#[expect(clippy::expect_used, reason = "they are compiled in, and a server loads them before it takes a request")]
static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| LOCALES.iter().map(|locale| Language::load(locale).expect("a built-in locale")).collect());

pub struct Language {
    pub tag: &'static str,
    pub name: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, formatted once. Most of a page's are such.
    plain: HashMap<String, String>,
}

impl Language {
    pub fn load(locale: &Locale) -> anyhow::Result<Self> {
        let broken = |error: &dyn Display| anyhow!("the {} locale is broken: {error}", locale.tag);
        let resource = FluentResource::try_new(locale.source.to_owned()).map_err(|(_, errors)| broken(&errors[0]))?;
        let id_of =
            |entry: &Entry<&str>| if let Entry::Message(message) = entry { Some(message.id.name.into()) } else { None };
        let ids: Vec<String> = resource.entries().filter_map(id_of).collect();

        let mut bundle = FluentBundle::new_concurrent(vec![locale.tag.parse().context("not a language tag")?]);
        // The marks would end up in share text and terminals. Pages isolate names with <bdi>.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| broken(&errors[0]))?;

        let mut language = Self { tag: locale.tag, name: locale.name, bundle, plain: HashMap::default() };
        for id in ids {
            // It fails without arguments just when it needs some.
            if let Ok(text) = language.format(&id, &FluentArgs::new()) {
                language.plain.insert(id, text);
            }
        }
        Ok(language)
    }

    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language for a tag such as `es-MX` or `zh-TW`.
    pub fn matching(tag: &str) -> Option<&'static Self> {
        let has = |wanted: &str| tag.split('-').any(|part| part.eq_ignore_ascii_case(wanted));
        let primary = match tag.split('-').next()? {
            chinese if chinese.eq_ignore_ascii_case("zh") => {
                if !has("Hans") && ["Hant", "TW", "HK", "MO"].into_iter().any(has) { "zh-Hant" } else { "zh-Hans" }
            }
            other => other,
        };
        Self::all().iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    pub fn text<'a>(&'a self, id: &'a str) -> &'a str {
        self.plain.get(id).map_or_else(|| self.stand_in(id, "it is missing, or needs arguments"), String::as_str)
    }

    /// One of a family of messages, such as `mode-hard`.
    pub fn choice<'a>(&'a self, family: &'a str, member: impl Display) -> &'a str {
        self.optional(family, &member).unwrap_or_else(|| self.stand_in(family, format!("it has no {member}")))
    }

    /// A message that only some members of its family have.
    pub fn optional(&self, family: &str, member: impl Display) -> Option<&str> {
        self.plain.get(&format!("{family}-{member}")).map(String::as_str)
    }

    pub fn with<'a, const N: usize>(&self, id: &str, arguments: [(&'static str, FluentValue<'a>); N]) -> String {
        self.format(id, &FluentArgs::from_iter(arguments)).unwrap_or_else(|error| self.stand_in(id, error).to_owned())
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Result<String, String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value()).ok_or("it is missing")?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.first().map_or(Ok(text.into_owned()), |error| Err(error.to_string()))
    }

    /// A page is better with a message's id in it than not at all. In a test it is a failure.
    fn stand_in<'a>(&self, id: &'a str, problem: impl Display) -> &'a str {
        debug_assert!(false, "cannot word {id} in {}: {problem}", self.tag);
        tracing::error!(id, language = self.tag, %problem, "cannot word a message");
        id
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_locale_is_an_error_that_names_it() {
        for source in ["title = { $n\n", "title = One\ntitle = Two\n"] {
            let error = Language::load(&Locale { tag: "de", name: "Deutsch", source }).err().unwrap();
            assert!(error.to_string().starts_with("the de locale is broken: "), "{error}");
        }
    }
}
