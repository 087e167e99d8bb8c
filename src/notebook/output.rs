//! What a cell shows. Jupyter takes one piece of HTML from a cell, so things are joined into one.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};

use crate::export::{failures, files};
use crate::view::Picture;
use crate::web::Page;
use crate::{Error, Format, Result};

/// One or more things side by side, ready to show or to save. See [`Show`](crate::Show).
#[derive(Debug, Clone)]
pub struct Output {
    pub(super) items: Vec<Item>,
}

#[derive(Debug, Clone)]
pub(super) struct Item {
    html: String,
    /// For programs that show no HTML.
    text: String,
    picture: Option<Picture>,
}

/// An untrusted notebook strips inline SVG, but keeps an image.
fn image(picture: &Picture) -> String {
    let (source, words) = (BASE64_STANDARD.encode(picture.svg()), attribute(picture.description()));
    format!("<img src=\"data:image/svg+xml;base64,{source}\" alt=\"{words}\" style=\"max-width:100%\">")
}

impl Output {
    pub(super) fn of_html(html: String, text: String, picture: Option<Picture>) -> Output {
        Output { items: vec![Item { html, text, picture }] }
    }

    pub(super) fn of_picture(picture: Picture) -> Output {
        Output::of_html(image(&picture), picture.description().into(), Some(picture))
    }

    /// The frame keeps the page's keys and styles to itself. Where it is stripped, the still shows.
    pub(super) fn of_page(page: &Page) -> Output {
        let text = page.still.description();
        let html = format!(
            "<style>iframe[data-fit] + .hanoi-still {{display:none}}</style>\
             <iframe data-fit=\"height\" title=\"{}\" allow=\"fullscreen; clipboard-write\" \
             style=\"width:100%;height:560px;border:0\" srcdoc=\"{}\"></iframe>\
             <div class=\"hanoi-still\">{}<p>Run this cell to use the controls.</p></div>",
            attribute(text),
            attribute(&page.html_without_dark_mode()),
            image(&page.still)
        );
        Output::of_html(html, text.into(), Some(page.still.clone()))
    }

    /// A message with a coloured bar beside it, and perhaps a picture under it.
    pub(super) fn of_message(colour: &str, text: String, picture: Option<Picture>) -> Output {
        let style =
            format!("border-left:5px solid {colour};padding:.4em .8em;margin:.3em 0;white-space:pre-line");
        let html = format!(
            "<p style=\"{style}\">{}</p>{}",
            encode_text(&text),
            picture.as_ref().map(image).unwrap_or_default()
        );
        Output::of_html(html, text, picture)
    }

    /// A piece of HTML to put in a page of your own.
    pub fn html(&self) -> String {
        let items: String =
            self.items.iter().map(|item| format!("<div style=\"flex:1 1 0\">{}</div>", item.html)).collect();
        format!("<div style=\"display:flex;gap:1em;align-items:flex-start\">{items}</div>")
    }

    /// A whole HTML file.
    pub(super) fn document(&self) -> String {
        format!("<!doctype html><meta charset=\"utf-8\"><title>Hanoi Lab</title>{}", self.html())
    }

    /// What it shows, in words.
    pub fn text(&self) -> String {
        self.items.iter().map(|item| item.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Saves it as `.html`, or its pictures as [`Picture::save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        if Format::of(path) == Some(Format::Html) {
            return files::write(path, self.document());
        }
        let pictures: Option<Vec<Picture>> = self.items.iter().map(|item| item.picture.clone()).collect();
        let no_picture = || {
            Error::Input(format!("cannot write {}: tables and messages are saved as .html", path.display()))
        };
        match &pictures.ok_or_else(no_picture).map_err(failures::printed)?[..] {
            [only] => only.save(path),
            several => Picture::row(several).save(path),
        }
    }

    /// Prints it in the form that the evcxr kernel passes on to Jupyter.
    pub(super) fn print(&self) {
        // On one line each, no user's text can pass for the kernel's markers.
        let html = self.html().replace('\n', "&#10;");
        let text = self.text().replace('\n', " ");
        println!("EVCXR_BEGIN_CONTENT text/html\n{html}\nEVCXR_END_CONTENT");
        println!("EVCXR_BEGIN_CONTENT text/plain\n {text}\nEVCXR_END_CONTENT");
    }
}
