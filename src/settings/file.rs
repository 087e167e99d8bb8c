//! Lesson files: settings in TOML.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Settings;
use crate::error::require;
use crate::view::drawing::rich_text;
use crate::view::drawing::template::printable;
use crate::{Board, Cue, Error, MAX_DISKS, Note, Paper, Part, Puzzle, Result, Rules, Scene, Words};

const STARTER: &str = include_str!("starter.toml");
const VERSIONS: [&str; 2] = ["1", "2"];
const MOST_BYTES: u64 = 1 << 20;
/// An error quotes this many characters of its line.
const LONGEST_QUOTE: usize = 100;

/// For the terms in the parser's messages.
const PLAIN_WORDS: [(&str, &str); 7] = [
    ("expected u8", "expected a whole number"),
    ("expected u64", "expected a whole number"),
    ("expected usize", "expected a whole number"),
    ("expected f64", "expected a number"),
    ("expected a boolean", "expected true or false, without quotes"),
    ("invalid float, expected `nan`", "a word needs quotes round it"),
    ("invalid float, expected `inf`", "a word needs quotes round it"),
];

/// What is wrong, and where in the text.
type Fault = (Range<usize>, String);

impl Settings {
    /// Reads a lesson file, in UTF-8 or UTF-16.
    pub fn read(path: impl AsRef<Path>) -> Result<Settings> {
        let path = path.as_ref();
        let bytes = read_as_utf8(path).map_err(Error::file("read", path))?;
        require!(bytes.len() as u64 <= MOST_BYTES, "{} is over the limit of 1 MiB", path.display());
        let text = str::from_utf8(&bytes).map_err(|error| Error::LessonFile {
            path: Some(path.into()),
            line: line_at(&bytes, error.valid_up_to()),
            problem: "this is not UTF-8; save the file again with that encoding".into(),
        })?;
        if text.trim().is_empty() {
            return Err(Error::EmptyLessonFile(path.into()));
        }
        parse(text).map_err(|fault| explain(fault, text, Some(path)))
    }

    /// Reads the text of a lesson file.
    ///
    /// ```
    /// let mistake = hanoi_lab::Settings::from_toml("version = 1\ndisk = 3").unwrap_err();
    /// assert!(mistake.to_string().starts_with("line 2: there is no key `disk`; did you mean `disks`?"));
    /// ```
    pub fn from_toml(text: &str) -> Result<Settings> {
        parse(text).map_err(|fault| explain(fault, text, None))
    }

    /// The text of a lesson file that explains every key, and lists every sentence.
    pub fn starter() -> String {
        String::from(STARTER) + &as_comments(Words::keys())
    }
}

/// A line for each sentence, in English.
pub(super) fn as_comments(keys: impl Iterator<Item = &'static str>) -> String {
    // A JSON string is also a TOML string.
    keys.map(|key| format!("# \"{key}\" = {}\n", serde_json::json!(Words::english(key)))).collect()
}

/// Stops just past the limit on size.
fn read_as_utf8(path: &Path) -> io::Result<Vec<u8>> {
    let decoded =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(File::open(path)?);
    let mut bytes = Vec::new();
    decoded.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Quotes the line that is wrong, and one that is right.
fn explain((span, mut problem): Fault, text: &str, path: Option<&Path>) -> Error {
    let line = line_at(text.as_bytes(), span.start);
    let quote: String = text.lines().nth(line - 1).unwrap_or("").trim().chars().take(LONGEST_QUOTE).collect();
    if quote.contains(['“', '”']) {
        problem += " (quotes must be straight: \")";
    } else if quote.contains('\u{a0}') {
        problem += " (the line has a no-break space; type a plain one)";
    }
    let quote = printable(&quote);
    problem += &format!("\n  {quote}");
    if let Some(example) = example_for(&quote) {
        problem += &format!("\nA valid one looks like this:\n  {example}");
    }
    Error::LessonFile { path: path.map(Into::into), line, problem }
}

/// The starter's line for the same key.
fn example_for(line: &str) -> Option<&'static str> {
    let key = |line: &str| line.split('=').next().unwrap_or("").trim_matches(['[', ']', ' ']).to_lowercase();
    let mut examples =
        STARTER.lines().filter_map(|example| example.trim_start_matches("# ").split(" #").next());
    examples.find(|example| !example.is_empty() && key(example) == key(line)).map(str::trim)
}

