//! Sizes of text, read from the pictures themselves.

use hanoi_lab::*;
use proptest::prelude::*;

use crate::films::traced;
use crate::support::{assert_no_text_under, code_sizes, lesson, seeded, texts};

const PUZZLES: [&str; 12] = [
    "disks = 1",
    "disks = 4",
    "disks = 8; code = 'java'",
    "disks = 12; code = 'racket'",
    "disks = 64",
    "disks = 4; rules = 'cyclic'",
    "disks = 3; rules = 'adjacent'; code = 'pseudo'",
    "disks = 6; pegs = 4",
    "disks = 9; pegs = 8; code = 'python'",
    "disks = 5; method = 'iterative'",
    "disks = 5; start = 'random'; goal = 'random'; seed = 3",
    "disks = 4; peg-names = ['left', 'middle', 'right']",
];

fn by_line() -> Part {
    Part { step: Step::Line, ..Part::default() }
}

#[test]
fn at_1280_by_720_no_text_is_under_15_pixels() {
    for puzzle in PUZZLES {
        let lesson = lesson(puzzle).unwrap();
        let last = lesson.run().last_step();
        for step in (0..last.min(40)).chain([last / 3, last / 2, last]) {
            assert_no_text_under(15.0, &lesson.frame_at_step(step).unwrap());
        }
    }
}

#[test]
fn nor_is_any_in_a_traced_program_or_the_longest_note() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["quicksort", "flood_fill", "tree_height", "orderings", "binary_search"] {
        let frames = Lesson::from(traced(folder.path(), name)).frames(by_line()).unwrap();
        frames.step_by(3).for_each(|(_, frame)| assert_no_text_under(15.0, &frame));
    }
    let note = format!("[[notes]]; move = 2; text = '{}'", "Where must they go? ".repeat(15));
    assert_no_text_under(15.0, &lesson(&note).unwrap().frame(2).unwrap());
}

#[test]
fn beside_the_board_alone_code_has_24_pixels() {
    for language in Language::ALL {
        for panes in ["'board', 'code'", "'board', 'caption', 'code'"] {
            let sizes = code_sizes(
                &lesson(&format!("code = '{language}'; panes = [{panes}]")).unwrap().frame(3).unwrap(),
            );
            assert!(sizes.len() >= 6 && sizes.iter().all(|&size| size >= 24.0), "{language}: {sizes:?}");
        }
    }
}

#[test]
fn handouts_have_9_points_however_many_steps_a_page() {
    for puzzle in ["disks = 4", "disks = 3; rules = 'cyclic'", "disks = 5; pegs = 4"] {
        for (&paper, per_page) in
            Paper::ALL.iter().flat_map(|paper| (1..=12).map(move |count| (paper, count)))
        {
            for page in lesson(puzzle).unwrap().handout(Part::default(), paper, per_page).unwrap() {
                assert_no_text_under(9.0 / 0.75, &page);
            }
        }
    }
}

#[test]
fn cards_name_their_arguments_however_narrow_they_are() {
    for (size, card) in [
        ("1280x720", "hanoi(n=2, source=C, target=B, spare=A)"),
        ("400x1000", "n=2, source=C, target=B, spare=A"),
    ] {
        let frame = lesson(&format!("size = '{size}'")).unwrap().frame(6).unwrap();
        assert!(texts(frame.svg()).contains(&card.into()), "{:?}", texts(frame.svg()));
    }
}

#[test]
fn a_base_case_has_a_node_just_while_it_runs() {
    for disks in [1, 3, 7] {
        let run = solve(disks).unwrap();
        for (step, frame) in Lesson::from(run.clone()).frames(by_line()).unwrap().take(90) {
            let newest = run.at_step(step).unwrap().stack().pop().unwrap_or_default();
            let pegs =
                newest.strip_prefix("hanoi(0, ").map(|pegs| format!("0: {}→{}", &pegs[..1], &pegs[3..4]));
            let nodes: Vec<String> =
                texts(frame.svg()).into_iter().filter(|text| text.starts_with("0: ")).collect();
            assert_eq!(nodes, Vec::from_iter(pegs), "step {step}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_panes_in_any_frame_are_all_drawn_inside_it(
        panes in proptest::sample::subsequence(&Pane::ALL[..7], 1..=7),
        width in 160..3000_u32,
        height in 160..3000_u32,
    ) {
        let look = Look { panes: Some(panes.clone()), size: Size::new(width, height).unwrap(), ..Look::default() };
        let frame = solve(3).unwrap().with(look).unwrap().frame(2).unwrap();
        let mut options = resvg::usvg::Options::default();
        options.fontdb_mut().load_font_data(dejavu::sans::regular().into());
        options.fontdb_mut().load_font_data(dejavu::sans_mono::regular().into());
        let drawn = resvg::usvg::Tree::from_str(frame.svg(), &options).unwrap().root().abs_bounding_box();
        prop_assert!(drawn.left() > -1.0 && drawn.right() < width as f32 + 1.0, "{drawn:?}");
        prop_assert!(drawn.top() > -1.0 && drawn.bottom() < height as f32 + 1.0, "{drawn:?}");
        prop_assert_eq!(frame.svg().matches("data-pane").count(), panes.len());
    }
}
