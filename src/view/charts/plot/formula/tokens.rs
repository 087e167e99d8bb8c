//! Cuts a formula into its pieces. Only these reach the calculator, which would take `m` for a metre.

use std::iter::Peekable;
use std::str::Chars;

const NAMES: [&str; 4] = ["n", "e", "pi", "phi"];
const FUNCTIONS: [&str; 7] = ["log2", "log10", "ln", "sqrt", "floor", "ceil", "abs"];
const LONGEST_FORMULA: usize = 200;

/// What an exponent may hold when it is written small, and how.
pub const PLAIN: &str = "0123456789n+-";
pub const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻";
/// Other ways to write things, which include those of a legend.
const SPELLINGS: [(&str, &str); 6] =
    [("**", "^"), ("−", "-"), ("×", "*"), ("·", "*"), ("₂", "2"), ("₁₀", "10")];

#[derive(PartialEq)]
pub enum Token {
    Number(String),
    Name(&'static str),
    Operator(char),
    Brackets(Vec<Token>),
    Call(&'static str, Vec<Token>),
}

/// The error says what is wrong.
type Read<T> = Result<T, String>;
type Letters<'a> = Peekable<Chars<'a>>;

pub fn read(text: &str) -> Read<Vec<Token>> {
    if text.chars().count() > LONGEST_FORMULA {
        return Err(format!("it is longer than the limit of {LONGEST_FORMULA} letters"));
    }
    let text = SPELLINGS.iter().fold(text.to_lowercase(), |text, (other, usual)| text.replace(other, usual));
    let mut letters = text.chars().peekable();
    let tokens = up_to_closing_bracket(&mut letters)?;
    if letters.next().is_some() { Err("a ) has no ( before it".into()) } else { Ok(tokens) }
}

pub fn has_n(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| match token {
        Token::Brackets(inside) | Token::Call(_, inside) => has_n(inside),
        other => *other == Token::Name("n"),
    })
}

fn up_to_closing_bracket(letters: &mut Letters) -> Read<Vec<Token>> {
    let mut tokens = Vec::new();
    while let Some(&letter) = letters.peek() {
        match letter {
            ')' => break,
            '(' => tokens.push(Token::Brackets(in_brackets(letters)?)),
            '0'..='9' | '.' => tokens.push(number(letters, tokens.last())?),
            'a'..='z' => tokens.push(name_or_call(letters)?),
            '+' | '-' | '*' | '/' | '^' | '!' => tokens.extend(letters.next().map(Token::Operator)),
            _ if letter.is_whitespace() => _ = letters.next(),
            _ if RAISED.contains(letter) => tokens.extend([Token::Operator('^'), exponent(letters)?]),
            _ => return Err(format!("{letter:?} has no meaning in it")),
        }
    }
    Ok(tokens)
}

fn in_brackets(letters: &mut Letters) -> Read<Vec<Token>> {
    letters.next();
    let inside = up_to_closing_bracket(letters)?;
    letters.next().ok_or("a ( has no ) after it")?;
    if inside.is_empty() { Err("there is nothing between ( and )".into()) } else { Ok(inside) }
}

fn number(letters: &mut Letters, before: Option<&Token>) -> Read<Token> {
    let digits = take_while(letters, |letter| letter.is_ascii_digit() || letter == '.');
    match before {
        None | Some(Token::Operator('+' | '-' | '*' | '/' | '^')) => Ok(Token::Number(digits)),
        Some(_) => Err(format!("an operator, such as * or ^, is missing before {digits}")),
    }
}

fn name_or_call(letters: &mut Letters) -> Read<Token> {
    let word = take_while(letters, |letter| letter.is_ascii_alphanumeric());
    if let Some(name) = NAMES.into_iter().find(|&name| name == word) {
        return Ok(Token::Name(name));
    }
    let Some(function) = FUNCTIONS.into_iter().find(|&function| function == word) else {
        return Err(format!("{word} is unknown; use {}, {}", NAMES.join(", "), FUNCTIONS.join(", ")));
    };
    take_while(letters, char::is_whitespace);
    if letters.peek() != Some(&'(') {
        return Err(format!("{function} needs brackets, as in {function}(n)"));
    }
    Ok(Token::Call(function, in_brackets(letters)?))
}

/// One that is written small, as in `2ⁿ⁺¹`.
fn exponent(letters: &mut Letters) -> Read<Token> {
    let raised = take_while(letters, |letter| RAISED.contains(letter));
    let plain: Option<String> = raised.chars().map(|letter| translated(letter, RAISED, PLAIN)).collect();
    Ok(Token::Brackets(read(&plain.unwrap_or_default())?))
}

/// The letter of `to` that is where this one is in `from`.
pub fn translated(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find_map(|(own, other)| (own == letter).then_some(other))
}

fn take_while(letters: &mut Letters, belongs: impl Fn(char) -> bool) -> String {
    std::iter::from_fn(|| letters.next_if(|&letter| belongs(letter))).collect()
}
