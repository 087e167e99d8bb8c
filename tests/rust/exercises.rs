//! The notebooks' exercises. Their solutions run in tests/notebooks; here are answers that must not pass.

use std::collections::HashMap;

use hanoi_lab::exercise::{Feedback, Tree, call_that_moves, deepest_stack, waiting_peg};
use hanoi_lab::*;
use hanoi_traced::traced;

use crate::support::published;

#[track_caller]
fn assert_says(feedback: Feedback, is_right: bool, words: &str) {
    let said = feedback.output().text().to_string();
    assert_eq!(feedback.is_right(), is_right, "{said}");
    assert!(said.contains(words) && !said.contains("The answer is"), "{said}");
}

#[test]
fn each_wrong_waiting_peg_gets_its_own_hint() {
    assert_says(waiting_peg(B, A, C), true, "neither leaves nor lands");
    assert_says(waiting_peg(B, A, B), false, "still be on top");
    assert_says(waiting_peg(B, A, A), false, "land on a smaller one");
    assert_says(waiting_peg(B, A, D), false, "only the pegs A, B and C");
}

#[test]
fn each_wrong_depth_gets_its_own_hint() {
    let answering = |depth| deepest_stack(5, depth).unwrap();
    assert_says(answering(6), true, "one path down the tree");
    assert_says(answering(5), false, "One more call");
    assert_says(answering(0), false, "How far down");
    assert_says(answering(63), false, "no longer on the stack");
    assert_says(deepest_stack(0, 1).unwrap(), true, "one path down the tree");
}

#[test]
fn each_wrong_call_gets_its_own_hint() {
    let answering = |call| call_that_moves(4, 6, call).unwrap();
    assert_says(answering("Hanoi(2,c,b,a)"), true, "exactly one call");
    assert_says(answering("hanoi(4, A, C, B)"), false, "it is waiting");
    assert_says(answering("hanoi(2, A, B, C)"), false, "Which disk moves");
    assert!(call_that_moves(4, 0, "").is_err() && call_that_moves(4, 16, "").is_err());
}

/// The values were accepted, and the method was not.
#[track_caller]
fn misses_the_point(feedback: impl Show, finding: &str) {
    let said = feedback.output().text();
    assert!(said.starts_with("Not yet. Its results are right, but") && said.contains(finding), "{said}");
}

/// Checks a function of this signature and body, which is traced.
macro_rules! traced_answer {
    (($($parameter:ident: $type:ty),*) -> $result:ty $body:block) => {{
        #[traced]
        fn answer($($parameter: $type),*) -> $result $body
        answer
    }};
}

const NO_RECURSION: &str = "never calls itself";

#[test]
fn a_loop_or_a_library_call_does_not_pass_for_a_recursion() {
    #[traced]
    fn count_up(n: u32) {
        for number in 1..=n {
            println!("{number}");
        }
    }
    #[traced]
    fn height(tree: &Tree) -> u32 {
        let (mut level, mut height) = (vec![tree], 0);
        while level.iter().any(|tree| **tree != Tree::Empty) {
            level = level.into_iter().flat_map(branches).collect();
            height += 1;
        }
        height
    }
    fn branches(tree: &Tree) -> Vec<&Tree> {
        if let Tree::Node { left, right, .. } = tree { vec![left, right] } else { Vec::new() }
    }
    fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
        let with = |all: Vec<Vec<i32>>, &item| {
            all.iter().flat_map(|old| [old.clone(), [old, &[item][..]].concat()]).collect()
        };
        items.iter().fold(vec![vec![]], with)
    }
    let feedbacks = [
        exercise::count_up(count_up),
        exercise::tree_height(height),
        exercise::factorial(traced_answer!((n: u64) -> u64 { (1..=n).product() })),
        exercise::digit_sum(
            traced_answer!((n: u64) -> u64 { n.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum() }),
        ),
        exercise::halvings(traced_answer!((n: u32) -> u32 { n.ilog2() })),
        exercise::fast_power(traced_answer!((n: u32) -> u64 { 1 << n })),
        exercise::list_sum(traced_answer!((items: &[i32]) -> i32 { items.iter().sum() })),
        exercise::reverse(traced_answer!((text: &str) -> String { text.chars().rev().collect() })),
        exercise::palindrome(traced_answer!((text: &str) -> bool { text.chars().rev().eq(text.chars()) })),
        exercise::binary_search(
            traced_answer!((items: &[i32], wanted: i32) -> bool { items.contains(&wanted) }),
        ),
        exercise::subsets(traced_answer!((items: &[i32]) -> Vec<Vec<i32>> { subsets(items) })),
        exercise::moves_by_recurrence(traced_answer!((n: u32) -> u128 { (1 << n) - 1 })),
        exercise::disk_of_move(traced_answer!((number: u64) -> u32 { number.trailing_zeros() + 1 })).unwrap(),
        exercise::four_pegs(
            traced_answer!((n: u32, _known: &mut HashMap<u32, u64>) -> u64 { published("four_pegs")[n as usize] as u64 }),
        ),
    ];
    feedbacks.into_iter().for_each(|feedback| misses_the_point(feedback, NO_RECURSION));
    misses_the_point(exercise::list_sum(|items| items.iter().sum()), "Is #[traced] still above");
}

