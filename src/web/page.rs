//! Puts markup, style, script and data together as one file.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::export::files;
use crate::view::drawing::picture::Sheet;
use crate::view::drawing::template::printable;
use crate::view::layout::Extent;
use crate::view::{Look, Picture, Theme};
use crate::words::fill;
use crate::{Format, Result};

/// Less data than this makes a small page even with quick compression.
const SMALL_DATA: usize = 400_000;
/// With more, thorough compression would take longer than making the page.
const HUGE_DATA: usize = 4_000_000;
const QUICK_COMPRESSION: Compression = Compression::new(2);
const THOROUGH_COMPRESSION: Compression = Compression::new(7);

const IN_DARK_MODE: &str = "@media(prefers-color-scheme:dark)";

/// A script's name, by which others import it, and its source.
pub type Module = (&'static str, &'static str);

/// Scripts from this folder, just as they are written.
macro_rules! modules {
    ($($name:literal,)+) => { &[$(($name, include_str!($name))),+] };
}
pub(super) use modules;

const SHARED: &[Module] =
    modules!["shared/focus.js", "shared/items.js", "shared/keys.js", "shared/notebook.js", "shared/page.js",];

/// For a page that follows the board itself.
pub const BOARD_MODULES: &[Module] = modules!["shared/board.js", "shared/pegs.js", "shared/piles.js",];

/// A web page in one file. It makes no network request, and works from `file://`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Page {
    html: String,
    /// Stands in for the page where scripts cannot run.
    pub(crate) still: Picture,
}

/// What one kind of page is made of.
pub(super) struct Parts<'a, Data> {
    pub title: &'a str,
    pub look: &'a Look,
    /// HTML in which `{go_to}` stands for the sentence `page.go-to`, or for one of the `pieces`.
    pub body: &'a str,
    pub pieces: &'a [(&'a str, String)],
    pub style: &'a str,
    pub modules: &'a [&'a [Module]],
    /// The module that starts the page.
    pub entry: &'a str,
    pub data: Data,
    pub still: Picture,
}

/// What `shared/loader.js` unpacks.
#[derive(Serialize)]
struct Packed<'a, Data> {
    modules: BTreeMap<&'a str, &'a str>,
    entry: &'a str,
    data: &'a Data,
}

impl<Data: Serialize> Parts<'_, Data> {
    pub fn assemble(self) -> Page {
        let html = fill(include_str!("shared/page.html"), |name| {
            Some(match name {
                "body" => self.filled(self.body),
                "style" => style_sheet(self.look, self.style),
                "loader" => include_str!("shared/loader.js").into(),
                "packed" => self.packed(),
                _ => self.piece(name),
            })
        });
        Page { html, still: self.still }
    }

    fn filled(&self, html: &str) -> String {
        fill(html, |name| Some(self.piece(name)))
    }

    fn piece(&self, name: &str) -> String {
        match self.pieces.iter().find(|(own, _)| *own == name) {
            Some((_, html)) => html.clone(),
            None if name == "play_buttons" => self.filled(include_str!("shared/play_buttons.html")),
            None if name == "full_screen_button" => {
                self.filled(include_str!("shared/full_screen_button.html"))
            }
            None if name == "title" => escaped(self.title),
            None if name == "language" => escaped(self.look.words.get("language")),
            None => escaped(&self.look.words.say(&format!("page.{}", name.replace('_', "-")), &[])),
        }
    }

    /// A run repeats itself, so its captions and items compress to a small part of their size.
    fn packed(&self) -> String {
        let modules = SHARED.iter().chain(self.modules.iter().copied().flatten()).copied().collect();
        debug_assert_eq!(never_run(&modules, self.entry), None);
        let packed = Packed { modules, entry: self.entry, data: &self.data };
        let json = serde_json::to_vec(&packed).expect("no pane that a page draws has a `Layer::OfMoment`");
        let level = if (SMALL_DATA..HUGE_DATA).contains(&json.len()) {
            THOROUGH_COMPRESSION
        } else {
            QUICK_COMPRESSION
        };
        let mut compressed = Vec::new();
        ZlibEncoder::new(&json[..], level).read_to_end(&mut compressed).expect("memory can be read");
        BASE64_STANDARD.encode(compressed)
    }
}

/// A page with no script: a heading, and some HTML under it.
pub(super) fn text_page(title: &str, look: &Look, body: &str, style: &str) -> Page {
    let html = fill(include_str!("shared/text_page.html"), |name| {
        Some(match name {
            "body" => body.into(),
            "style" => style_sheet(look, style),
            "title" => escaped(title),
            _ => escaped(look.words.get("language")),
        })
    });
    let sheet = Sheet {
        extent: Extent { width: 1.0, height: 1.0 },
        scale: 1.0,
        paper: "none",
        title,
        description: "",
    };
    Page { html, still: sheet.around(String::new()) }
}

fn style_sheet(look: &Look, own: &str) -> String {
    colours(look.theme) + include_str!("shared/page.css") + own
}

/// A module that nothing imports, if there is one.
fn never_run<'a>(modules: &BTreeMap<&'a str, &str>, entry: &str) -> Option<&'a str> {
    let is_imported = |name| modules.values().any(|source| source.contains(&format!("\"{name}\";")));
    modules.keys().copied().find(|&name| name != entry && !is_imported(name))
}

/// Text, as it can stand in an element or an attribute.
pub fn escaped(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&printable(text)).into_owned()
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
    theme.map_or_else(|| format!("{}{IN_DARK_MODE}{{{}}}", rule(Theme::Light), rule(Theme::Dark)), rule)
}

impl Page {
    /// The whole page.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// For a notebook, which has its own theme. The reader's dark mode says nothing about that.
    pub(crate) fn html_without_dark_mode(&self) -> String {
        self.html.replace(&format!("}}{IN_DARK_MODE}{{"), "}@media not all{")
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
