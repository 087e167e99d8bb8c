//! Saves a traced run for the browser tests: `lesson.html`, and frames named by their steps.

use hanoi_lab::*;

const MOST_FRAMES: u128 = 40;

fn fib(n: u64) -> u64 {
    trace!(fib(n));
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}

fn fact(n: u64, result: u64) -> u64 {
    trace!(fact(n, result));
    if n == 0 { result } else { fact(n - 1, result * n) }
}

fn reverse(text: &str) -> String {
    trace!(reverse(text));
    text.chars().next().map_or(String::new(), |first| format!("{}{first}", reverse(&text[1..])))
}

fn endless(n: u64) -> u64 {
    trace!(endless(n));
    if n == 0 { 0 } else { endless(n + 1) }
}

fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
    trace!(hanoi(n, source, target, spare));
    if n > 0 {
        hanoi(n - 1, source, spare, target);
        move_disk(n, source, target);
        hanoi(n - 1, spare, target, source);
    }
}

fn too_late(n: u32, source: Peg, target: Peg, spare: Peg) {
    trace!(too_late(n, source, target, spare));
    if n > 0 {
        too_late(n - 1, source, spare, target);
        too_late(n - 1, spare, target, source);
        move_disk(n, source, target);
    }
}

fn review(disks: u8, moves: &str) -> Result<Run> {
    Checker::new(Puzzle::new(disks)?).check(moves.as_bytes())?.run()
}

fn main() -> Result<()> {
    let run = match std::env::args().nth(1).unwrap_or_default().as_str() {
        "fib" => record(|| fib(9)),
        "fact" => record(|| fact(6, 1)),
        "markup" => record(|| reverse("<b>{x}&\"</script>")),
        "endless" => record(|| endless(1)),
        "solver" => watch(5, || hanoi(5, A, C, B))?,
        "refused-solver" => watch(3, || too_late(3, A, C, B))?,
        "refused-list" => review(3, "A C\nA B\nA B")?,
        "empty-peg" => review(3, "A C\nB A")?,
        "unfinished-list" => review(4, "A B\nA C\nB C\nA B")?,
        other => panic!("no run is called {other}"),
    };
    run.walkthrough().save("lesson.html")?;
    let last = run.last_step();
    let lesson = Lesson::from(run);
    for step in (0..last).step_by(last.div_ceil(MOST_FRAMES) as usize).chain([last]) {
        lesson.frame_at_step(step)?.save(format!("{step}.svg"))?;
    }
    Ok(())
}
