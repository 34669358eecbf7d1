//! Puzzled, a self-hosted daily-puzzle site. `docs/architecture.md` says what goes where.

pub mod app;
pub mod cli;
pub mod domain;
pub mod error;
pub mod i18n;
pub mod web;