#[test]
fn a_recursion_that_does_too_little_or_too_much_does_not_pass() {
    #[traced]
    fn token(items: &[i32]) -> i32 {
        if items.is_empty() { 0 } else { token(&[]) + items.iter().sum::<i32>() }
    }
    #[traced]
    fn one_by_one(items: &[i32], wanted: i32) -> bool {
        !items.is_empty() && (items[0] == wanted || (items[0] < wanted && one_by_one(&items[1..], wanted)))
    }
    #[traced]
    fn reversed(text: &str) -> String {
        if text.is_empty() { String::new() } else { reversed(&text[1..]) + &text[..1] }
    }
    #[traced]
    fn call_for_show(n: u64) -> u64 {
        let mut product = 1;
        for factor in 1..=n {
            product *= factor;
        }
        if n > 0 {
            call_for_show(n - 1);
        }
        product
    }
    #[traced]
    fn every_subset(coins: &[u32], amount: i64) -> bool {
        let [first, rest @ ..] = coins else { return amount == 0 };
        every_subset(rest, amount - i64::from(*first)) || every_subset(rest, amount)
    }
    #[traced]
    fn forgetful_fib(n: u64) -> u64 {
        if n < 2 { n } else { forgetful_fib(n - 1) + forgetful_fib(n - 2) }
    }
    #[traced]
    fn forgetful_search(n: u32) -> u64 {
        (0..n).map(|k| 2 * forgetful_search(k) + (1 << (n - k)) - 1).min().unwrap_or(0)
    }
    #[traced]
    fn best_split_by_formula(n: u32) -> u64 {
        let rest = ((f64::from(2 * n).sqrt().round()) as u32).min(n);
        if n == 0 { 0 } else { 2 * best_split_by_formula(n - rest) + (1 << rest) - 1 }
    }
    misses_the_point(exercise::list_sum(token), "takes 2 calls");
    misses_the_point(exercise::binary_search(one_by_one), "the one half");
    misses_the_point(exercise::palindrome(|text| reversed(text) == text), "builds another text");
    misses_the_point(exercise::factorial(call_for_show), "a loop as well");
    misses_the_point(exercise::can_pay(|coins, amount| every_subset(coins, amount.into())), "2,047 calls");
    misses_the_point(exercise::remembering_fib(|n, _| forgetful_fib(n)), "3,193 calls");
    misses_the_point(exercise::four_pegs(|n, _| forgetful_search(n)), "4,096 calls");
    misses_the_point(exercise::four_pegs(|n, _| best_split_by_formula(n)), "too few for a search");
}

#[test]
fn the_recurrence_or_a_loop_does_not_pass_for_a_formula() {
    #[traced]
    fn recurrence(n: u32) -> u128 {
        if n == 0 { 0 } else { 2 * recurrence(n - 1) + 1 }
    }
    #[traced]
    fn looped(n: u32) -> u128 {
        let mut moves = 0;
        for _ in 0..n {
            moves = 2 * moves + 1;
        }
        moves
    }
    misses_the_point(exercise::move_formula(recurrence), "the recurrence again");
    misses_the_point(exercise::move_formula(looped), "it has a loop");
}

