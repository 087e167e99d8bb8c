//! A plot is true, or says where it is not.

use hanoi_lab::*;

use crate::support::texts;
use crate::tracing::{fib, hanoi};

fn empty() -> Plot {
    Plot::empty("Mine", "n", "calls")
}

fn calls_of_fib(n: u64) -> u128 {
    record(|| fib(n)).call_count()
}

#[track_caller]
pub fn assert_says(plot: &Plot, words: &str) {
    let written = texts(plot.picture().svg()).join(" ");
    assert!(written.contains(words), "{written}");
}

/// How many points each piece of the first line has. Axes and grid lines are thinner.
fn pieces(plot: &Plot) -> Vec<usize> {
    let picture = plot.picture();
    let document = roxmltree::Document::parse(picture.svg()).unwrap();
    let lines = document.descendants().filter(|node| node.attribute("stroke-width") == Some("2"));
    lines.filter_map(|line| Some(line.attribute("points")?.split_whitespace().count())).collect()
}

#[test]
fn counts_keep_their_own_x() {
    let by_formula = empty().with_formula_over("fib", 10..=15, calls_of_fib).unwrap();
    let by_points = empty().with_points("fib", (10..=15).rev().map(|n| (n, calls_of_fib(n)))).unwrap();
    assert_eq!(by_formula, by_points);
    assert_eq!([&by_points.table()[1], &by_points.table()[6]], [&["10", "177"], &["15", "1973"]]);
    assert!(!by_points.picture().svg().contains("taken to be"));
    for (points, cause) in [([(1, 1), (1, 2)], "two points at 1"), ([(1, 1), (-1, 2)], "a point at -1")] {
        assert!(empty().with_points("mine", points).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn bare_counts_say_where_they_were_put() {
    let plot = empty().with_counts("fib", (10..=15).map(calls_of_fib)).unwrap();
    assert_says(&plot, "fib: taken to be for n = 0, 1, 2");
    // The recorder's limits do not hold for a traced function that is only called.
    assert_eq!(empty().with_counts("fib", (24..=24).map(fib)).unwrap().table()[1], ["0", "46368"]);
}

#[test]
fn a_stopped_recording_leaves_a_marked_gap() {
    fn down(n: u32) {
        trace!(down(n));
        (n > 0).then(|| down(n - 1));
    }
    let runs: Vec<Run> = (0..=4).map(|n| record(|| down(n * 1_000))).collect();
    let plots = [
        (empty().with_counts("down", runs.iter().map(Run::call_count)).unwrap(), 1),
        (empty().with_formula_over("down", 0..=4, |n: usize| runs[n].call_count()).unwrap(), 1),
        (Plot::calls(&runs), 1_000),
    ];
    for (plot, unit) in plots {
        let (table, [two, three, four]) = (plot.table(), [2, 3, 4].map(|n| (n * unit).to_string()));
        let last_rows: Vec<&[String]> = table[3..].iter().map(|row| &row[..2]).collect();
        assert_eq!(last_rows, [[&*two, "2001"], [&*three, ""], [&*four, ""]]);
        assert_says(&plot, "Cause: the recording stopped at its limit of 2,500");
        assert_says(&plot, &format!("no count at n = {}", if unit == 1 { "3 to 4" } else { "3" }));
        assert!(texts(plot.picture().svg()).contains(&"gap".into()));
    }
}

#[test]
fn a_plot_of_one_stopped_run_says_that_it_is_a_part() {
    let run = watch(3, || hanoi(4, A, C, B)).unwrap();
    for plot in [Plot::disks(&run), Plot::depth(&run).unwrap()] {
        assert_says(&plot, "only a part of the run: a move was illegal");
    }
}

#[test]
fn recorded_runs_are_placed_by_what_differs() {
    fn power(base: u64, exponent: u32) -> u64 {
        trace!(power(base, exponent));
        if exponent == 0 { 1 } else { base * power(base, exponent - 1) }
    }
    let powers = [5, 3].map(|exponent| record(|| power(2, exponent)));
    let table = Plot::calls(&powers).table();
    assert_eq!(table, [["exponent", "calls made", "deepest stack"], ["3", "4", "4"], ["5", "6", "6"]]);
    assert_says(&Plot::moves(&powers), "no count at exponent = 3 to 5. Cause: record has no board");

    let same_disks = [solve(3).unwrap(), Puzzle::new(3).unwrap().with_pegs(4).unwrap().solve().unwrap()];
    assert_eq!(Plot::moves(&same_disks).table(), [["run", "moves"], ["1", "7"], ["2", "5"]]);
    assert_says(&Plot::moves(&same_disks), "numbered in the order given");
}

#[test]
fn a_formula_that_overflows_says_so() {
    let plot = plot(40).unwrap().with_formula("mine", |n| 2_u32.strict_pow(n) - 1).unwrap();
    assert_says(&plot, "mine: no count at disks = 32 to 40. Cause: a number overflowed its type");
    assert!(plot.picture().description().contains("32 to 40"));
}

#[test]
fn a_line_breaks_where_it_has_no_count() {
    let plot = empty().with_formula("mine", |n| 100 / n.abs_diff(4)).unwrap();
    assert_eq!(pieces(&plot), [4, 6]);
    assert_says(&plot, "no count at n = 4. Cause: attempt to divide by zero");

    let with_zero = empty().with_formula("mine", |n| n.abs_diff(4)).unwrap();
    assert_eq!((pieces(&with_zero), pieces(&with_zero.clone().log())), (vec![11], vec![4, 6]));
    assert_says(&with_zero.log(), "counts of 0 are left out");
}
