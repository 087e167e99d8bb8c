//! Plots of a function's work for growing n, against closed forms.

use std::collections::HashMap;
use std::fmt;

use hanoi_lab::*;
use hanoi_traced::traced;

use crate::plots::assert_says;
use crate::support::texts;

#[traced]
fn fib(n: u64) -> u64 {
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}

#[traced]
fn quick(n: usize, known: &mut HashMap<usize, u64>) -> u64 {
    if n < 2 {
        return n as u64;
    }
    if !known.contains_key(&n) {
        let sum = quick(n - 1, known) + quick(n - 2, known);
        known.insert(n, sum);
    }
    known[&n]
}

#[traced]
fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
    if n > 0 {
        hanoi(n - 1, source, spare, target);
        move_disk(n, source, target);
        hanoi(n - 1, spare, target, source);
    }
}

/// 2·fib(n + 1) − 1.
pub fn calls_of_fib(n: u32) -> u128 {
    let (_, next) = (0..n).fold((0, 1), |(this, next), _| (next, this + next));
    2 * next - 1
}

pub fn column(plot: &Plot, index: usize) -> Vec<String> {
    plot.table()[1..].iter().map(|row| row[index].clone()).collect()
}

fn written<T: ToString>(counts: impl IntoIterator<Item = T>) -> Vec<String> {
    counts.into_iter().map(|count| count.to_string()).collect()
}

#[test]
fn calls_depth_and_moves_are_exact_past_the_limit_of_a_recording() -> Result<()> {
    assert_eq!(count_calls(|| fib(26)), calls_of_fib(26));

    let plot =
        Plot::calls_of("fib", 1..=25, fib)?.with_calls_of("quick", |n| quick(n, &mut HashMap::new()))?;
    let plot = plot.with_depth_of("stack", fib)?;
    assert_eq!(column(&plot, 1), written((1..=25).map(calls_of_fib)));
    assert_eq!(column(&plot, 2), written((1..=25).map(|n| 2 * n - 1)));
    assert_eq!(column(&plot, 3), written(1..=25));
    assert_says(&plot, "fib, at n = 25: 242,785 calls");
    assert_says(&plot, "How the work grows");

    let plot = Plot::moves_of("hanoi", [17, 0, 3], |n| hanoi(n, A, C, B))?;
    assert_eq!(plot.table()[1..], [["0", "0"], ["3", "7"], ["17", "131071"]]);
    let plot = Plot::depth_of("hanoi", 3..5, |n| hanoi(n, A, C, B))?;
    assert_eq!(plot.with_moves_of("moves", |n| hanoi(n, A, C, B))?.table()[2], ["4", "5", "15"]);
    Ok(())
}

#[test]
fn a_trace_line_is_counted_as_the_attribute_is() -> Result<()> {
    let plot = Plot::calls_of("fib", 0..=15, fib)?.with_depth_of("stack", fib)?;
    let by_line = Plot::calls_of("fib", 0..=15, crate::tracing::fib)?;
    assert_eq!(by_line.with_depth_of("stack", crate::tracing::fib)?, plot);
    Ok(())
}

#[test]
fn counting_formats_nothing() {
    struct Unprintable;
    impl fmt::Debug for Unprintable {
        fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
            panic!("it was formatted");
        }
    }
    fn pass_on(n: u8, value: Unprintable) -> Unprintable {
        trace!(pass_on(n, value));
        if n == 0 { value } else { pass_on(n - 1, value) }
    }
    assert_eq!(count_calls(|| pass_on(3, Unprintable)), 4);
}

#[test]
fn counting_and_recording_can_be_inside_each_other() -> Result<()> {
    assert_eq!(record(|| fib(count_calls(|| fib(3)) as u64)).call_count(), calls_of_fib(5));
    assert_eq!(count_calls(|| fib(record(|| fib(3)).call_count() as u64)), calls_of_fib(5));
    let plot = Plot::empty("Mine", "n", "calls").with_formula("fib", |n| count_calls(|| fib(n.into())))?;
    assert_eq!(column(&plot, 1), written((0..=10).map(calls_of_fib)));
    Ok(())
}

#[test]
fn a_panic_leaves_a_gap_and_later_n_are_still_tried() -> Result<()> {
    let plot = Plot::calls_of("fib", 0..=2, |n: u64| fib(n - 1))?;
    assert_eq!(column(&plot, 1), ["", "1", "1"]);
    assert_says(&plot, "no count at n = 0. Cause: a subtraction went below");
    Ok(())
}

#[test]
fn an_endless_recursion_leaves_a_gap_and_later_n_are_not_tried() -> Result<()> {
    #[traced]
    fn by_twos(n: i64) -> i64 {
        if n == 0 { 0 } else { 1 + by_twos(n - 2) }
    }
    fn with_large_frames(n: i64) -> u8 {
        trace!(with_large_frames(n));
        let large = std::hint::black_box([1_u8; 50_000]);
        if n < 0 { 0 } else { with_large_frames(n + 1) & large[9] }
    }
    let mut tried = Vec::new();
    let plot = Plot::calls_of("twos", [0, 2, 3, 4], |n| {
        tried.push(n);
        by_twos(n)
    })?;
    assert_eq!(tried, [0, 2, 3]);
    assert_eq!(column(&plot, 1), ["1", "2", "", ""]);
    assert_says(&plot, "n = 3 to 4. Cause: the stack was full at 100,000 calls");
    assert_says(&Plot::depth_of("large", 0..3, with_large_frames)?, "the stack was full");
    Ok(())
}