fn line_at(text: &[u8], offset: usize) -> usize {
    text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1
}

fn parse(text: &str) -> Result<Settings, Fault> {
    let mut document = DeTable::parse(text).map_err(fault)?;
    let table = document.get_mut();
    // First of all, since a later format may have keys that this one does not know.
    let is_version_1 = version(table, text)? == Some("1");
    let top_keys = [keys_of(Settings::default()), vec!["version".into()]].concat();
    tidy_keys(table, &top_keys, &[])?;
    tidy_keys_of_notes(table, &top_keys)?;
    tidy_keys_of_scenes(table, &top_keys)?;
    for (key, value) in table.iter().filter(|(key, _)| key.get_ref() != "words") {
        let alone = Spanned::new(key.span(), DeTable::from_iter([(key.clone(), value.clone())]));
        check_alone(settings_in(alone)?).map_err(|error| (value.span(), error.to_string()))?;
    }
    let mut words = Words::default();
    if let Some(value) = table.remove("words") {
        read_words("", &value, &mut words, &top_keys)?;
    }
    let mut settings = Settings { words, ..settings_in(document)? };
    // In version 1, asterisks and backticks were just text.
    for note in settings.notes.iter_mut().filter(|_| is_version_1) {
        note.text = note.text.as_deref().map(rich_text::escaped);
    }
    Ok(settings)
}

fn settings_in(table: Spanned<DeTable>) -> Result<Settings, Fault> {
    Settings::deserialize(toml::de::Deserializer::from(table)).map_err(fault)
}

fn fault(error: toml::de::Error) -> Fault {
    let in_plain_words = |message: String, (own, plain): (&str, &str)| message.replace(own, plain);
    (
        error.span().unwrap_or_default(),
        PLAIN_WORDS.into_iter().fold(error.message().trim().into(), in_plain_words),
    )
}

fn version<'a>(table: &DeTable, text: &'a str) -> Result<Option<&'a str>, Fault> {
    let Some((_, value)) = table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case("version")) else {
        return Ok(None);
    };
    let version = text[value.span()].trim_matches('"');
    let problem = "this release reads versions 1 and 2 of the format; a later one needs a newer hanoi";
    if VERSIONS.contains(&version) { Ok(Some(version)) } else { Err((value.span(), problem.into())) }
}

/// The tables in a list, each with its place in the text.
fn tables_in<'a, 'text>(
    table: &'a mut DeTable<'text>,
    key: &str,
) -> Vec<(Range<usize>, &'a mut DeTable<'text>)> {
    let Some(DeValue::Array(list)) = table.get_mut(key).map(Spanned::get_mut) else { return Vec::new() };
    let as_table = |item: &'a mut Spanned<DeValue<'text>>| match (item.span(), item.get_mut()) {
        (span, DeValue::Table(inner)) => Some((span, inner)),
        _ => None,
    };
    list.iter_mut().filter_map(as_table).collect()
}

fn tidy_keys_of_notes(table: &mut DeTable, top_keys: &[String]) -> Result<(), Fault> {
    for (span, note) in tables_in(table, "notes") {
        tidy_keys(note, &keys_of(Note::default()), top_keys)?;
        if !["move", "call", "return", "base-case"].iter().any(|key| note.contains_key(*key)) {
            return Err((span, "a note needs a place: `move`, `call`, `return` or `base-case`".into()));
        }
    }
    Ok(())
}