#[test]
fn a_solver_must_work_in_the_way_that_is_asked() {
    #[traced]
    fn by_hand(n: u32, source: Peg, target: Peg, spare: Peg) {
        let pegs = if n % 2 == 1 { [source, spare, target] } else { [source, target, spare] };
        for count in 1..1_usize << n {
            move_disk(
                count.trailing_zeros() + 1,
                pegs[(count & (count - 1)) % 3],
                pegs[((count | (count - 1)) + 1) % 3],
            );
        }
    }
    #[traced]
    fn listed(n: u32, source: Peg, _target: Peg, _middle: Peg) {
        let puzzle = Puzzle::new(n).unwrap().with_rules(Rules::Adjacent).unwrap();
        let run = puzzle.between(source, if source == A { C } else { A }).unwrap().solve().unwrap();
        run.moves().for_each(|step| move_disk(step.disk, step.from, step.to));
    }
    let recursive = crate::tracing::hanoi;
    misses_the_point(
        exercise::tower(3, |source, target, spare| by_hand(3, source, target, spare)),
        "moves itself",
    );
    misses_the_point(exercise::helped_solver(by_hand), "moves itself");
    misses_the_point(exercise::helped_solver(recursive), "That is the next step");
    misses_the_point(exercise::recursive_solver(by_hand), NO_RECURSION);
    misses_the_point(exercise::adjacent_solver(listed), NO_RECURSION);
    misses_the_point(exercise::half_loop_solver(recursive), "still makes both calls");
    misses_the_point(exercise::loop_solver(recursive), "6 calls were on the stack");
    assert!(exercise::loop_solver(by_hand).unwrap().is_right());
}

#[test]
fn replies_claim_only_what_was_tried() {
    let exclusive_or = exercise::move_count(|n| 2 ^ (n - 1)).output().text();
    assert!(
        exclusive_or.contains("^ means something else") && !exclusive_or.contains("base case"),
        "{exclusive_or}"
    );
    let fixed_pegs = exercise::solver(1, |n, _, _, _| (0..n).for_each(|_| move_disk(1, A, C)));
    assert_says(fixed_pegs.unwrap(), false, "With that many disks it does work from A to C");
    assert_says(exercise::tower(3, |_, _, _| {}).unwrap(), false, "move_disk(1, source, target)");
    assert_says(
        exercise::list_sum(|items| items.first().map_or(0, |&first| first)),
        false,
        "For [5, 5] yours gives 5",
    );
}

#[test]
fn each_flaw_in_a_proof_gets_its_own_answer() {
    use exercise::{INDUCTION, LOWER_BOUND, unrolled};
    assert_says(INDUCTION.check("d, c, f, a"), true, "the solver's shape");
    assert_says(INDUCTION.check("DEFA"), false, "the very thing to be shown");
    assert_says(INDUCTION.check("CFA"), false, "Which line is the base case?");
    assert_says(INDUCTION.check("DCF"), false, "as far as line F");
    assert_says(INDUCTION.check("DCFAA"), false, "complete before");
    assert_says(LOWER_BOUND.check("EDAC"), false, "must cover every method");
    assert_says(LOWER_BOUND.check("X"), false, "no line X");
    assert_says(unrolled(4, 16, 15), true, "one less");
    assert_says(unrolled(4, 16, 4), false, "multiplied too");
}

#[test]
fn a_page_in_a_notebook_ignores_dark_mode() {
    for page in [game(3).unwrap(), solve(3).unwrap().quiz()] {
        assert!(
            page.html().contains("prefers-color-scheme")
                && !page.output().html().contains("prefers-color-scheme")
        );
    }
}

#[test]
fn other_right_answers_pass() {
    #[traced]
    fn inside_first(text: &str) -> bool {
        text.len() <= 1 || (inside_first(&text[1..text.len() - 1]) && text.ends_with(&text[..1]))
    }
    #[traced]
    fn by_halves(items: &[i32]) -> i32 {
        let (left, right) = items.split_at(items.len() / 2);
        if items.len() < 2 {
            items.first().map_or(0, |&only| only)
        } else {
            by_halves(left) + by_halves(right)
        }
    }
    assert_says(exercise::palindrome(inside_first), true, "cases tried");
    assert_says(exercise::list_sum(by_halves), true, "cases tried");
}

#[test]
fn no_call_is_blamed_that_the_function_lacks() {
    #[traced]
    fn empty(_source: Peg, _target: Peg, _spare: Peg) {}
    #[traced]
    fn half_loop(mut n: u32, source: Peg, target: Peg, spare: Peg) {
        while n > 0 {
            half_loop(n - 1, source, spare, target);
            move_disk(n, source, target);
            n -= 1;
        }
    }
    let shown = [exercise::tower(3, empty).output(), exercise::half_loop_solver(half_loop).output()];
    for said in shown.map(|output| output.text()) {
        assert!(said.starts_with("Not yet") && !said.contains(" call"), "{said}");
    }
}
