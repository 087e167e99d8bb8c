use std::collections::{HashMap, VecDeque};

use hanoi_lab::*;

use crate::listings::{check_marked_lines, lines, program};
use crate::pictures::check_captions;
use crate::support::{hanoi, placed, printed, published, texts};

const WAYS: [(Peg, Peg); 6] = [(A, B), (A, C), (B, A), (B, C), (C, A), (C, B)];
const LANGUAGES: [Language; 3] = [Language::Rust, Language::Python, Language::Pseudocode];

/// The peg of each disk, smallest first.
type Position = Vec<usize>;

/// Breadth-first search with rules of its own, so that it shares nothing with the library.
fn distances(start: &Position, pegs: usize, rules: Rules) -> HashMap<Position, u128> {
    let (mut seen, mut queue) = (HashMap::from([(start.clone(), 0)]), VecDeque::from([start.clone()]));
    while let Some(here) = queue.pop_front() {
        for (disk, to) in (0..here.len()).flat_map(|disk| (0..pegs).map(move |to| (disk, to))) {
            let from = here[disk];
            let is_allowed = match rules {
                Rules::Classic => true,
                Rules::Cyclic => to == (from + 1) % 3,
                Rules::Adjacent => from + to != 2,
            };
            let mut next = here.clone();
            next[disk] = to;
            if is_allowed
                && !here[..disk].iter().any(|&peg| peg == from || peg == to)
                && !seen.contains_key(&next)
            {
                seen.insert(next.clone(), seen[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    seen
}

fn board(position: &Position) -> Board {
    let disks = (0..position.len()).rev().map(|disk| format!("{}:{} ", Peg::ALL[position[disk]], disk + 1));
    disks.collect::<String>().parse().unwrap()
}

/// Replays a solution move by move, and returns its length.
fn replayed(run: &Run) -> u128 {
    let mut board = run.puzzle().start();
    run.moves().for_each(|step| board.apply(step).unwrap());
    assert_eq!((board, run.end().board()), (run.puzzle().goal(), run.puzzle().goal()));
    run.moves().count() as u128
}

fn tower(disks: usize, pegs: usize, rules: Rules, (from, to): (Peg, Peg)) -> Puzzle {
    Puzzle::new(disks).unwrap().with_pegs(pegs).unwrap().with_rules(rules).unwrap().between(from, to).unwrap()
}

#[test]
fn counts_are_the_published_ones() {
    let columns = [
        ("adjacent_A_to_C", 3, Rules::Adjacent, C),
        ("cyclic_A_to_B", 3, Rules::Cyclic, B),
        ("cyclic_A_to_C", 3, Rules::Cyclic, C),
        ("four_pegs", 4, Rules::Classic, D),
        ("five_pegs", 5, Rules::Classic, Peg::E),
        ("six_pegs", 6, Rules::Classic, Peg::F),
    ];
    for (column, pegs, rules, to) in columns {
        let counts = (0..=20).map(|disks| tower(disks, pegs, rules, (A, to)).solve().unwrap().move_count());
        assert_eq!(counts.collect::<Vec<_>>(), published(column), "{column}");
    }
    assert_eq!(tower(64, 3, Rules::Adjacent, (A, C)).solve().unwrap().move_count(), 3_u128.pow(64) - 1);
}

#[test]
fn every_small_tower_moves_legally_and_as_briefly_as_search_finds() {
    let variants = Rules::ALL
        .iter()
        .map(|&rules| (3, rules, 6))
        .chain((4..=8).map(|pegs| (pegs, Rules::Classic, 9 - pegs.min(5))));
    for (pegs, rules, most) in variants {
        for (disks, (from, to)) in (0..=most).flat_map(|disks| WAYS.map(|way| (disks, way))) {
            let fewest = distances(&vec![from.index(); disks], pegs, rules)[&vec![to.index(); disks]];
            let puzzle = tower(disks, pegs, rules, (from, to));
            assert_eq!(
                (replayed(&puzzle.solve().unwrap()), puzzle.fewest_moves()),
                (fewest, Some(fewest)),
                "{puzzle:?}"
            );
        }
    }
    for pegs in 4..=8 {
        replayed(&Puzzle::new(64).unwrap().with_pegs(pegs).unwrap().solve().unwrap());
    }
}

#[test]
fn every_pair_of_positions_up_to_four_disks_is_joined_the_shortest_way() {
    for start in (1..=4).flat_map(|disks| distances(&vec![0; disks], 3, Rules::Classic).into_keys()) {
        for (goal, fewest) in distances(&start, 3, Rules::Classic) {
            assert_eq!(
                replayed(&Puzzle::from_boards(board(&start), board(&goal)).unwrap().solve().unwrap()),
                fewest
            );
        }
    }
}

#[test]
fn the_loop_makes_the_recursions_moves_with_one_call() {
    for (disks, way) in (0..=7).flat_map(|disks| WAYS.map(|way| (disks, way))) {
        let puzzle = tower(disks, 3, Rules::Classic, way);
        let run = puzzle.solve_by(Method::Iterative).unwrap();
        assert!(run.moves().eq(puzzle.solve().unwrap().moves()));
        assert_eq!((run.call_count(), run.deepest_stack()), (1, 1));
    }
}

#[test]
fn every_variants_listing_prints_the_solvers_moves() {
    for file in ["hanoi.rs", "hanoi.py"] {
        for rules in [Rules::Cyclic, Rules::Adjacent] {
            let program = program(&format!("{rules}/{file}"));
            for (from, to) in WAYS {
                assert_eq!(
                    program(&["4", from.name(), to.name()]),
                    lines(&tower(4, 3, rules, (from, to)).solve().unwrap())
                );
            }
        }
        let many_pegs = program(&format!("many_pegs/{file}"));
        for (disks, pegs) in [(0, 4), (1, 4), (9, 4), (8, 5), (9, 8)] {
            let run = Puzzle::new(disks).unwrap().with_pegs(pegs).unwrap().solve().unwrap();
            assert_eq!(many_pegs(&[&disks.to_string(), &pegs.to_string()]), lines(&run), "{file}");
        }
        assert_eq!(program(&format!("iterative/{file}"))(&["6"]), lines(&solve(6).unwrap()));
        let any_position = program(&format!("any_position/{file}"));
        for seed in 0..12 {
            let [start, goal] = [seed, seed + 100].map(|seed| Board::new(5).unwrap().shuffled(seed));
            let [first, last] = [start, goal]
                .map(|board| (1..=5).map(|disk| board.peg_of(disk).unwrap().name()).collect::<String>());
            assert_eq!(
                any_position(&[&first, &last]),
                lines(&Puzzle::from_boards(start, goal).unwrap().solve().unwrap())
            );
        }
    }
}

#[test]
fn every_variant_has_captions_and_marks_the_running_line() {
    let positions = [
        ("A:3 B:2,1", "A:2,1 B:3"),
        ("C:4,1 A:3 B:2", "C:4,3,2,1"),
        ("A:3,2,1", "B:3,2 A:1"),
        ("A:3,1 B:2", "C:3,1 B:2"),
    ];
    let mut puzzles: Vec<Puzzle> = positions
        .map(|(start, goal)| Puzzle::from_boards(start.parse().unwrap(), goal.parse().unwrap()).unwrap())
        .into();
    for disks in 0..=2 {
        puzzles.extend(
            [Rules::Cyclic, Rules::Adjacent]
                .iter()
                .flat_map(|&rules| WAYS[..3].iter().map(move |&way| tower(disks, 3, rules, way))),
        );
        puzzles.extend([4, 5].map(|pegs| tower(disks * 2, pegs, Rules::Classic, (A, D))));
    }
    let loops = [0, 1, 3].map(|disks| Puzzle::new(disks).unwrap().solve_by(Method::Iterative).unwrap());
    for run in puzzles.into_iter().map(|puzzle| puzzle.solve().unwrap()).chain(loops) {
        check_captions(&run);
        check_marked_lines(&run, &LANGUAGES);
    }
}

#[test]
fn only_proven_counts_are_called_the_fewest() {
    let closing = |pegs| {
        let run = Puzzle::new(20).unwrap().with_pegs(pegs).unwrap().solve().unwrap();
        (
            run.puzzle().fewest_moves(),
            Lesson::from(run.clone())
                .frame_at_step(run.last_step())
                .unwrap()
                .description()
                .contains("fewest"),
        )
    };
    assert_eq!([closing(4), closing(5)], [(Some(289), true), (None, false)]);
}

#[test]
fn every_variants_page_stays_small_at_64_disks() {
    let (classic, board) = (Puzzle::new(64).unwrap(), Board::new(64).unwrap());
    let mut puzzles: Vec<Puzzle> = (4..=8).map(|pegs| classic.with_pegs(pegs).unwrap()).collect();
    puzzles.extend(
        [Rules::Cyclic, Rules::Adjacent].iter().flat_map(|&rules| WAYS.map(|way| tower(64, 3, rules, way))),
    );
    puzzles.extend(
        (0..6).map(|seed| Puzzle::from_boards(board.shuffled(seed), board.shuffled(seed + 100)).unwrap()),
    );
    for puzzle in puzzles {
        let lesson = Lesson::from(puzzle.solve().unwrap());
        let sizes = [lesson.walkthrough(Part::default()).unwrap(), lesson.game().unwrap()]
            .map(|page| page.html().len());
        assert!(sizes[0] < 300_000 && sizes[1] < 200_000, "{sizes:?} for {puzzle:?}");
    }
}

#[test]
fn the_counter_shows_the_move_in_binary() {
    let run = solve(5).unwrap();
    let words = texts(
        Lesson::from(run.clone()).pane(Pane::Counter, &run.after_move(0b10110).unwrap()).unwrap().svg(),
    );
    assert_eq!(words[1..].concat(), ["01", "12", "13", "04", "15"].concat());
}

#[test]
fn in_the_graph_positions_have_their_own_places_and_each_move_is_one_edge_long() {
    let run = tower(4, 3, Rules::Adjacent, (A, C)).solve().unwrap();
    let picture = Lesson::from(run).graph(Some(80)).unwrap();
    let document = roxmltree::Document::parse(picture.svg()).unwrap();
    let way = document.descendants().find_map(|node| node.attribute("points")).unwrap();
    let points: Vec<(i32, i32)> = way
        .split_whitespace()
        .map(|point| point.split_once(',').unwrap())
        .map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))
        .collect();
    assert_eq!(points.iter().collect::<std::collections::HashSet<_>>().len(), 81);
    assert!(
        points
            .array_windows()
            .all(|[one, next]| (64..=65).contains(&((one.0 - next.0).pow(2) + (one.1 - next.1).pow(2))))
    );
    let (_, x, y) = placed(picture.svg(), "transform").pop().unwrap();
    assert_eq!((x as i32, y as i32), points[80]);
}

#[test]
fn plots_compare_variants_and_count_within_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let table = |options: &str| {
        printed(hanoi(folder.path(), &format!("plot {options} -o counts.csv")));
        std::fs::read_to_string(folder.path().join("counts.csv")).unwrap()
    };
    assert!(
        table("3 --compare").starts_with("disks,classic,cyclic,adjacent,4 pegs\n")
            && table("3 --compare").ends_with("3,7,21,26,5\n")
    );
    assert_eq!(table("3 --rules adjacent --show disks"), "disk,moves\n1,18\n2,6\n3,2\n");
    assert!(table("1 --show depth").contains("\n3,1\n4,2\n5,2\n6,1\n"));
    assert_eq!(
        plot(1).unwrap().with_formula("mine", |n| n - 1).unwrap().table()[1..],
        [["0", "0", ""], ["1", "1", "0"]]
    );
    assert!(
        plot(3)
            .unwrap()
            .with_formula("mine", |n| n as i32 - 1)
            .unwrap_err()
            .to_string()
            .contains("gives -1 for 0")
    );
}

/// Teachers keep seeds in lesson files, so a seed must mean the same in every release.
#[test]
fn a_seed_always_gives_the_same_exercise() {
    let start = |seed| {
        Settings { disks: Some(6), start: Some("Random".into()), seed: Some(seed), ..Settings::default() }
            .puzzle()
            .unwrap()
            .start()
    };
    assert_eq!(start(7).to_string(), "A:1 B:6,3 C:5,4,2");
    assert_ne!(start(7), start(8));
}

#[test]
fn the_counter_has_rolled_over_when_the_caption_says_so() {
    let run = Puzzle::new(4).unwrap().solve_by(Method::Iterative).unwrap();
    let counter = Lesson::from(run.clone()).pane(Pane::Counter, &run.at_step(8).unwrap()).unwrap();
    assert!(counter.description().contains("the digit of disk 3 turns to 1"));
    let digits: Vec<String> = texts(counter.svg()).into_iter().skip(1).step_by(2).collect();
    assert_eq!(digits, ["0", "0", "1", "0"], "the digit of disk 1 comes first");
}
