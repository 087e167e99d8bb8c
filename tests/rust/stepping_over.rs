//! `--step call`: calls at one depth are single steps.

use hanoi_lab::*;
use proptest::prelude::*;
use tempfile::tempdir;

use crate::films::traced;
use crate::support::{hanoi, lesson, names_in, placed, printed, refused, seeded};

fn over(depth: usize) -> Part {
    Part { step: Step::Call(depth), ..Part::default() }
}

fn headlines(lesson: &Lesson, part: Part) -> Vec<String> {
    let headline =
        |frame: Picture| frame.description().lines().next().unwrap().rsplit(". ").next().unwrap().to_owned();
    lesson.frames(part).unwrap().map(|(_, frame)| headline(frame)).collect()
}

/// What a textbook solver says, if it does not go into calls below a depth.
fn flights(n: u8, [source, target, spare]: [Peg; 3], depth: usize) -> Vec<String> {
    match (n, depth) {
        (0, _) => Vec::new(),
        (_, 0) => {
            let disks = if n == 1 { "1 disk".into() } else { format!("{n} disks") };
            vec![format!("hanoi({n}, {source}, {target}, {spare}) moves {disks} from {source} to {target}.")]
        }
        _ => [
            flights(n - 1, [source, spare, target], depth - 1),
            vec![format!("Disk {n} moves from {source} to {target}.")],
            flights(n - 1, [spare, target, source], depth - 1),
        ]
        .concat(),
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_steps_are_those_of_a_solver_that_stops_at_that_depth(disks in 2..=64_u8, depth in 1..=4_usize) {
        let shown = headlines(&solve(disks).unwrap().into(), over(depth));
        prop_assert_eq!(&shown[1..shown.len() - 1], flights(disks, [A, C, B], depth));
        prop_assert!(shown[0].contains("must go") && shown[shown.len() - 1].starts_with("Done"));
    }
}

#[test]
fn a_tower_flies_as_one_block_inside_the_frame() {
    for disks in [4_u8, 8] {
        let film = Lesson::from(solve(disks).unwrap()).film(over(1)).unwrap();
        let frame = film.frame_at(2.45);
        let (still, flying) = frame.svg().rsplit_once("class=\"timeline\"").unwrap();
        assert_eq!(
            [still, flying].map(|part| part.matches("data-disk").count()),
            [1, usize::from(disks) - 1]
        );
        let rise: f64 =
            flying.split("translate(").nth(1).unwrap().split([' ', ')']).nth(1).unwrap().parse().unwrap();
        let highest = placed(frame.svg(), "data-disk").iter().map(|&(_, _, y)| y).fold(f64::MAX, f64::min);
        assert!(rise < 0.0 && highest + rise > 0.0, "{highest} {rise}");
    }
}

#[test]
fn only_a_call_that_moves_a_tower_is_said_to() {
    let scattered = lesson("start = 'A:4,1 B:3 C:2'; goal = 'B:4,3,2,1'").unwrap();
    let shown = headlines(&scattered, over(2));
    assert!(shown.iter().all(|headline| !headline.starts_with("gather")), "{shown:?}");
    let four_pegs = headlines(&lesson("disks = 6; pegs = 4").unwrap(), over(1));
    assert!(four_pegs[2].ends_with("moves 3 disks from A to D."), "{four_pegs:?}");
}

#[test]
fn a_program_shows_each_call_and_its_answer_without_their_insides() {
    let folder = tempdir().unwrap();
    let run = traced(folder.path(), "quicksort");
    let cards = |part| {
        let frames = Lesson::from(run.clone()).frames(part).unwrap();
        frames
            .map(|(_, frame)| {
                frame
                    .svg()
                    .split("data-pane=\"stack\"")
                    .nth(1)
                    .unwrap()
                    .split("data-pane")
                    .next()
                    .unwrap()
                    .matches("class=\"call\"")
                    .count()
            })
            .collect::<Vec<_>>()
    };
    // The start, three calls with their answers, the return, and the finish.
    assert_eq!(cards(over(1)), [0, 1, 1, 1, 1, 1, 1, 1, 0]);
}

#[test]
fn the_command_takes_a_depth_and_refuses_what_cannot_be() {
    let folder = tempdir().unwrap();
    printed(hanoi(folder.path(), "frames 5 --step call --depth 2"));
    assert_eq!(names_in(&folder.path().join("frames")).len(), 1 + 7 + 1);
    refused(hanoi(folder.path(), "export 4 --depth 2"), "add --step call");
    refused(hanoi(folder.path(), "export 4 --step call --depth 0"), "at least 1");
    refused(hanoi(folder.path(), "export 4 --step call --method iterative"), "only a recursion");
    refused(hanoi(folder.path(), "export 64 --step call --depth 40"), "limit of 5,000 steps");
}
