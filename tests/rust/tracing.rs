use hanoi_lab::*;

use crate::pictures::check_captions;
use crate::support::texts;

pub fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
    trace!(hanoi(n, source, target, spare));
    if n > 0 {
        hanoi(n - 1, source, spare, target);
        move_disk(n, source, target);
        hanoi(n - 1, spare, target, source);
    }
}

pub fn fib(n: u64) -> u64 {
    trace!(fib(n));
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}

fn last_caption(run: &Run) -> String {
    check_captions(run);
    last_words(run)
}

fn last_words(run: &Run) -> String {
    Lesson::from(run.clone()).frame_at_step(run.last_step()).unwrap().description().into()
}

#[test]
fn a_traced_solver_equals_the_built_in_one() {
    let (traced, solved) = (watch(4, || hanoi(4, A, C, B)).unwrap(), solve(4).unwrap());
    assert_eq!((traced.call_count(), traced.deepest_stack()), (solved.call_count(), solved.deepest_stack()));
    for number in 0..=15 {
        let [mine, theirs] = [&traced, &solved].map(|run| run.after_move(number).unwrap());
        assert_eq!(
            (mine.event(), mine.board(), mine.stack()),
            (theirs.event(), theirs.board(), theirs.stack())
        );
    }
    assert!(last_caption(&traced).contains("After 15 moves, the fewest possible, the tower is on C."));
}

#[test]
fn results_and_repeated_calls_are_shown() {
    let run = record(|| fib(4));
    let labels = texts(run.tree().svg());
    assert!(labels.contains(&"fib(4) = 3".into()) && last_caption(&run).contains("fib(4) gives 3"));
    // Of nine calls, only five are different.
    assert_eq!((run.call_count(), labels.iter().filter(|label| label.starts_with("↻ fib")).count()), (9, 4));
    assert_eq!(fib(10), 55);
}

#[test]
fn arguments_may_share_their_names_with_a_captions_facts() {
    fn fact(call: u64, result: u64, first: u64) -> u64 {
        trace!(fact(call, result, first));
        if call == 0 { result + 100 } else { fact(call - 1, result * call, first) }
    }
    let run = record(|| fact(2, 3, 9));
    let said = Lesson::from(run.clone()).frame_at_step(run.last_step() - 1).unwrap();
    assert!(said.description().contains("fact(2, 3, 9) returns 106."), "{}", said.description());
}

#[test]
fn any_shape_of_recursion_is_drawn() {
    fn wide(n: u32, name: String) -> Vec<String> {
        trace!(wide(n, name));
        if n == 0 {
            vec![name]
        } else {
            (0..150).flat_map(|index| wide(n - 1, format!("<{index}>"))).collect()
        }
    }
    fn deep<T: From<u8> + std::fmt::Debug>(list: &mut [T]) {
        trace!(deep(list));
        if list.len() > 99_600 {
            list[0] = 1.into();
            deep(&mut list[1..]);
        }
    }
    let mut list = vec![0_u32; 100_000];
    let runs = [record(|| wide(2, "root".into())), record(|| deep(&mut list)), record(|| (fib(1), fib(2)))];
    assert_eq!(runs.each_ref().map(Run::call_count), [1 + 150 + 150 * 150, 401, 5]);
    assert_eq!(list.iter().sum::<u32>(), 400);
    for run in runs {
        let frame = Lesson::from(run.clone()).frame_at_step(run.last_step() / 2).unwrap();
        assert!(texts(frame.svg()).len() < 400 && texts(run.tree().svg()).len() > 2);
    }
}

#[test]
fn an_illegal_move_stops_the_run_in_the_call_that_made_it() {
    fn faulty(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(faulty(n, source, target, spare));
        if n > 0 {
            faulty(n - 1, source, spare, target);
            faulty(n - 1, spare, target, source);
            move_disk(n, source, target);
        }
    }
    let run = watch(3, || faulty(3, A, C, B)).unwrap();
    assert_eq!((run.end().event(), run.end().board().to_string()), (Event::Refuse(A, B), "A:3,2 B:1".into()));
    assert_eq!(run.end().stack(), ["faulty(3, A, C, B)", "faulty(2, A, B, C)"]);
    let caption = last_caption(&run);
    assert!(
        caption.contains("disk 2 cannot go on disk 1") && caption.contains("the move comes after both"),
        "{caption}"
    );
    assert!(
        last_caption(&watch(3, || hanoi(4, A, C, B)).unwrap()).contains("for 4 disks, but the board has 3")
    );
}

#[test]
#[allow(unconditional_recursion)]
fn runaways_and_panics_are_stopped_and_explained() {
    fn ping(n: u32) {
        trace!(ping(n));
        ping(1 - n);
    }
    fn climb(n: u32) {
        trace!(climb(n));
        climb(n + 1);
    }
    fn fall(n: u32) {
        trace!(fall(n));
        fall(n - 1);
    }
    fn swapped(one: u32, other: u32) {
        trace!(swapped(other, one));
    }
    fn copied(n: u64) -> u64 {
        trace!(fib(n));
        n
    }
    let cases = [
        (record(|| copied(3)), "does not match its function"),
        (record(|| ping(0)), "ping(1) → ping(0) → ping(1) → …"),
        (record(|| climb(0)), "no base case has come"),
        (record(|| fall(2)), "Stopped in fall(0): a subtraction"),
        (record(|| fib(60)), "120,000 calls or moves"),
        (record(|| swapped(1, 2)), "does not match its function"),
        (record(|| panic!("mine")), "mine"),
        (record(|| 1 + 1), "No call was recorded"),
        (
            watch(1, || {
                loop {
                    [(A, B), (B, A)].into_iter().for_each(|(from, to)| move_disk(1, from, to))
                }
            })
            .unwrap(),
            "120,000 calls or moves",
        ),
    ];
    for (run, explanation) in cases {
        assert!(last_words(&run).contains(explanation), "{}", last_words(&run));
    }
    assert_eq!(record(|| fib(3)).call_count(), 5);
}

