//! Errors that a program can act on, and their wording in the library and in the command.

use hanoi_lab::*;
use tempfile::tempdir;

use crate::support::{hanoi, refused};

#[test]
fn only_the_command_words_a_remedy_with_its_flags() {
    let folder = tempdir().unwrap();
    let empty = folder.path().join("empty.toml");
    std::fs::write(&empty, "").unwrap();
    let lesson = Lesson::from(solve(33).unwrap());
    let whole_tree = TreeOptions { depth: Depth::All, ..TreeOptions::default() };
    let random = Settings { start: Some("random".into()), ..Settings::default() };
    let listing = lesson.run().write_moves(Vec::new(), ListFormat::Text, (..).into(), NO_PROGRESS);
    let cases = [
        (
            listing.err(),
            Remedy::CountMoves,
            "solve 33",
            "; choose some with --moves, or ask for --format count\n",
        ),
        (lesson.frames(Part::default()).err(), Remedy::MakePage, "frames 33", "with `hanoi export`\n"),
        (lesson.film(Part::default()).err(), Remedy::FewerMoves, "export 33 -o a.gif", "with --moves"),
        (lesson.tree_with(whole_tree).err(), Remedy::FoldTree, "tree 33 --depth all", "with --depth"),
        (
            random.puzzle().err(),
            Remedy::GiveSeed,
            "check 3 - --start random",
            "seed; give one, such as --seed 1\n",
        ),
        (
            Settings::read(empty).err(),
            Remedy::UseStarter,
            "solve --lesson empty.toml",
            "empty; `hanoi lesson`",
        ),
    ];
    for (error, remedy, arguments, advice) in cases {
        let error = error.unwrap();
        let message = error.to_string();
        assert!(error.remedies().contains(&remedy) && message.contains(&remedy.to_string()), "{message}");
        assert!(!message.contains(" --") && !message.contains("`hanoi"), "{message}");
        refused(hanoi(folder.path(), arguments), advice);
    }
}

#[test]
fn errors_carry_what_a_program_needs() {
    let run = solve(3).unwrap();
    assert!(matches!(run.after_move(8), Err(Error::NoSuchMove { number: 8, count: 7 })));
    assert!(matches!(run.at_step(999), Err(Error::NoSuchStep { last, .. }) if last == run.last_step()));
    assert!(matches!(Settings::from_toml("\ndisk = 3"), Err(Error::LessonFile { path: None, line: 2, .. })));
    let four_pegs = run.puzzle().with_pegs(4).unwrap();
    assert!(matches!(four_pegs.solve_by(Method::Iterative), Err(Error::NoSolver(_))));
}
