//! Exercises in mathematics: unrolling the recurrence, and putting proofs together.

use super::Feedback;
use crate::Table;

/// If the recurrence is put into itself until T(n − `steps`) is left, is T(n) = `times` × that + `plus`?
pub fn unrolled(steps: u8, times: u128, plus: u128) -> Feedback {
    let once_more = |(times, plus): (u128, u128), _| (times.saturating_mul(2), plus.saturating_add(times));
    let (true_times, true_plus) = (0..steps).fold((1, 0), once_more);
    if times != true_times {
        return Feedback::wrong(
            "Look at the factor first. What happens to it each time that you put 2 × T(…) + 1 in?",
        );
    }
    let praise =
        format!("After {steps} steps the factor is {times}, and the number that is added is one less.");
    Feedback::new(
        plus == true_plus,
        &praise,
        "The factor is right. Each new + 1 is inside the brackets, so it is multiplied too.",
    )
}

/// Lines to choose from, and the order in which the sound ones follow from each other.
pub struct Proof {
    /// Each with its letter, and why it is no part of a proof, if it is none.
    lines: &'static [(char, &'static str, Option<&'static str>)],
    /// Each sound line's letter, with a question that leads to it.
    order: &'static [(char, &'static str)],
    praise: &'static str,
}

/// That the solver makes 2ⁿ − 1 moves.
pub const INDUCTION: Proof = Proof {
    lines: &[
        ('A', "That is 2ⁿ − 2 + 1, which is 2ⁿ − 1.", None),
        (
            'B',
            "It is true for 1, 2, 3 and 4 disks, so it is true for all.",
            Some("Examples cannot prove it: the next one might differ."),
        ),
        ('C', "Take any n above 0, and trust that n − 1 disks take 2ⁿ⁻¹ − 1 moves.", None),
        ('D', "No disks take no moves, and 2⁰ − 1 is 0.", None),
        (
            'E',
            "Trust that n disks take 2ⁿ − 1 moves.",
            Some("That is the very thing to be shown. Only a smaller case may be trusted."),
        ),
        ('F', "Then n disks take 2 × (2ⁿ⁻¹ − 1) + 1 moves.", None),
    ],
    order: &[
        ('D', "Which line is the base case?"),
        ('C', "Which line is the trusted call?"),
        ('F', "Which line uses the recurrence?"),
        ('A', "Which line tidies that into the formula?"),
    ],
    praise: "A base case, a trusted smaller case, and one step: it has the solver's shape.",
};

/// That no method needs fewer.
pub const LOWER_BOUND: Proof = Proof {
    lines: &[
        ('A', "After its last move, they must all get onto it from one peg: at least M(n − 1) more.", None),
        (
            'B',
            "Our solver takes 2ⁿ − 1 moves, so no method takes fewer.",
            Some("That shows what is enough, not what is needed. Another method might be better."),
        ),
        ('C', "So M(n) is at least M(n − 1) + 1 + M(n − 1).", None),
        (
            'D',
            "Before its first move, the others must all get to one other peg: at least M(n − 1) moves.",
            None,
        ),
        (
            'E',
            "The largest disk moves exactly once.",
            Some(
                "In our solver it does. But the proof must cover every method, and another may move it more often.",
            ),
        ),
        ('F', "In any solution, the largest disk moves at least once.", None),
    ],
    order: &[
        ('F', "What is true of every solution, however odd?"),
        ('D', "What must have happened before that?"),
        ('A', "And what must happen afterwards?"),
        ('C', "What do those add up to?"),
    ],
    praise: "It never mentions our solver, so it holds for every method.",
};

impl Proof {
    /// The lines, with their letters.
    pub fn lines(&self) -> Table {
        let rows = self.lines.iter().map(|(letter, line, _)| vec![letter.to_string(), line.to_string()]);
        Table([vec![String::new(), "Line".into()]].into_iter().chain(rows).collect())
    }

    /// Do the lines with these letters, in this order, make the proof? Write them like `"ABC"`.
    pub fn check(&self, letters: &str) -> Feedback {
        let given: Vec<char> =
            letters.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_uppercase).collect();
        for letter in &given {
            match self.lines.iter().find(|(own, ..)| own == letter) {
                None => {
                    return Feedback::wrong(&format!(
                        "There is no line {letter}. Write only the letters, in order."
                    ));
                }
                Some((.., Some(flaw))) => {
                    return Feedback::wrong(&format!("Line {letter} does not belong. {flaw}"));
                }
                Some(_) => {}
            }
        }
        let right_so_far = given.iter().zip(self.order).take_while(|(given, (own, _))| *given == own).count();
        match (right_so_far, self.order.get(right_so_far)) {
            (0, Some((_, question))) => {
                Feedback::wrong(&format!("The proof starts with another line. {question}"))
            }
            (_, Some((_, question))) => Feedback::wrong(&format!(
                "It is right as far as line {}. {question}",
                given[right_so_far - 1]
            )),
            _ => Feedback::new(
                given.len() == right_so_far,
                self.praise,
                "The proof is complete before your last line.",
            ),
        }
    }
}