#[test]
fn a_recording_that_was_cut_short_gives_no_count() {
    fn sum_to(n: u8, times: u32) -> u32 {
        trace!(sum_to(n, times));
        if times == 0 { (n - 1).into() } else { 1 + sum_to(n, times - 1) }
    }
    let cases = [
        (record(|| fib(30)), "limit of 120,000 calls or moves", 120_000),
        (record(|| sum_to(1, 3000)), "limit of 2,500 calls on the stack", 2_500),
        (record(|| sum_to(0, 2)), "panicked: attempt to subtract with overflow", 3),
    ];
    for (run, cause, recorded) in cases {
        let run: Run = serde_json::from_value(serde_json::json!(run)).unwrap();
        let refusal =
            std::panic::catch_unwind(|| run.call_count()).unwrap_err().downcast::<String>().unwrap();
        assert!(refusal.contains(cause) && refusal.contains("recorded_calls()"), "{refusal}");
        assert_eq!(run.recorded_calls(), recorded);
        assert!(format!("{run:?}").contains(cause) && run.output().text().contains("Stopped"));
    }
    assert_eq!(record(|| fib(21)).call_count(), 35_421);
}

#[test]
fn a_solver_that_was_cut_short_gives_no_counts_but_is_still_shown() {
    let run = watch(16, || hanoi(16, A, C, B)).unwrap();
    assert!(std::panic::catch_unwind(|| run.move_count()).is_err());
    assert!(std::panic::catch_unwind(|| run.deepest_stack()).is_err());
    assert!(std::panic::catch_unwind(|| run.moves_by_disk()).is_err());
    assert_eq!((run.moves().count() as u128, run.recorded_depth()), (run.recorded_moves(), 17));
    assert!(run.output().text().contains("Stopped") && run.tree().svg().contains("stopped"));
    assert!(run.table(1..=3).is_ok() && run.strip(1..=3).is_ok());
    assert!(Lesson::from(run.clone()).film(Part { moves: (1..=3).into(), ..Part::default() }).is_ok());
    assert!(Plot::disks(&run).picture().description().contains("only a part"));
}

#[test]
fn an_exercise_narrows_the_diagnosis_with_larger_puzzles() {
    fn faulty(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(faulty(n, source, target, spare));
        if n > 0 {
            faulty(n - 1, source, target, spare);
            move_disk(n, source, target);
            faulty(n - 1, spare, target, source);
        }
    }
    assert!(
        watch(2, || faulty(2, A, C, B))
            .unwrap()
            .output()
            .text()
            .contains("Several mistakes give these moves")
    );
    assert!(!exercise::fast_power(|n| 1 << n).is_right());
    assert!(exercise::solver(5, hanoi).unwrap().is_right());
    assert!(
        exercise::solver(5, faulty)
            .output()
            .text()
            .contains("the first recursive call has its pegs in the wrong order")
    );
}

#[test]
fn a_base_case_that_moves_nothing_is_not_told_to_add_the_move_that_it_has() {
    fn idle(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(idle(n, source, target, spare));
        if n == 1 {
            return;
        }
        idle(n - 1, source, spare, target);
        move_disk(n, source, target);
        idle(n - 1, spare, target, source);
    }
    for most in [1, 5] {
        let said = exercise::solver(most, idle).output().text();
        assert!(said.contains("the base case for one disk moves nothing"), "{said}");
    }
    assert!(exercise::solver(5, |_, _, _, _| {}).output().text().contains("A line such as move_disk"));
}

#[test]
fn what_shows_can_be_saved_and_its_text_stays_text() {
    let (folder, run) = (tempfile::tempdir().unwrap(), solve(2).unwrap());
    let saved = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    run.end().board().beside(&run.strip(..)).save(folder.path().join("both.svg")).unwrap();
    assert!(texts(&saved("both.svg")).contains(&"Move 3 of 3".into()));
    run.save(folder.path().join("run.html")).unwrap();
    assert_eq!(saved("run.html"), run.walkthrough().html());
    run.table(..).unwrap().save(folder.path().join("moves.csv")).unwrap();
    assert!(saved("moves.csv").ends_with("3,1,B,C,\"C:2,1\",\"hanoi(1, B, C, A)\"\n"));
    assert!(Table(vec![vec!["<b>".into()]]).output().html().contains("&lt;b&gt;"));
    assert!(
        solve(99).save(folder.path().join("run.html")).is_err()
            && saved("run.html") == run.walkthrough().html()
    );
    assert!(solve(99).output().text().starts_with("Error: a puzzle has 0 to 64 disks"));
}

#[test]
fn a_long_argument_does_not_hide_a_short_one() -> Result<()> {
    fn sum(numbers: &[u32], total: u32) -> u32 {
        trace!(sum(numbers, total));
        numbers.split_first().map_or(total, |(_, rest)| sum(rest, total + 1))
    }
    let numbers: Vec<u32> = (1000..1030).collect();
    let run = record(|| sum(&numbers, 27));
    let (lesson, third) = (Lesson::from(run.clone()), run.at_step(5)?);
    for pane in [Pane::Stack, Pane::Tree] {
        let shown = texts(lesson.pane(pane, &third)?.svg());
        for total in 27..=29 {
            assert!(
                shown.iter().any(|call| call.contains('…') && call.ends_with(&format!("{total})"))),
                "{shown:?}"
            );
        }
    }
    Ok(())
}
