//! Puts markup, style, script and data together as one file.

use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::export::files;
use crate::view::drawing::template::printable;
use crate::view::{Look, Picture, Theme};
use crate::words::fill;
use crate::{Format, Result};

/// The script modules that every page starts with.
const SHARED: &[&str] = &[
    include_str!("shared/page.js"),
    include_str!("shared/board.js"),
    include_str!("shared/pegs.js"),
    include_str!("shared/focus.js"),
    include_str!("shared/keys.js"),
    include_str!("shared/notebook.js"),
];

/// A web page in one file. It makes no network request, and works from `file://`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Page {
    html: String,
    /// Stands in for the page where scripts cannot run.
    pub(crate) still: Picture,
}

/// What one kind of page is made of.
pub(super) struct Parts<'a> {
    pub title: &'a str,
    pub look: &'a Look,
    /// HTML in which `{go_to}` stands for the sentence `page.go-to`.
    pub body: &'a str,
    pub style: &'a str,
    /// Modules, each after those it imports.
    pub scripts: &'a [&'a str],
    pub data: serde_json::Value,
    pub still: Picture,
}

impl Parts<'_> {
    pub fn assemble(self) -> Page {
        let escaped = |text: &str| html_escape::encode_double_quoted_attribute(&printable(text)).into_owned();
        let words = &self.look.words;
        let text = |name: &str| match name {
            "title" => escaped(self.title),
            "language" => escaped(words.get("language")),
            _ => escaped(words.get(&format!("page.{}", name.replace('_', "-")))),
        };
        let html = fill(include_str!("shared/page.html"), |name| {
            Some(match name {
                "body" => fill(&bare([self.body]), |name| Some(text(name))),
                "style" => colours(self.look.theme) + &bare([include_str!("shared/page.css"), self.style]),
                "script" => bare(SHARED.iter().chain(self.scripts).copied()),
                // With no `<` in it, the data cannot close its script element.
                "data" => self.data.to_string().replace('<', "\\u003c"),
                _ => text(name),
            })
        });
        Page { html, still: self.still }
    }
}

/// Joins files without their indentation, comment lines, imports and `export` keywords.
/// So an import takes one line, and no two modules of a page share a top-level name.
fn bare<'a>(files: impl IntoIterator<Item = &'a str>) -> String {
    let is_comment = |line: &str| ["//", "* ", "*/"].iter().any(|sign| line.starts_with(sign)) || line == "*";
    let is_whole_comment =
        |line: &str| line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
    let lines = files.into_iter().flat_map(str::lines).map(str::trim);
    let kept = lines.filter(|line| {
        !(line.is_empty() || is_comment(line) || is_whole_comment(line) || line.starts_with("import "))
    });
    kept.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

/// The palette as CSS variables. With no theme chosen, the page follows the reader's dark mode.
fn colours(theme: Option<Theme>) -> String {
    let rule = |theme: Theme| {
        let palette = serde_json::json!(theme.palette());
        let colours = palette.as_object().into_iter().flatten();
        let variables: String =
            colours.map(|(name, colour)| format!("--{name}:{};", colour.as_str().unwrap_or(""))).collect();
        format!(":root{{{variables}color-scheme:{}}}", if theme == Theme::Dark { "dark" } else { "light" })
    };
    theme.map_or_else(
        || format!("{}@media(prefers-color-scheme:dark){{{}}}", rule(Theme::Light), rule(Theme::Dark)),
        rule,
    )
}

impl Page {
    /// The whole page.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// Saves it as `.html`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::save(path.as_ref(), &[Format::Html], |file, _| Ok(file.write_all(self.html.as_bytes())?))
    }
}

impl std::fmt::Debug for Page {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Page({} bytes)", self.html.len())
    }
}
