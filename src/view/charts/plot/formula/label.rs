//! A formula as a book would print it: `2^n - 1` becomes `2ⁿ − 1`.

use super::tokens::{PLAIN, RAISED, Token, translated};

pub fn of(tokens: &[Token]) -> String {
    let mut label = String::new();
    let mut before = None;
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        if let Some(exponent) = raised_exponent(rest) {
            label += &exponent;
            (before, rest) = (after.first(), &after[1..]);
        } else {
            label += &piece(token, before);
            (before, rest) = (Some(token), after);
        }
    }
    label
}

fn piece(token: &Token, before: Option<&Token>) -> String {
    let follows_value = !matches!(before, None | Some(Token::Operator('+' | '-' | '*' | '/' | '^')));
    let space = if matches!(before, Some(Token::Name(_))) { " " } else { "" };
    match token {
        Token::Number(digits) => digits.clone(),
        Token::Name(name) => format!("{space}{name}"),
        Token::Operator('+') if follows_value => " + ".into(),
        Token::Operator('-') if follows_value => " − ".into(),
        Token::Operator('-') => "−".into(),
        Token::Operator('*') => "·".into(),
        Token::Operator(operator) => operator.to_string(),
        Token::Brackets(inside) => format!("({})", of(inside)),
        Token::Call(function, inside) => {
            format!("{space}{}({})", function.replace('2', "₂").replace("10", "₁₀"), of(inside))
        }
    }
}

/// If the tokens start with `^` and an exponent that can be written small.
fn raised_exponent(tokens: &[Token]) -> Option<String> {
    let plain = match tokens {
        // In `2^n^2` and `2^n!`, the exponent goes on.
        [_, _, Token::Operator('^' | '!'), ..] => return None,
        [Token::Operator('^'), Token::Brackets(inside), ..] => of(inside),
        [Token::Operator('^'), exponent @ (Token::Number(_) | Token::Name(_)), ..] => piece(exponent, None),
        _ => return None,
    };
    let plain = plain.replace(' ', "").replace('−', "-");
    plain.chars().map(|letter| translated(letter, PLAIN, RAISED)).collect()
}
