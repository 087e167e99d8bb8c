//! A teacher can translate what `check`, a review, a stopped trace, a plot and a table say.

use hanoi_lab::*;

use crate::support::{hanoi, page_data, printed, texts};

const SPANISH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/lessons/torres-de-hanoi.toml");
const PEG_NAMES: [&str; 3] = ["α", "β", "γ"];

/// Every sentence replaced by a marker, which keeps the sentence's values.
fn markers() -> Words {
    let mut words = Words::default();
    for key in Words::keys() {
        let english = Words::default();
        let names = english.get(key).split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        let values: String = names.map(|(name, _)| format!(" {{{name}}}")).collect();
        words.replace(key, &format!("§{values}")).unwrap();
    }
    words
}

fn marked_look() -> Look {
    Look { words: markers(), peg_names: PEG_NAMES.map(String::from).into(), ..Look::default() }
}

fn latin_words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty()).collect()
}

/// Checks that a text has markers, and no word or peg letter but those of `allowed`.
#[track_caller]
fn assert_translated(text: &str, allowed: &str) {
    let allowed = latin_words(allowed);
    let mut left = latin_words(text);
    left.retain(|word| !allowed.contains(word));
    assert!(text.contains('§') && left.is_empty(), "{left:?} in {text}");
}

/// What is drawn, and what a screen reader hears.
fn all_text(picture: &Picture) -> String {
    format!("{} {}", texts(picture.svg()).join(" "), picture.description())
}

/// Lists for two disks, with every verdict and many of the problems, doubts and hints.
const LISTS: [&str; 14] = [
    "1 2\n1 3\n2 3",
    "1 3\n3 2\n1 3\n2 3",
    "1 3\n1 2\n3 2",
    "1 2\n1 3",
    "1 3\n1 3\n1 3",
    "1 3\n1 2\n2 3",
    "1 2\n1 3\n2 3\n3 1",
    "1 2\n1 3\n2 3\n1 2",
    "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3",
    "1 2\n1 3\n2 3\nKilled",
    "ж\nж\n1 2\n1 3\n2 3",
    "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]",
    "[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]",
    "",
];

fn marked_reports() -> Vec<Report> {
    let Look { words, peg_names, .. } = marked_look();
    let checker = Checker { words, shown_peg_names: peg_names, ..Checker::new(Puzzle::new(2).unwrap()) };
    LISTS.iter().map(|list| checker.check(list.as_bytes()).unwrap()).collect()
}

#[test]
fn no_english_is_left_in_a_report() {
    let reports = marked_reports();
    for verdict in Verdict::ALL.iter().filter(|&&verdict| verdict != Verdict::Missing) {
        assert!(reports.iter().any(|report| report.verdict() == *verdict), "no list is {verdict}");
    }
    for report in reports {
        let text = report.to_string();
        let (verdict, lines) = text.split_once('\n').unwrap();
        assert_eq!(verdict, report.verdict().name());
        // Letters say how the list was read, and the rest is quoted from it.
        assert_translated(lines, "A B C Killed");
        let json = serde_json::json!(report);
        let sentences = ["summary", "advice"].map(|field| json[field].as_str().unwrap_or(""));
        assert_translated(&sentences.join(" "), "B Killed");
    }
}

#[test]
fn no_english_is_left_in_a_students_marks() -> Result<()> {
    let Look { words, peg_names, .. } = marked_look();
    let checker = Checker { words, shown_peg_names: peg_names, ..Checker::new(Puzzle::new(2)?) };
    for list in LISTS {
        let marks = checker.mark(1..=3, |disks| (disks > 1).then_some(list.as_bytes()))?;
        let json = serde_json::json!(marks);
        let sentences = ["summary", "advice"].map(|field| json[field].as_str().unwrap_or(""));
        assert_translated(&sentences.join(" "), "B Killed");
    }
    Ok(())
}

#[test]
fn no_english_is_left_in_a_review() {
    for report in marked_reports().iter().filter(|report| report.verdict() != Verdict::Unreadable) {
        let review = report.run().unwrap().with(marked_look()).unwrap();
        for step in 0..=review.run().last_step() {
            assert_translated(&all_text(&review.frame_at_step(step).unwrap()), "Killed");
        }
    }
}

/// Its first call has the pegs in the wrong order.
fn f(n: u32, x: Peg, y: Peg, z: Peg) {
    trace!(f(n, x, y, z));
    if n > 0 {
        f(n - 1, x, y, z);
        move_disk(n, x, y);
        f(n - 1, z, y, x);
    }
}

/// It never ends, unless it panics.
fn g(n: i32, x: Peg, y: i32) {
    trace!(g(n, x, y));
    assert!(n >= 0, "ж");
    g(n + y, x, y);
}

