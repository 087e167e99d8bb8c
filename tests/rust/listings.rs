//! The code that lessons show is real: each program prints the solver's own moves.

use std::path::Path;

use hanoi_lab::*;

use crate::support::tool;

/// Builds a listing if it needs that, and returns a way to run it with some arguments.
pub fn program(path: &str) -> impl Fn(&[&str]) -> String + use<> {
    let source = format!("{}/src/solve/listings/{path}", env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    let built = folder.path().join("program").display().to_string();
    let command: Vec<String> = match Path::new(path).extension().unwrap().to_str().unwrap() {
        "rs" => {
            (
                tool(
                    folder.path(),
                    "clippy-driver",
                    &["--edition=2024", "-Dwarnings", &source, "-o", &built],
                ),
                vec![built],
            )
                .1
        }
        "c" => {
            (tool(folder.path(), "cc", &["-Wall", "-Wextra", "-Werror", &source, "-o", &built]), vec![built])
                .1
        }
        "java" => {
            (
                tool(folder.path(), "javac", &["-Xlint", "-Werror", "-d", ".", &source]),
                vec!["java".into(), "Hanoi".into()],
            )
                .1
        }
        "py" => vec!["python3".into(), source],
        "js" => vec!["node".into(), source],
        _ => vec!["racket".into(), source],
    };
    move |arguments| {
        let all: Vec<&str> =
            command[1..].iter().map(String::as_str).chain(arguments.iter().copied()).collect();
        tool(folder.path(), &command[0], &all)
    }
}

/// The moves as the listings print them.
pub fn lines(run: &Run) -> String {
    run.moves().map(|Move { disk, from, to }| format!("{disk} {from} {to}\n")).collect()
}

#[test]
fn every_classic_listing_prints_the_solvers_moves() {
    for file in ["hanoi.rs", "hanoi.py", "hanoi.js", "hanoi.c", "Hanoi.java", "hanoi.rkt"] {
        let program = program(&format!("classic/{file}"));
        for disks in [0, 1, 6] {
            assert_eq!(program(&[&disks.to_string()]), lines(&solve(disks).unwrap()), "{file}");
        }
    }
}

/// Checks that in each language, every step marks a line that shows what the step does.
pub fn check_marked_lines(run: &Run, languages: &[Language]) {
    for &code in languages {
        let lesson = run.with(Look { code, ..Look::default() }).unwrap();
        for step in 1..run.last_step() {
            let moment = run.at_step(step).unwrap();
            let picture = lesson.pane(Pane::Code, &moment).unwrap();
            let document = roxmltree::Document::parse(picture.svg()).unwrap();
            let top = |node: roxmltree::Node| {
                let place = node.ancestors().find_map(|group| group.attribute("transform")).unwrap();
                place.trim_start_matches("translate(0 ").trim_end_matches(')').parse::<f64>().unwrap()
            };
            let marker = document
                .descendants()
                .find(|node| node.attribute("fill") == Some("#ffe7a3"))
                .expect("a marked line");
            let height: f64 = marker.attribute("height").unwrap().parse().unwrap();
            let rows = top(marker)..top(marker) + height - 1.0;
            let marked =
                document.descendants().filter(|node| node.has_tag_name("text") && rows.contains(&top(*node)));
            let text: String = marked
                .flat_map(|node| node.descendants())
                .filter(|node| node.is_text())
                .filter_map(|node| node.text())
                .collect();
            let name_of =
                |moment: Moment| moment.stack().pop().unwrap().split('(').next().unwrap().to_owned();
            let expected = match moment.event() {
                Event::Move(_) => "move".into(),
                Event::Call => name_of(run.at_step(step + 1).unwrap()),
                Event::Enter => name_of(moment),
                _ => continue,
            };
            assert!(text.contains(&expected), "{code}, step {step}: {text:?} lacks {expected:?}");
        }
    }
}

#[test]
fn the_marked_line_is_the_one_that_runs() {
    check_marked_lines(&solve(2).unwrap(), Language::ALL);
}
