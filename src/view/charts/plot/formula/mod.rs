//! Formulas in n that are given as text. The calculator fend works them out, exactly where it can.

mod label;
mod tokens;

use std::time::{Duration, Instant};

use fend_core::{Context, Interrupt};
use tokens::Token;

use super::{Count, Origin, Plot, Series};
use crate::error::require;
use crate::words::phrase;
use crate::{Error, Result};

/// For all the points of one formula.
const MOST_SECONDS: u64 = 3;

impl Plot {
    /// With a line for each formula in a list, at each n of the first line.
    ///
    /// A formula has numbers, `n`, `+ - * / ^ !`, brackets, `e`, `pi` and `phi`, and the functions `log2`,
    /// `log10`, `ln`, `sqrt`, `floor`, `ceil` and `abs`. Where it has no value, there is a gap.
    ///
    /// ```
    /// let plot = hanoi_lab::plot(4)?.against("2^n - 1, n*log2(n)")?;
    /// assert_eq!(plot.table()[0], ["disks", "moves", "2ⁿ − 1", "n·log₂(n)"]);
    /// assert_eq!(plot.table()[4], ["3", "7", "7", "4.754888"]);
    /// # Ok::<(), hanoi_lab::Error>(())
    /// ```
    pub fn against(&self, formulas: &str) -> Result<Plot> {
        let xs = self.xs_for_new_line();
        let mut plot = self.clone();
        plot.series.extend(Formula::list(formulas)?.iter().map(|formula| formula.series(&xs)));
        Ok(plot)
    }
}

pub struct Formula {
    tokens: Vec<Token>,
    /// As the calculator takes it.
    expression: String,
}

impl Formula {
    /// Formulas with commas between them.
    pub fn list(text: &str) -> Result<Vec<Formula>> {
        let texts = split_outside_brackets(text);
        require!(!texts.is_empty(), "there is no formula; write some, such as \"n^2, 2^n - 1\"");
        texts.into_iter().map(Formula::read).collect()
    }

    fn read(text: &str) -> Result<Formula> {
        let unreadable = |problem| Error::Input(format!("cannot read the formula {text:?}: {problem}"));
        let tokens = tokens::read(text).map_err(unreadable)?;
        let expression = expression_of(&tokens);
        // Making a function of it checks its form, and works nothing out.
        fend_core::evaluate(&format!("n: ({expression})"), &mut Context::new())
            .map_err(|_| unreadable("a number or an operator is missing; write it like 2*n^2 + 1".into()))?;
        Ok(Formula { tokens, expression })
    }

    fn series(&self, xs: &[u32]) -> Series {
        let deadline = Deadline(Instant::now() + Duration::from_secs(MOST_SECONDS));
        let counts = xs.iter().map(|&n| (n, self.at(n, &deadline)));
        let origin = if tokens::has_n(&self.tokens) { Origin::Formula } else { Origin::Constant };
        Series { origin, ..Series::new(label::of(&self.tokens).into(), counts) }
    }

    fn at(&self, n: u32, deadline: &Deadline) -> Count {
        let question = format!("n = {n}; ({}) to 30 dp", self.expression);
        match fend_core::evaluate_with_interrupt(&question, &mut Context::new(), deadline) {
            Ok(answer) => count_of(answer.get_main_result()),
            Err(_) if deadline.should_interrupt() => {
                Count::Gap(phrase!("cause.slow-formula", seconds = MOST_SECONDS))
            }
            Err(problem) if problem.contains("too large") => Count::too_large(),
            Err(_) => Count::of_float(f64::NAN),
        }
    }
}

struct Deadline(Instant);

impl Interrupt for Deadline {
    fn should_interrupt(&self) -> bool {
        Instant::now() > self.0
    }
}

/// An answer that is no real number, such as `2i`, is a gap.
fn count_of(answer: &str) -> Count {
    if let Ok(whole) = answer.parse() {
        return Count::Known(whole);
    }
    match answer.trim_start_matches("approx. ").parse() {
        Ok(f64::INFINITY) => Count::too_large(),
        value => Count::of_float(value.unwrap_or(f64::NAN)),
    }
}

/// Each call gets brackets of its own, since the calculator would read `log2(n)^2` as `log2(n^2)`.
fn expression_of(tokens: &[Token]) -> String {
    let piece = |token: &Token| match token {
        Token::Number(text) => text.clone(),
        Token::Name(name) => name.to_string(),
        Token::Operator(operator) => operator.to_string(),
        Token::Brackets(inside) => format!("({})", expression_of(inside)),
        Token::Call(function, inside) => format!("({function}({}))", expression_of(inside)),
    };
    tokens.iter().map(piece).collect::<Vec<_>>().join(" ")
}

fn split_outside_brackets(text: &str) -> Vec<&str> {
    let mut open_brackets = 0;
    let is_separator = |letter| {
        match letter {
            '(' => open_brackets += 1,
            ')' => open_brackets -= 1,
            _ => {}
        }
        letter == ',' && open_brackets == 0
    };
    text.split(is_separator).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}