fn stopped_runs() -> Result<Vec<Run>> {
    Ok(vec![
        watch(2, || f(2, A, C, B))?,
        watch(3, || f(2, A, C, B))?,
        watch(2, || f(2, B, C, A))?,
        watch(1, || g(1, A, 0))?,
        watch(1, || g(1, A, 1))?,
        watch(1, || g(1, A, -1))?,
    ])
}

#[test]
fn no_english_is_left_where_a_trace_is_refused_or_stopped() -> Result<()> {
    for run in stopped_runs()? {
        let frame = run.with(marked_look())?.frame_at_step(run.last_step())?;
        assert_translated(&all_text(&frame), "f g n x y z");
    }
    Ok(())
}

#[test]
fn no_english_is_left_in_any_plot() -> Result<()> {
    let (puzzle, stopped) = (Puzzle::new(5)?, stopped_runs()?);
    let variants = [puzzle, puzzle.with_rules(Rules::Cyclic)?, puzzle.with_pegs(4)?, puzzle.with_pegs(5)?];
    let with_gaps = plot(40)?.with_formula("2ⁿ", |n| 2_u32.strict_pow(n))?.with_counts("0", [1, 0])?;
    let mut plots = vec![
        plot(64)?.log(),
        plot_calls(0)?,
        plot_calls(9)?,
        Plot::compare(&variants)?,
        Plot::disks(&stopped[0]),
        Plot::depth(&stopped[3])?,
        Plot::calls(&stopped),
        Plot::moves(&[record(|| ())]),
        with_gaps.log(),
    ];
    for disks in [1, 10, 15, 20, 30, 50, 60, 64] {
        plots.push(plot(disks)?);
    }
    for plot in plots {
        let plot = plot.words(markers());
        assert_translated(&all_text(&plot.picture()), "");
        assert_translated(&plot.table()[0].join(" "), "");
    }
    Ok(())
}

#[test]
fn no_english_is_left_in_a_table() -> Result<()> {
    let table = solve(2)?.with(marked_look())?.table(..)?;
    assert_translated(&table.output().text(), "hanoi");
    Ok(())
}

#[test]
fn a_review_page_carries_only_its_own_sentences() -> Result<()> {
    let report = Checker::new(Puzzle::new(2)?).check(&b"A C\nA C\nA C"[..])?;
    let data = page_data(report.run()?.walkthrough().html());
    assert!(data.contains(Mistake::PegsNeverChange.hint()));
    assert!(!data.contains(Mistake::MissingCall.hint()) && !data.contains("log scale"));
    Ok(())
}

#[test]
fn check_and_plot_use_a_lesson_files_words() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    std::fs::copy(SPANISH, folder.join("es.toml"))?;
    std::fs::write(folder.join("list.txt"), "A B\nA C\nB C")?;

    let json = printed(hanoi(folder, "check 2 list.txt --lesson es.toml --format json -o review.html"));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let summary = "Tras 3 movimientos, el mínimo posible, la torre está en C.";
    assert_eq!([&json["verdict"], &json["summary"]], ["optimal", summary]);
    assert!(page_data(&std::fs::read_to_string(folder.join("review.html"))?).contains(summary));

    printed(hanoi(folder, "plot 64 --lesson es.toml -o plot.svg"));
    assert!(std::fs::read_to_string(folder.join("plot.svg"))?.contains("585 mil millones de años"));
    Ok(())
}

#[test]
fn a_list_may_use_a_lesson_files_peg_names_or_any_others() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("trees.toml"), "peg-names = ['oak', 'ash', 'elm']")?;
    let check = |list: &str| {
        std::fs::write(folder.path().join("list.txt"), list).unwrap();
        String::from_utf8(hanoi(folder.path(), "check 2 list.txt --lesson trees.toml").stdout).unwrap()
    };
    for list in ["oak to elm\noak to ash\nelm to ash", "A to C\nA to B\nC to B", "1 3\n1 2\n3 2"] {
        let report = check(list);
        assert!(report.contains("the tower is on ash, but it should be on elm."), "{report}");
        assert!(report.contains("If ash was allowed, use --to B"), "{report}");
    }
    Ok(())
}

#[test]
fn the_spanish_lesson_has_every_verdict_hint_and_label() -> Result<()> {
    let spanish = serde_json::json!(Settings::read(SPANISH)?.words);
    let groups = "advice cause count doubt duration hint landmark mistake plot problem reading report review rule \
                  stop table trace verdict";
    let is_wanted = |key: &&str| groups.split(' ').any(|group| key.split('.').next() == Some(group));
    let missing: Vec<&str> = Words::keys().filter(is_wanted).filter(|key| spanish[key].is_null()).collect();
    assert_eq!(missing, [""; 0]);
    Ok(())
}
