use hanoi_lab::*;
use proptest::prelude::*;

use crate::support::{closed_form, published, seeded};

#[test]
fn counts_are_the_published_ones() {
    for (disks, count) in published("classic").into_iter().enumerate() {
        let run = solve(disks).unwrap();
        assert_eq!(
            (run.move_count(), run.call_count(), run.deepest_stack()),
            (count, 2 * count + 1, disks + 1)
        );
    }
}

/// The real recursion, noting the stack and the board at every line that it runs.
fn replay(
    n: u8,
    [source, target, spare]: [Peg; 3],
    board: &mut Board,
    stack: &mut Vec<String>,
    log: &mut Vec<(Event, Board, Vec<String>)>,
) {
    stack.push(format!("hanoi({n}, {source}, {target}, {spare})"));
    log.push((Event::Enter, *board, stack.clone()));
    if n > 0 {
        log.extend([Event::Think, Event::Call].map(|event| (event, *board, stack.clone())));
        replay(n - 1, [source, spare, target], board, stack, log);
        log.push((Event::Resume, *board, stack.clone()));
        let step = board.play(source, target).unwrap();
        log.extend([Event::Move(step), Event::Call].map(|event| (event, *board, stack.clone())));
        replay(n - 1, [spare, target, source], board, stack, log);
        log.push((Event::Resume, *board, stack.clone()));
    }
    log.push((Event::Return, *board, stack.clone()));
    stack.pop();
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn seeking_equals_replaying(disks in 0..7_u8, pegs in Just([A, B, C]).prop_shuffle()) {
        let puzzle = Puzzle::new(disks).unwrap().between(pegs[0], pegs[1]).unwrap();
        let (run, mut board) = (puzzle.solve().unwrap(), puzzle.start());
        let mut log = vec![(Event::Start, board, vec![])];
        replay(disks, if disks == 0 { [A, C, B] } else { pegs }, &mut board, &mut vec![], &mut log);
        log.push((Event::Finish, puzzle.goal(), vec![]));
        prop_assert_eq!(run.last_step() + 1, log.len() as u128);
        for (step, expected) in log.into_iter().enumerate() {
            let moment = run.at_step(step as u128).unwrap();
            prop_assert_eq!((moment.event(), moment.board(), moment.stack()), expected);
            if let Event::Move(_) = moment.event() {
                prop_assert_eq!(run.after_move(moment.moves_made()).unwrap(), moment);
            }
        }
    }

    #[test]
    fn far_moves_equal_the_closed_form(disks in 1..=64_u8, pick: u64, length in 0..2000_u128) {
        let run = solve(disks).unwrap();
        let first = u128::from(pick) % run.move_count() + 1;
        let last = (first + length).min(run.move_count());
        let expected: Vec<Move> = (first..=last).map(|number| closed_form(disks, number)).collect();
        prop_assert_eq!(&run.moves_in((first..=last).into()).unwrap().collect::<Vec<_>>(), &expected);
        let mut board = run.after_move(first - 1).unwrap().board();
        expected.iter().for_each(|&step| board.apply(step).unwrap());
        prop_assert_eq!(run.after_move(last).unwrap().board(), board);
    }
}

#[test]
fn a_run_survives_json_and_a_damaged_one_is_refused() {
    let run = solve(64).unwrap();
    let json = serde_json::to_string(&run).unwrap();
    assert_eq!(serde_json::from_str::<Run>(&json).unwrap(), run);
    for (good, bad) in [
        (r#"{"call":0}"#, r#"{"call":900}"#),
        (r#""disk":1,"#, r#""disk":0,"#),
        (r#""function":0"#, r#""function":1"#),
    ] {
        assert!(json.contains(good));
        assert!(serde_json::from_str::<Run>(&json.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}

#[test]
fn a_moment_carries_large_numbers_as_strings() {
    let json = serde_json::to_value(solve(64).unwrap().after_move(1 << 63).unwrap()).unwrap();
    assert_eq!(json["moves_made"], "9223372036854775808");
    assert_eq!(json["stack"][0], "hanoi(64, A, C, B)");
}

#[test]
fn moments_past_the_end_are_errors() {
    let run = solve(3).unwrap();
    assert_eq!(run.after_move(8).unwrap_err().to_string(), "there is no move 8: this run has 7 moves");
    assert!(run.at_step(run.last_step() + 1).is_err());
}
