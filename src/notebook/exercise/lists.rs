//! Recursions on lists, texts and trees. Each function must be traced.

use super::compare::{compare, lists_of};
use super::{Feedback, Tree, method};
use crate::record;

/// Does this function add up a list, by calling itself?
pub fn list_sum(function: impl Fn(&[i32]) -> i32) -> Feedback {
    let cases = lists_of(&[5, -2], 3)
        .into_iter()
        .chain([vec![3, 1, 4, 1, 5]])
        .map(|list| (list.clone(), list.iter().sum()));
    let hint = "What is the sum of no numbers? And how does the first item join the sum of the rest?";
    compare(|list| function(list), cases, ["A trusted call does most of the adding.", hint])
        .and(|| method::is_plain_recursion(&record(|| function(&[1; 6])), "a list of 6", 5))
}

/// Does this function reverse a text, by calling itself?
pub fn reverse(function: impl Fn(&str) -> String) -> Feedback {
    let cases = ["", "a", "ab", "abc", "noon", "stressed"].map(|text| (text, text.chars().rev().collect()));
    let hint = "Trust the call to reverse all but the first letter. Where does that letter go?";
    compare(|text| function(text), cases, ["A trusted call does most of the reversing.", hint])
        .and(|| method::is_plain_recursion(&record(|| function("stressed")), "\"stressed\"", 4))
}

/// Does this function tell whether a text reads the same backwards, by working in from its ends?
pub fn palindrome(function: impl Fn(&str) -> bool) -> Feedback {
    let texts =
        lists_of(&['a', 'b'], 4).into_iter().map(String::from_iter).chain(["level".into(), "abcda".into()]);
    let cases = texts.map(|text| (text.clone(), text.chars().rev().eq(text.chars())));
    let hint = "Which texts are too short to be wrong? For the others, what must be true of both ends, and of the inside?";
    compare(|text| function(text), cases, ["A trusted call checks the inside.", hint]).and(|| {
        method::is_plain_recursion(&record(|| function("redivider")), "\"redivider\"", 4)?;
        let run = record(|| function("level"));
        method::only_decides(
            &run,
            "it builds another text to compare. Here, compare the two ends, and trust a call for the inside.",
        )
    })
}

/// Does this function tell whether a sorted list has a number, by keeping half of it each time?
pub fn binary_search(function: impl Fn(&[i32], i32) -> bool) -> Feedback {
    let sorted = |length: i32| (1..=length).map(|item| 10 * item).collect::<Vec<i32>>();
    let case = |length, wanted| ((sorted(length), wanted), sorted(length).contains(&wanted));
    let cases = (0..=5).flat_map(|length| (1..=2 * length + 1).map(move |half| case(length, 5 * half)));
    let hint = "That is the list, and the number that is wanted. Which half can it be in? Is the answer of the call passed on, with no ; after it?";
    compare(|(list, wanted)| function(list, *wanted), cases, ["Each call keeps one half.", hint]).and(|| {
        let advice = "Between 5 and 10 would do: make one call, for the one half that could hold it.";
        // It is not there, and far from both ends.
        let run = record(|| function(&sorted(128), 435));
        method::is_recursive(&run)?;
        method::makes_calls(&run, "a list of 128", 5..=10, advice)
    })
}

/// Does this function count the nodes on a tree's longest path down, by calling itself?
pub fn tree_height(function: impl Fn(&Tree) -> u32) -> Feedback {
    let shapes: [(&[i32], u32); 8] = [
        (&[], 0),
        (&[1], 1),
        (&[2, 1], 2),
        (&[1, 2], 2),
        (&[2, 1, 3], 2),
        (&[3, 1, 2], 3),
        (&[2, 1, 3, 4], 3),
        (&[5, 2, 6, 1, 3, 4], 4),
    ];
    let cases = shapes.map(|(values, height)| (Tree::of(values), height));
    let hint = "An empty tree has height 0. Which of its two branches decides a node's height?";
    compare(&function, cases, ["A node is one taller than its taller branch.", hint]).and(|| {
        method::is_plain_recursion(&record(|| function(&Tree::of(&[4, 2, 6, 1, 3, 5, 7]))), "a tree of 7", 7)
    })
}

/// Each choice of items, by the binary digits of its number.
fn choices<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let chosen = move |number: usize| (0..items.len()).filter(move |place| number >> place & 1 == 1);
    (0..1 << items.len()).map(move |number| chosen(number).map(|place| items[place]).collect())
}

/// Does this function list every subset, in any order, by calling itself?
pub fn subsets(function: impl Fn(&[i32]) -> Vec<Vec<i32>>) -> Feedback {
    let in_order = |mut subsets: Vec<Vec<i32>>| {
        subsets.iter_mut().for_each(|subset| subset.sort());
        subsets.sort();
        subsets
    };
    let cases = (0..=4)
        .map(|length| Vec::from_iter(1..=length))
        .map(|list| (list.clone(), in_order(choices(&list).collect())));
    let hint =
        "The order does not matter. Even no items have one subset. Each subset of the rest gives two: which?";
    compare(|list| in_order(function(list)), cases, ["Each item doubles the count.", hint])
        .and(|| method::leans_on_calls(&record(|| function(&[1, 2, 3, 4])), "a list of 4", 4))
}

/// Does this function tell whether some of the coins make an amount exactly, and give up on dead ends?
pub fn can_pay(function: impl Fn(&[u32], u32) -> bool) -> Feedback {
    let purses = [&[][..], &[2], &[2, 5], &[5, 2], &[3, 3], &[6, 4, 3], &[7, 5, 4, 4]];
    let is_payable =
        |coins: &[u32], amount| choices(coins).any(|chosen| chosen.iter().sum::<u32>() == amount);
    let cases = purses
        .into_iter()
        .flat_map(|coins| (0..=9).map(move |amount| ((coins, amount), is_payable(coins, amount))));
    let hint =
        "Those are the coins, and the amount. Is the first coin tried both ways: used once, and left out?";
    compare(
        |&(coins, amount)| function(coins, amount),
        cases,
        ["It tries a choice, and goes back if that fails.", hint],
    )
    .and(|| {
        method::leans_on_calls(&record(|| function(&[2; 6], 7)), "paying 7 with six 2s", 7)?;
        let advice = "Every coin is too large, so no call should go on with one.";
        method::makes_calls(&record(|| function(&[9; 10], 5)), "paying 5 with ten 9s", 1..=25, advice)
    })
}
