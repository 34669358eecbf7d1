//! Which parts of `src/` may use which, read from its `crate::` and `super::` paths.
//!
//! A module's use of its own children is not counted: it is how a folder is put together.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, ItemUse, Macro, Token, UseTree, Visibility};
use walkdir::WalkDir;

/// Each layer, with the others that it may use. A layer comes before any that holds it.
const LAYERS: &[(&str, &[&str])] = &[
    ("domain", &[]),
    ("i18n", &["domain"]),
    ("error", &["i18n", "domain"]),
    ("app::store", &["error", "domain"]),
    ("app", &["app::store", "error", "i18n", "domain"]),
    ("web", &["app", "error", "i18n", "domain"]),
    ("cli", &["web", "app", "error", "i18n", "domain"]),
];

/// Each file's module, such as `web::routes`, with the modules of the other files that it uses.
struct Imports(BTreeMap<String, BTreeSet<String>>);

impl Imports {
    fn of_the_product() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut sources = Vec::new();
        for file in WalkDir::new(&root) {
            let file = file.unwrap().into_path();
            let name = file.strip_prefix(&root).unwrap().to_str().unwrap().replace(std::path::MAIN_SEPARATOR, "::");
            if let Some(module) = name.strip_suffix(".rs").filter(|module| !["lib", "main"].contains(module)) {
                sources.push((module.trim_end_matches("::mod").to_owned(), std::fs::read_to_string(&file).unwrap()));
            }
        }
        let imports = Self::of(&sources);
        assert!(imports.0["web::routes"].iter().any(|used| is_within(used, "web::pages")), "nothing was read");
        imports
    }

    /// From each module's name and source.
    fn of(sources: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let modules: Vec<&str> = sources.iter().map(|(module, _)| module.as_ref()).collect();
        let file_of = |path: &String| modules.iter().filter(|module| is_within(path, module)).max().copied();
        let mut imports = BTreeMap::new();
        for (module, source) in sources {
            let module = module.as_ref();
            let mut paths = Paths { module: module.split("::").map(str::to_owned).collect(), found: Vec::new() };
            paths.visit_file(&syn::parse_file(source.as_ref()).unwrap());
            let used = paths.found.iter().filter_map(file_of).filter(|&used| used != module);
            imports.insert(module.to_owned(), used.map(str::to_owned).collect());
        }
        Self(imports)
    }

    fn breaking(&self, is_allowed: impl Fn(&str, &str) -> bool) -> Vec<String> {
        let all = self.0.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
        all.filter(|(user, used)| !is_allowed(user, used)).map(|(user, used)| format!("{user} uses {used}")).collect()
    }

    /// A module in no layer may neither use nor be used, so a new one has to be given its place.
    fn against_the_layers(&self) -> Vec<String> {
        let layer_of = |module: &str| LAYERS.iter().find(|(layer, _)| is_within(module, layer));
        self.breaking(|user, used| match layer_of(user).zip(layer_of(used)) {
            Some(((own, below), (other, _))) => own == other || below.contains(other),
            None => false,
        })
    }

    fn of_pages_or_api_by_plumbing(&self) -> Vec<String> {
        let is_page_or_api = |module: &str| is_within(module, "web::pages") || is_within(module, "web::api");
        self.breaking(|user, used| !(is_within(user, "web::plumbing") && is_page_or_api(used)))
    }

    fn in_circles_within(&self, folder: &str) -> Vec<String> {
        self.breaking(|user, used| !(is_within(user, folder) && self.reached_from(used).contains(user)))
    }

    fn reached_from(&self, module: &str) -> BTreeSet<&str> {
        let mut reached = BTreeSet::new();
        let mut waiting = Vec::from_iter(&self.0[module]);
        while let Some(next) = waiting.pop() {
            if reached.insert(next.as_str()) {
                waiting.extend(&self.0[next]);
            }
        }
        reached
    }
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Gathers one file's `crate::` and `super::` paths, each written out from the crate's root.
struct Paths {
    module: Vec<String>,
    found: Vec<String>,
}

impl Paths {
    fn note(&mut self, segments: &[String]) {
        let levels_up = segments.iter().take_while(|segment| *segment == "super").count();
        if levels_up > 0 {
            let ancestor = &self.module[..self.module.len() - levels_up];
            self.found.push([ancestor, &segments[levels_up..]].concat().join("::"));
        } else if segments[0] == "crate" {
            self.found.push(segments[1..].join("::"));
        }
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let then = |segment: &dyn ToString| [prefix, &[segment.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&then(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.note_tree(prefix, item)),
            UseTree::Name(name) => self.note(&then(&name.ident)),
            UseTree::Rename(rename) => self.note(&then(&rename.ident)),
            UseTree::Glob(_) => self.note(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|segment| segment.ident.to_string())));
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    /// Most macros take expressions, as `format!` does.
    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        for argument in call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).unwrap_or_default() {
            self.visit_expr(&argument);
        }
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_eq!(Imports::of_the_product().against_the_layers(), [""; 0]);
}

#[test]
fn plumbing_uses_neither_pages_nor_the_api() {
    let imports = Imports::of_the_product();
    assert!(["web::plumbing", "web::pages", "web::api"].iter().all(|&folder| imports.0.contains_key(folder)));
    assert_eq!(imports.of_pages_or_api_by_plumbing(), [""; 0]);
}

#[test]
fn the_files_of_the_web_layer_form_no_circle() {
    assert_eq!(Imports::of_the_product().in_circles_within("web"), [""; 0]);
}

#[test]
fn a_use_of_a_higher_layer_is_found_however_it_is_written() {
    let imports = Imports::of(&[
        ("app", "use crate::{domain::day::Day, web::{self as pages}};"),
        ("app::store", "use super::*;"),
        ("app::store::plays", "pub(in crate::app) fn save() {} mod tests { use super::super::Store; }"),
        ("domain::day", "fn day() -> Vec<crate::error::Error> {}"),
        ("error", "fn name() { format!(\"{}\", crate::web::NAME); }"),
        ("unplaced", "use crate::domain::day;"),
        ("web", "use crate::app::{App, store::Store};"),
    ]);
    let expected = [
        "app uses web",
        "app::store uses app",
        "domain::day uses error",
        "error uses web",
        "unplaced uses domain::day",
        "web uses app::store",
    ];
    assert_eq!(imports.against_the_layers(), expected);
}

#[test]
fn plumbing_that_uses_a_page_is_found_and_so_is_a_circle() {
    let imports = Imports::of(&[
        ("web::api", "use super::plumbing::cookies;"),
        ("web::pages::home", "use crate::web::plumbing::failure::Failure;"),
        ("web::plumbing::cookies", "use super::super::pages::home;"),
        ("web::plumbing::failure", "use super::cookies::Jar;"),
        ("web::plumbing::form", "use crate::web::api::problem;"),
    ]);
    let upward = ["web::plumbing::cookies uses web::pages::home", "web::plumbing::form uses web::api"];
    assert_eq!(imports.of_pages_or_api_by_plumbing(), upward);
    let circle = [
        "web::pages::home uses web::plumbing::failure",
        "web::plumbing::cookies uses web::pages::home",
        "web::plumbing::failure uses web::plumbing::cookies",
    ];
    assert_eq!(imports.in_circles_within("web"), circle);
}
