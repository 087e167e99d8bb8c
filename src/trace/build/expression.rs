//! Puts values in place of the variables in a piece of code, so that `n * items[0]` reads `4 * 7`.

use std::sync::Arc;

use super::code::{Word, closing};
use crate::run::datum::{Datum, Kind};
use crate::run::source::TokenKind;

/// A longer value would hide the shape of the expression.
const LONGEST_VALUE: usize = 16;

/// Gives a variable's value.
pub type Scope<'a> = &'a dyn Fn(&str) -> Option<Arc<Datum>>;

fn text_at<'a>(words: &[Word<'a>], at: usize) -> &'a str {
    words.get(at).map_or("", |word| word.text)
}

fn number(value: impl ToString) -> Arc<Datum> {
    Arc::new(Datum::new(Kind::Atom, &value.to_string()))
}

/// The value of a whole expression, if it is one term, or a sum or difference of whole numbers.
pub fn value_of(words: &[Word], scope: Scope) -> Option<Arc<Datum>> {
    let is_negative = text_at(words, 0) == "-";
    let (mut value, mut length) = if is_negative { (number(0), 0) } else { term(words, scope)? };
    while length < words.len() {
        let (next, more) = term(&words[length + 1..], scope)?;
        value = number(match words[length].text {
            "+" => value.integer()?.checked_add(next.integer()?)?,
            "-" => value.integer()?.checked_sub(next.integer()?)?,
            _ => return None,
        });
        length += 1 + more;
    }
    Some(value)
}

/// The value of a start such as `3`, `node.value`, `items[i + 1]` or `len(text)`, and its number of words.
fn term(words: &[Word], scope: Scope) -> Option<(Arc<Datum>, usize)> {
    let first = words.first()?;
    if first.kind == TokenKind::Number {
        return Some((number(first.text.parse::<i128>().ok()?), 1));
    } else if first.text == "len" && text_at(words, 1) == "(" {
        let end = closing(words, 1)?;
        return Some((length_of(&*value_of(&words[2..end], scope)?)?, end + 1));
    }
    let as_field =
        || scope(&format!("{}.{}", first.text, text_at(words, 2))).filter(|_| text_at(words, 1) == ".");
    let (mut value, mut length) = as_field().zip(Some(3)).or_else(|| scope(first.text).zip(Some(1)))?;
    loop {
        (value, length) = match [0, 1, 2].map(|ahead| text_at(words, length + ahead)) {
            [".", "len", "("] => (length_of(&value)?, length + 4),
            [".", _, "("] | ["(" | "!" | "::", ..] => return None,
            [".", name, _] => (field(&value, name)?, length + 2),
            ["[", ..] => {
                let end = closing(words, length)?;
                (item(&value, &*value_of(&words[length + 1..end], scope)?)?, end + 1)
            }
            _ => return Some((value, length)),
        };
    }
}

fn length_of(value: &Datum) -> Option<Arc<Datum>> {
    match value.kind {
        _ if value.is_cut => None,
        // Languages count other letters differently.
        Kind::Text if value.name.is_ascii() && !value.name.contains('\\') => {
            Some(number(value.letters().len()))
        }
        Kind::List | Kind::Tuple | Kind::Set | Kind::Map => Some(number(value.entries.len())),
        _ => None,
    }
}

fn field(value: &Datum, name: &str) -> Option<Arc<Datum>> {
    let mut fields = value.unwrapped().entries.iter();
    Some(fields.find(|field| field.key.as_ref().is_some_and(|key| key.name == name))?.value.clone())
}

fn item(value: &Datum, index: &Datum) -> Option<Arc<Datum>> {
    let place = |count: usize| match index.integer()? {
        from_the_end @ ..0 => {
            count.checked_sub(from_the_end.unsigned_abs().try_into().ok()?).filter(|_| !value.is_cut)
        }
        from_the_start => from_the_start.try_into().ok(),
    };
    match value.kind {
        Kind::List | Kind::Tuple => Some(value.entries.get(place(value.entries.len())?)?.value.clone()),
        Kind::Map => {
            let mut entries = value.entries.iter();
            Some(
                entries
                    .find(|entry| entry.key.as_ref().is_some_and(|key| key.looks_like(index)))?
                    .value
                    .clone(),
            )
        }
        Kind::Text if !value.is_cut && !value.name.contains('\\') => {
            let letters = value.letters();
            Some(Arc::new(Datum::new(Kind::Text, &format!("'{}'", letters.get(place(letters.len())?)?))))
        }
        _ => None,
    }
}

/// The words with values put in. `replaced` may give other text for those from a place on, and their number.
pub fn with_values(
    words: &[Word],
    scope: Scope,
    replaced: impl Fn(usize) -> Option<(String, usize)>,
) -> String {
    let own_variables = variables_bound_in(words);
    let scope: Scope = &|name| if own_variables.contains(&name) { None } else { scope(name) };
    let (mut text, mut at) = (String::new(), 0);
    while at < words.len() {
        let own_word = || (words[at].text.into(), 1);
        let (piece, length) = replaced(at).or_else(|| value_at(words, at, scope)).unwrap_or_else(own_word);
        let is_beside_a_sign =
            (at > 0 && matches!(words[at - 1].text, "-" | "+" | "*")) || text_at(words, at + length) == "*";
        text.push_str(if at > 0 && words[at].follows_space { " " } else { "" });
        match piece.starts_with('-') && piece.len() > 1 && piece != "-=" && is_beside_a_sign {
            true => text.extend(["(", &piece, ")"]),
            false => text.push_str(&piece),
        }
        at += length;
    }
    text
}

fn value_at(words: &[Word], at: usize, scope: Scope) -> Option<(String, usize)> {
    let is_member = at > 0 && matches!(words[at - 1].text, "." | "::");
    let (value, length) =
        term(&words[at..], scope).filter(|_| words[at].kind == TokenKind::Name && !is_member)?;
    let is_named =
        text_at(words, at + length) == "=" || (text_at(words, at + length) == ":" && words[at].depth == 0);
    let is_plain = value.is_scalar() && !value.is_cut && value.name.len() <= LONGEST_VALUE;
    (is_plain && !is_named).then(|| (value.name.clone(), length))
}

/// Those of a comprehension, a lambda or a closure. They hide the call's own, and are not recorded.
fn variables_bound_in<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut binding_ends_at = None;
    for (at, word) in words.iter().enumerate() {
        match (binding_ends_at, word.text) {
            (Some(end), text) if text == end => binding_ends_at = None,
            (Some(_), name) => names.push(name),
            (None, "for") => binding_ends_at = Some("in"),
            (None, "lambda") => binding_ends_at = Some(":"),
            (None, "let") => binding_ends_at = Some("="),
            (None, "|") if at > 0 && matches!(words[at - 1].text, "(" | "," | "move") => {
                binding_ends_at = Some("|")
            }
            (None, _) => {}
        }
    }
    names
}
