//! Recursions on one number. Each function must be traced.

use std::collections::HashMap;

use super::compare::compare;
use super::{Feedback, method, stop_of};
use crate::record;

/// Does this function print 1, 2 and so on up to `n`, a line each, by calling itself?
pub fn count_up(function: impl Fn(u32)) -> Feedback {
    let run = record(|| function(4));
    let printed: String = run.graph.program.output.iter().map(|(_, text)| text.as_str()).collect();
    let words: Vec<&str> = printed.split_whitespace().collect();
    let hint = "A line before the call runs on the way down, and a line after it on the way back.";
    let feedback = match (method::is_traced(&run), stop_of(&run)) {
        (Err(finding), _) => Feedback::wrong(&format!("For 4, {finding}")),
        (_, Some(stop)) => Feedback::wrong(&format!("For 4 yours does not finish. {stop}")),
        _ if words == ["1", "2", "3", "4"] => {
            Feedback::right("For 4 it prints 1 2 3 4, each number on the way back.")
        }
        _ if words.is_empty() => Feedback::wrong(&format!("For 4 yours prints nothing.\n{hint}")),
        _ => Feedback::wrong(&format!(
            "For 4 yours prints {}, but it should print 1 2 3 4.\n{hint}",
            words.join(" ")
        )),
    };
    feedback.and(|| method::is_plain_recursion(&run, "4", 4))
}

/// Does this function multiply the numbers from 1 to `n`, by calling itself?
pub fn factorial(function: impl Fn(u64) -> u64) -> Feedback {
    let cases = (0..=10).map(|n| (n, (1..=n).product()));
    let hint =
        "The base case must not spoil a product. And 4 × 3 × 2 × 1 is 4 times which smaller factorial?";
    compare(|&n| function(n), cases, ["A trusted call does most of the multiplying.", hint])
        .and(|| method::is_plain_recursion(&record(|| function(6)), "6", 5))
}

/// Does this function add up a number's decimal digits, by calling itself?
pub fn digit_sum(function: impl Fn(u64) -> u64) -> Feedback {
    let sum = |number: u64| number.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum();
    let cases = [0, 7, 10, 42, 1883, 90_210, u64::MAX].map(|number| (number, sum(number)));
    let hint = "n % 10 is the last digit, and n / 10 is all the others.";
    compare(|&n| function(n), cases, ["The smaller problem has one digit fewer.", hint])
        .and(|| method::is_plain_recursion(&record(|| function(123_456)), "123456", 5))
}

/// Does this function count how often `n` can be halved before it is 1, by calling itself?
pub fn halvings(function: impl Fn(u32) -> u32) -> Feedback {
    let cases = (1..=17).chain([1_000, 1_024, 1_000_000]).map(|n| (n, u32::ilog2(n)));
    let hint = "1 needs no halving. Any larger n needs one, and then as many as n / 2 does.";
    compare(|&n| function(n), cases, ["That count is log₂ n, rounded down.", hint])
        .and(|| method::is_plain_recursion(&record(|| function(64)), "64", 5))
}

/// Does this function raise 2 to a power, with far fewer calls than the power?
pub fn fast_power(function: impl Fn(u32) -> u64) -> Feedback {
    let cases = [0, 1, 2, 5, 8, 13].map(|power| (power, 1 << power));
    let advice = "About 7 would do: make one call for half the power, keep its answer in a variable, and use it twice.";
    compare(
        |&n| function(n),
        cases,
        ["Halving the problem takes only a few calls.", "2⁶ is 2³ × 2³. And 2⁷?"],
    )
    .and(|| {
        let run = record(|| function(60));
        method::is_recursive(&run)?;
        method::makes_calls(&run, "2⁶⁰", 4..=14, advice)
    })
}

/// Does this function give Fibonacci numbers, and work each one out only once?
pub fn remembering_fib(function: impl Fn(u64, &mut HashMap<u64, u64>) -> u64) -> Feedback {
    let numbers = std::iter::successors(Some((0, 1)), |&(this, next)| Some((next, this + next)));
    let cases = (0..=12).zip(numbers.map(|(this, _)| this));
    let afresh = |&n: &u64| function(n, &mut HashMap::new());
    let advice = "About 30 would do: look n up in the table first, and write each new answer in it.";
    compare(
        afresh,
        cases,
        ["Each n is worked out once.", "The first two are 0 and 1. Is each answer stored under its own n?"],
    )
    .and(|| {
        let run = record(|| afresh(&16));
        method::is_recursive(&run)?;
        method::makes_calls(&run, "n = 16", 14..=50, advice)
    })
}