fn tidy_keys_of_scenes(table: &mut DeTable, top_keys: &[String]) -> Result<(), Fault> {
    let (scene_keys, cue_keys) = (keys_of(Scene::default()), keys_of(Cue::default()));
    for (_, scene) in tables_in(table, "scenes") {
        if let Some((key, _)) = scene.iter().find(|(key, _)| cue_keys.contains(&key.get_ref().to_lowercase()))
        {
            return Err((
                key.span(),
                format!("`{key}` belongs to a cue; put the line [[scenes.cues]] above it"),
            ));
        }
        tidy_keys(scene, &scene_keys, top_keys)?;
        for (_, cue) in tables_in(scene, "cues") {
            if let Some((key, _)) =
                cue.iter().find(|(key, _)| scene_keys.contains(&key.get_ref().to_lowercase()))
            {
                return Err((
                    key.span(),
                    format!("`{key}` belongs to a scene; put it just under a line [[scenes]]"),
                ));
            }
            tidy_keys(cue, &cue_keys, top_keys)?;
        }
    }
    Ok(())
}

/// Finds what is wrong with one setting, whatever the other keys and the flags may say.
fn check_alone(setting: Settings) -> Result<()> {
    let Settings { disks, pegs, title, panes, seconds_per_move, .. } = setting.clone();
    let lesson = Settings { disks, pegs, title, panes, seconds_per_move, ..Settings::default() }.lesson()?;
    for position in setting.start.iter().chain(&setting.goal).filter(|_| !setting.needs_seed()) {
        position.parse::<Board>()?;
    }
    if let Some(per_page) = setting.per_page {
        lesson.handout(Part::default(), Paper::A4, per_page).map(drop)?;
    }
    if let Some(moves) = setting.moves {
        let longest_run = Puzzle::new(MAX_DISKS)?.with_rules(Rules::Adjacent)?.solve()?;
        moves.within(&longest_run)?;
    }
    Ok(())
}

fn keys_of(example: impl Serialize) -> Vec<String> {
    serde_json::json!(example).as_object().into_iter().flat_map(|fields| fields.keys().cloned()).collect()
}

/// The known key that was meant, whatever its letter case, and with `_` for `-`.
fn known_key(key: &str, known: &[String], outer: &[String]) -> Result<String, String> {
    let plain = key.to_lowercase().replace('_', "-");
    if known.contains(&plain) {
        return Ok(plain);
    } else if outer.contains(&plain) {
        return Err(format!("`{key}` belongs at the top of the file, before any line in [brackets]"));
    }
    let likeness = |other: &&String| (strsim::jaro_winkler(&plain, other) * 1e6) as u32;
    let nearest = known.iter().max_by_key(likeness).cloned().unwrap_or_default();
    Err(format!("there is no key `{key}`; did you mean `{nearest}`?"))
}

fn tidy_keys(table: &mut DeTable, known: &[String], outer: &[String]) -> Result<(), Fault> {
    for (key, value) in std::mem::take(table) {
        let plain = known_key(key.get_ref(), known, outer).map_err(|message| (key.span(), message))?;
        if table.insert(Spanned::new(key.span(), plain.into()), value).is_some() {
            return Err((key.span(), format!("`{key}` is given twice")));
        }
    }
    Ok(())
}

/// `"page.help" = …`, `page.help = …` and `help = …` under `[words.page]` all mean the same.
fn read_words(key: &str, value: &Spanned<DeValue>, words: &mut Words, outer: &[String]) -> Result<(), Fault> {
    if let DeValue::Table(table) = value.get_ref() {
        let inner = |name: &str| format!("{key}.{name}").trim_start_matches('.').to_owned();
        return table
            .iter()
            .try_for_each(|(name, value)| read_words(&inner(name.get_ref()), value, words, outer));
    }
    let known: Vec<String> = Words::keys().map(String::from).collect();
    let key = known_key(key, &known, outer).map_err(|message| (value.span(), message))?;
    let sentence =
        value.get_ref().as_str().ok_or_else(|| (value.span(), format!("`{key}` needs a text in quotes")))?;
    words.replace(&key, &sentence.replace("\r\n", "\n")).map_err(|error| (value.span(), error.to_string()))
}
