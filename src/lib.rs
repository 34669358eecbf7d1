pub mod app;
pub mod domain;
pub mod error;
pub mod i18n;
pub mod store;
