//! The calls that the same release's student's guide and README show.

use super::*;
use crate::support::names_in;

#[test]
fn every_call_in_the_students_guide_works() -> Result<()> {
    fn sum_to(n: u32) -> u32 {
        trace!(sum_to(n));
        if n == 0 { 0 } else { n + sum_to(n - 1) }
    }

    fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n > 0 {
            hanoi(n - 1, source, spare, target);
            move_disk(n, source, target);
            hanoi(n - 1, spare, target, source);
        }
    }

    let (recorded, watched) = (record(|| sum_to(4)), watch(3, || hanoi(3, A, C, B))?);
    for run in [&recorded, &watched] {
        shows(run);
        shows(&run.quiz());
        shows(&run.tree());
        shows(&run.at_step(7));

        let folder = tempfile::tempdir()?;
        run.tree().save(folder.path().join("tree.svg"))?;
        run.save(folder.path().join("run.html"))?;
        assert_eq!(names_in(folder.path()), ["run.html", "tree.svg"]);
    }
    shows(&watched.after_move(3));
    shows(&watched.strip(..));
    shows(&watched.table(..));
    shows(&plot(10));
    shows(&game(4));
    shows(&recorded.beside(&watched));
    Ok(())
}

#[test]
fn every_call_in_the_readme_works() -> Result<()> {
    fn fib(n: u64) -> u64 {
        trace!(fib(n));
        if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
    }

    let folder = tempfile::tempdir()?;
    solve(64)?.frame(1 << 63)?.save(folder.path().join("halfway.svg"))?;
    record(|| fib(5)).walkthrough().save(folder.path().join("fib.html"))?;
    assert_eq!(names_in(folder.path()), ["fib.html", "halfway.svg"]);
    Ok(())
}
