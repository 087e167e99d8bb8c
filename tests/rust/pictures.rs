use hanoi_lab::*;
use proptest::prelude::*;

use crate::support::{placed, seeded, texts};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn disks_are_drawn_on_their_pegs_in_order(disks in 0..=64_u8, pick: u128) {
        let run = solve(disks).unwrap();
        let moment = run.at_step(pick % (run.last_step() + 1)).unwrap();
        let frame = Lesson::from(run).frame_at_step(moment.step()).unwrap();
        let document = roxmltree::Document::parse(frame.svg()).unwrap();
        let mut drawn = placed(frame.svg(), "data-disk");
        prop_assert_eq!(drawn.len(), usize::from(disks));
        drawn.sort_by(|one, other| other.2.total_cmp(&one.2));
        for peg in [A, B, C] {
            let pole = document.descendants().find(|node| node.attribute("data-peg") == Some(peg.name())).unwrap();
            let [left, width] = ["x", "width"].map(|name| pole.attribute(name).unwrap().parse::<f64>().unwrap());
            let pile: Vec<u8> = drawn.iter().filter(|disk| disk.1 == left + width / 2.0).map(|disk| disk.0.parse().unwrap()).collect();
            prop_assert_eq!(pile, moment.board().disks_on(peg));
        }
        let words = texts(frame.svg());
        prop_assert!(words.iter().any(|text| text.starts_with("Move ")));
        if let Some(running) = moment.stack().last() {
            let without_names = |card: &String| {
                ["n=", "source=", "target=", "spare="].iter().fold(card.clone(), |card, name| card.replace(name, ""))
            };
            prop_assert!(words.iter().map(without_names).any(|card| card == *running));
        }
    }
}

/// Checks that every step has a real caption, with all its values filled in.
pub fn check_captions(run: &Run) {
    for (step, frame) in
        Lesson::from(run.clone()).frames(Part { step: Step::Line, ..Part::default() }).unwrap()
    {
        let description = frame.description();
        assert!(!description.contains(['{', '}']), "step {step}: {description}");
        let is_key =
            |word: &str| word.split_once('.').is_some_and(|(_, rest)| rest.starts_with(char::is_lowercase));
        assert!(!description.split_whitespace().any(is_key), "step {step}: {description}");
    }
}

#[test]
fn every_step_has_a_caption() {
    (0..=4).for_each(|disks| check_captions(&solve(disks).unwrap()));
}

#[test]
fn the_pegs_show_their_roles_in_the_running_call() {
    let run = solve(4).unwrap();
    let board = Lesson::from(run.clone()).pane(Pane::Board, &run.after_move(6).unwrap()).unwrap();
    assert_eq!(texts(board.svg())[..6], ["A", "B", "C", "spare", "target", "source"]);
}

#[test]
fn a_deep_stack_folds_its_middle() {
    let words = texts(solve(64).unwrap().frame(1).unwrap().svg());
    let cards = words
        .iter()
        .filter(|text| text.starts_with("waiting at") || text.starts_with("running line"))
        .count();
    assert!(words.iter().any(|text| text.ends_with(&format!("{} more calls are waiting", 64 - cards))));
    assert!(words.contains(&"hanoi(n=64, source=A, target=C, spare=B)".into()));
    assert!(words.contains(&"hanoi(n=1, source=A, target=B, spare=C)".into()));
}

#[test]
fn calls_in_the_tree_are_in_the_order_of_their_moves() {
    let run = solve(6).unwrap();
    let tree = Lesson::from(run.clone()).tree_with(TreeOptions { depth: Depth::All, at_move: None }).unwrap();
    let labels = texts(tree.svg()).into_iter().filter(|text| text.contains('→'));
    let mut calls: Vec<_> = placed(tree.svg(), "class").into_iter().map(|(_, x, _)| x).zip(labels).collect();
    calls.sort_by(|one, other| one.0.total_cmp(&other.0));
    let expected: Vec<String> =
        run.moves().map(|Move { disk, from, to }| format!("{disk}: {from}→{to}")).collect();
    assert_eq!(calls.into_iter().map(|(_, label)| label).collect::<Vec<_>>(), expected);
}

#[test]
fn a_folded_call_gives_its_move_count() {
    let tree = Lesson::from(solve(20).unwrap())
        .tree_with(TreeOptions { depth: Depth::Levels(2), at_move: None })
        .unwrap();
    assert_eq!(texts(tree.svg()).iter().filter(|text| *text == "524,287 moves").count(), 2);
}

#[test]
fn any_set_of_panes_shows_just_those() {
    let (run, five) = (solve(3).unwrap(), [Pane::Board, Pane::Caption, Pane::Code, Pane::Stack, Pane::Tree]);
    for choice in 1..32 {
        let panes: Vec<Pane> = (0..5).filter(|bit| choice >> bit & 1 == 1).map(|bit| five[bit]).collect();
        let frame =
            run.with(Look { panes: Some(panes.clone()), ..Look::default() }).unwrap().frame(4).unwrap();
        for pane in five {
            assert_eq!(frame.svg().contains(&format!("data-pane=\"{pane}\"")), panes.contains(&pane));
        }
    }
}

