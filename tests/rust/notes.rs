//! A teacher's notes: where they go, how they are marked up, and how long they stay.

use hanoi_lab::*;
use proptest::prelude::*;
use tempfile::tempdir;

use crate::support::{command, lesson, printed, refused, seeded, texts};

fn noted_step(run: &Run, note: Note) -> Option<u128> {
    let notes = vec![Note { text: Some("Look!".into()), ..note }];
    let lesson = run.with(Look { notes, panes: Some(vec![Pane::Caption]), ..Look::default() }).ok()?;
    (0..=run.last_step()).find(|&step| lesson.frame_at_step(step).unwrap().description().contains("Look!"))
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_note_is_where_going_through_every_step_finds_its_place(step in 1..60_u128, after_move in 0..=7_u128) {
        let run = solve(3).unwrap();
        let call = run.at_step(step).unwrap().stack().pop().unwrap();
        let first = |event: Event, start: &str| {
            let later = run.after_move(after_move).unwrap().step() + 1..run.last_step();
            let mut moments = later.map(|step| run.at_step(step).unwrap());
            moments.find(|moment| moment.event() == event && moment.stack().pop().unwrap().starts_with(start)).map(|moment| moment.step())
        };
        let note = Note { after_move, ..Note::default() };
        prop_assert_eq!(noted_step(&run, Note { call: Some(call.clone()), ..note.clone() }), first(Event::Enter, &call));
        let typed = call.replace(' ', "").to_lowercase();
        prop_assert_eq!(noted_step(&run, Note { returning: Some(typed), ..note.clone() }), first(Event::Return, &call));
        prop_assert_eq!(noted_step(&run, Note { base_case: true, ..note }), first(Event::Return, "hanoi(0,"));
    }
}

#[test]
fn a_note_deep_in_64_disks_is_found_and_a_wrong_one_is_explained() {
    let lesson_with = |note: &str| lesson(&format!("disks = 64; [[notes]]; text = 'Look!'; {note}"));
    let last_half = lesson_with("call = 'hanoi(63, B, C, A)'").unwrap();
    let part = Part { moves: ((1 << 63) + 1..=(1 << 63) + 1).into(), ..Part::default() };
    let slides: Vec<bool> =
        last_half.slides(part).unwrap().map(|slide| slide.description().contains("Look!")).collect();
    assert_eq!(slides, [false, true, false]);
    let problem = |note| lesson_with(note).unwrap_err().to_string();
    assert!(
        problem("call = 'hanoi(63, A, C, B)'").ends_with("has none; its first call is hanoi(64, A, C, B)")
    );
    assert!(problem("call = 'hanoi(64, A, C, B)'; base-case = true").contains("only one of"));
}

#[test]
fn a_program_takes_the_notes_about_its_calls() {
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("f.py", "def f(n):\n    return 1 if n == 0 else n * f(n - 1)\nf(2)\n");
    let frames = |call: &str| {
        write(
            "a.toml",
            &format!("[[notes]]\nreturn = '{call}'\ntext = 'Look!'\n[[notes]]\nmove = 3\npause = true"),
        );
        command(folder.path(), &["export", "f.py", "--lesson", "a.toml", "-o", "a.svg"]).output().unwrap()
    };
    printed(frames("f(1)"));
    assert_eq!(std::fs::read_to_string(folder.path().join("a.svg")).unwrap().matches("Look!").count(), 1);
    printed(frames("hanoi(3, A, B, C)"));
    refused(frames("f(7)"), "its first call is f(2)");
}

/// A note's line in a frame, and those of its words that are styled.
fn drawn(version: u8, text: &str) -> (String, Vec<String>) {
    let file = format!("version = {version}; panes = ['caption']; [[notes]]; move = 0; text = '{text}'");
    let frame = lesson(&file).unwrap().frame(0).unwrap();
    let document = roxmltree::Document::parse(frame.svg()).unwrap();
    let styled = document.descendants().filter(|node| node.has_tag_name("tspan"));
    (texts(frame.svg()).pop().unwrap(), styled.map(|node| node.text().unwrap().into()).collect())
}

#[test]
fn emphasis_and_code_are_styled_and_all_else_stays_text() {
    for (marked, plain, styled) in [
        (
            "*Trust* it, **twice**: `f(n * 2)`.",
            "Trust it, twice: f(n * 2).",
            &["Trust", "twice", "f(n * 2)"][..],
        ),
        ("2*3*4 is 2 * 3 * 4, and 2**n or 3**n", "2*3*4 is 2 * 3 * 4, and 2**n or 3**n", &[]),
        (r"\*not\* <b>&amp *a", "*not* <b>&amp *a", &[]),
        ("これは*大切*です", "これは大切です", &["大切"]),
    ] {
        assert_eq!(drawn(2, marked), (plain.into(), styled.iter().map(|&word| word.into()).collect()));
        assert_eq!(drawn(1, marked), (marked.into(), Vec::new()), "version 1 had no markup");
    }
}

#[test]
fn a_note_stays_long_enough_to_read_at_any_pace() {
    let note = "Where are the smaller disks now? ".repeat(9);
    let film = lesson(&format!("disks = 2; seconds-per-move = 0.1; [[notes]]; move = 2; text = '{note}'"))
        .unwrap()
        .film(Part::default())
        .unwrap();
    let tenths = (0..(film.seconds() * 10.0) as u32).map(|tenth| film.frame_at(f64::from(tenth) / 10.0));
    let seconds = tenths.filter(|frame| frame.description().contains("Where are")).count() as f64 / 10.0;
    assert!(note.len() as f64 / seconds <= 17.0, "{seconds}");
}

#[test]
fn slides_end_on_the_finish_and_have_no_timeline() {
    let slides: Vec<Picture> = Lesson::from(solve(2).unwrap()).slides(Part::default()).unwrap().collect();
    assert_eq!(slides.len(), 1 + 3 + 1);
    assert!(texts(slides[4].svg()).contains(&"No call is running.".into()));
    assert!(
        solve(2).unwrap().frame(1).unwrap().svg().contains("timeline")
            && !slides[1].svg().contains("timeline")
    );
}
