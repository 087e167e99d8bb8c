//! The library: the median time of each call, at classroom size and at a far larger one.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_lab::*;

fn median<T>(work: impl Fn() -> T) -> Duration {
    let (mut times, started) = (Vec::new(), Instant::now());
    while times.len() < 3 || (times.len() < 501 && started.elapsed() < Duration::from_millis(500)) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

fn row<T>(name: &str, sizes: [u8; 2], work: impl Fn(&Run, u8) -> T) {
    let [small, large] = sizes.map(|size| {
        let run = solve(size).unwrap();
        median(|| work(&run, size)).as_secs_f64() * 1000.0
    });
    println!("| {name} | {} | {small:.3} | {} | {large:.3} |", sizes[0], sizes[1]);
}

fn fib(n: u8) -> u64 {
    trace!(fib(n));
    if n < 2 { n.into() } else { fib(n - 1) + fib(n - 2) }
}

fn main() {
    println!("\n| library call | n | ms | n | ms |\n|---|--:|--:|--:|--:|");
    row("`solve(n)`", [5, 64], |_, disks| solve(disks));
    row("`after_move`", [5, 64], |run, _| run.after_move(run.move_count() / 3));
    row("`frame`", [5, 64], |run, _| run.frame(run.move_count() / 3));
    row("`tree`", [5, 64], |run, _| run.tree());
    row("`walkthrough`", [5, 64], |run, _| run.walkthrough());
    row("`explanation`, as a page", [3, 7], |_, disks| {
        Settings { disks: Some(disks), ..Settings::default() }.explanation()?.page()
    });
    row("`game(n)`", [5, 64], |_, disks| game(disks));
    row("`plot(n)`, drawn", [10, 64], |_, disks| plot(disks).unwrap().picture());
    row("`moves`, all of them", [10, 24], |run, _| run.moves().map(|step| u64::from(step.disk)).sum::<u64>());
    row("`record` of `fib(n)`", [10, 20], |_, n| record(|| fib(n)));
    row("`Plot::calls_of` of `fib`, from 0", [20, 30], |_, n| Plot::calls_of("fib", 0..=n, fib));
    row("`plot(n)` against three formulas", [10, 64], |_, n| plot(n)?.against("n^2, n*log2(n), 2^n"));
}