#[test]
fn users_text_stays_text() {
    let title = "</text><script>&amp; \"é\" {title}";
    let look = Look {
        title: Some(format!("{title}\u{7}")),
        peg_names: ["<a>", "{n}", "&'"].map(String::from).into(),
        ..Look::default()
    };
    let lesson = solve(2).unwrap().with(look).unwrap();
    let words = texts(lesson.frame(1).unwrap().svg());
    assert!(
        words.contains(&title.into())
            && words.contains(&"hanoi(n=1, source=<a>, target={n}, spare=&')".into()),
        "{words:?}"
    );
    assert!(texts(lesson.tree().svg()).contains(&title.into()));
    assert!(texts(plot(3).unwrap().title(title).picture().svg()).contains(&title.into()));
}

#[test]
fn long_peg_names_are_cut_in_calls_but_stay_distinct() {
    let peg_names = ["Warehouse north", "Warehouse south", "Main destination"].map(String::from).into();
    let words =
        texts(solve(2).unwrap().with(Look { peg_names, ..Look::default() }).unwrap().frame(2).unwrap().svg());
    assert!(
        words.contains(&"2: Warehouse n…→Main …".into()) && words.contains(&"Main destination".into()),
        "{words:?}"
    );
}

/// Each text's words, and where each of its letters is drawn, by the same layout that PNG and PDF use.
fn laid_out(picture: &Picture) -> Vec<Vec<(String, f32)>> {
    fn collect(group: &resvg::usvg::Group, found: &mut Vec<Vec<(String, f32)>>) {
        for node in group.children() {
            match node {
                resvg::usvg::Node::Group(group) => collect(group, found),
                resvg::usvg::Node::Text(text) => {
                    let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                    found.push(glyphs.map(|glyph| (glyph.text.clone(), glyph.transform().tx)).collect());
                }
                _ => {}
            }
        }
    }
    let mut options = resvg::usvg::Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::regular().into());
    options.fontdb_mut().set_monospace_family("DejaVu Sans");
    let mut found = Vec::new();
    collect(resvg::usvg::Tree::from_str(picture.svg(), &options).unwrap().root(), &mut found);
    found
}

/// The Hebrew letters and arrows of each text, as seen from the left.
fn seen_from_the_left(picture: &Picture) -> Vec<String> {
    let seen = |mut letters: Vec<(String, f32)>| {
        letters.sort_by(|one, other| one.1.total_cmp(&other.1));
        letters.iter().flat_map(|(text, _)| text.chars()).filter(|letter| "אבג→".contains(*letter)).collect()
    };
    laid_out(picture).into_iter().map(seen).collect()
}

#[test]
fn right_to_left_names_keep_arrows_and_arguments_in_order() {
    let look = Look { peg_names: ["א", "ב", "ג"].map(String::from).into(), ..Look::default() };
    let seen = seen_from_the_left(&solve(1).unwrap().with(look).unwrap().frame(1).unwrap());
    assert!(seen.contains(&"א→ג".into()) && seen.contains(&"אגב".into()), "{seen:?}");

    fn first(words: &[&'static str]) -> &'static str {
        trace!(first(words));
        words[2]
    }
    assert!(seen_from_the_left(&record(|| first(&["א", "ב", "ג"])).tree()).contains(&"אבגג".into()));
}

#[test]
fn wide_letters_leave_room_for_a_cards_status() {
    let peg_names =
        ["いちばん左の長い柱", "いちばん中の長い柱", "いちばん右の長い柱"].map(String::from).into();
    let frame = solve(2).unwrap().with(Look { peg_names, ..Look::default() }).unwrap().frame(1).unwrap();
    let document = roxmltree::Document::parse(frame.svg()).unwrap();
    let number = |node: roxmltree::Node, name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
    let status = document
        .descendants()
        .find(|node| node.is_element() && node.text() == Some("waiting at line 6"))
        .unwrap();
    let call = status.prev_sibling_element().unwrap();
    let ems: f64 =
        call.text().unwrap().chars().map(|letter| if letter > '\u{3000}' { 1.0 } else { 0.603 }).sum();
    // The status is 124 units wide in DejaVu Sans.
    assert!(number(call, "x") + ems * number(call, "font-size") < number(status, "x") - 124.0);
}

#[test]
fn plots_are_exact_at_64_disks_and_draw_at_any_size() {
    assert_eq!(plot(64).unwrap().table().pop().unwrap(), ["64", "18446744073709551615"]);
    assert_eq!(plot_calls(3).unwrap().table().pop().unwrap(), ["3", "15", "4"]);
    assert!(texts(plot(64).unwrap().log().picture().svg()).contains(&"age of the universe".into()));
    for disks in [0, 1, 2, 64] {
        for plot in [plot(disks).unwrap(), plot_calls(disks).unwrap().log(), plot(disks).unwrap().log()] {
            assert!(texts(plot.picture().svg()).contains(&"disks".into()));
        }
    }
}

#[test]
fn the_page_stays_small_at_any_size() {
    for disks in [0, 3, 4, 5, 20, 63, 64] {
        assert!(solve(disks).unwrap().walkthrough().html().len() <= 150_000);
        assert!(game(disks.max(1)).unwrap().html().len() < 200_000);
    }
}

#[test]
fn a_line_break_in_a_pegs_name_does_not_cut_a_caption() -> Result<()> {
    let peg_names = ["left\npeg", "B", "C"].map(String::from).into();
    let frame = solve(1)?.with(Look { peg_names, ..Look::default() })?.frame(1)?;
    assert!(frame.svg().contains(">Disk 1 moves from left peg to C.<"));
    Ok(())
}