#[test]
fn a_first_n_below_the_base_case_does_not_hide_the_others() -> Result<()> {
    #[traced]
    fn sum_to(n: i32) -> i32 {
        if n == 1 { 1 } else { n + sum_to(n - 1) }
    }
    assert_eq!(column(&Plot::calls_of("sum", 0..=2, sum_to)?, 1), ["", "1", "2"]);
    Ok(())
}

#[test]
fn the_legend_leaves_a_corner_that_a_line_is_in() -> Result<()> {
    let legend_x = |plot: Plot| {
        let picture = plot.against("1").unwrap().picture();
        let document = roxmltree::Document::parse(picture.svg()).unwrap();
        let name = document.descendants().find(|node| node.text().is_some_and(|text| text.trim() == "mine"));
        name.unwrap().attribute("x").unwrap().parse::<u32>().unwrap()
    };
    let axes = Plot::empty("Mine", "n", "calls");
    assert!(legend_x(axes.with_counts("mine", 0..20)?) < 300);
    assert!(legend_x(axes.with_counts("mine", (0..20).rev())?) > 800);
    Ok(())
}

#[test]
fn an_endless_loop_is_stopped() -> Result<()> {
    #[traced]
    fn spin(n: u32) {
        #[allow(clippy::while_immutable_condition)]
        while n > 1 {}
    }
    let plot = Plot::calls_of("spin", 0..=3, spin)?;
    assert_eq!(column(&plot, 1), ["1", "1", "", ""]);
    assert_says(&plot, "no count at n = 2 to 3");
    Ok(())
}

#[test]
fn what_cannot_be_counted_is_an_error() {
    let failures = [
        (Plot::calls_of("plain", 0..=3, |n| n + 1), "#[traced]"),
        (Plot::moves_of("plain", 0..=3, |n| n + 1), "#[traced]"),
        (Plot::moves_of("fib", 0..=3, fib), "never calls move_disk"),
        (Plot::calls_of("fib", 3..3, fib), "there is no n"),
        (Plot::calls_of("fib", 0.., fib), "shorter range of n"),
        (Plot::calls_of("fib", -1..3, |n: i64| fib(n as u64)), "a point at -1"),
        (Plot::calls_of("one", [300], |_| fib(1)).unwrap().with_calls_of("byte", |_: u8| fib(1)), "n = 300"),
    ];
    for (failure, cause) in failures {
        let message = failure.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
#[should_panic(expected = "#[traced]")]
fn count_calls_does_not_answer_zero_for_a_function_that_it_cannot_see() {
    count_calls(|| 5_u32.pow(2));
}

#[test]
fn ratios_settle_at_the_rate_of_growth() -> Result<()> {
    let plot = Plot::calls_of("fib", 0..=22, fib)?.ratios().against("2^n, 2")?;
    let last = plot.table().pop().unwrap();
    let golden_ratio = (1.0 + 5_f64.sqrt()) / 2.0;
    assert!((last[1].parse::<f64>().unwrap() - golden_ratio).abs() < 1e-4);
    assert_eq!(last[2..], ["2", "2"]);
    assert_says(&plot, "Each count divided by the one before");

    let plot = Plot::empty("Mine", "n", "calls").with_counts("mine", [0, 4, 2, 0, 5])?.ratios();
    assert_eq!(plot.table()[1..], [["2", "0.5"], ["3", "0"], ["4", ""]]);
    assert_says(&plot, "no count at n = 4. Cause: the count before is 0");
    Ok(())
}

#[test]
fn a_log_axis_writes_all_its_labels_in_one_way() -> Result<()> {
    let labels = |plot: Plot| texts(plot.log().picture().svg());
    let has = |labels: &[String], label: &str| labels.iter().any(|own| own == label);
    let (tall, low) = (labels(plot(64)?), labels(plot(19)?));
    assert!(has(&tall, "10⁴") && has(&tall, "10¹⁰") && !has(&tall, "10,000"));
    assert!(has(&low, "10,000") && !has(&low, "10⁴"));
    assert!(has(&labels(plot(19)?.against("1/2^(n/3)")?), "0.01"));
    Ok(())
}

#[test]
fn a_plot_is_not_used_up_and_its_table_shows_as_one() -> Result<()> {
    let kept = plot(2)?;
    _ = (kept.log(), kept.ratios(), kept.title("Other"), kept.with_formula("n", |n| n)?, kept.against("n")?);
    assert_eq!(kept, plot(2)?);
    assert!(kept.table().output().html().contains("<tr><td>2</td><td>3</td></tr></table>"));
    Ok(())
}
