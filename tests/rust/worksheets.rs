//! Worksheets' keys, against solvers and programs that know nothing of them.

use std::collections::HashSet;
use std::path::Path;

use hanoi_lab::*;

use crate::support::{hanoi, printed, refused, texts, tool};

fn tower(disks: u8, from: Peg, to: Peg, look: Look) -> Lesson {
    Puzzle::new(disks).unwrap().between(from, to).unwrap().solve().unwrap().with(look).unwrap()
}

/// The text of the sheet, and of its key.
fn words(lesson: &Lesson, exercise: Exercise, seed: u64) -> [String; 2] {
    let pages = lesson.worksheet_with(&[exercise], Paper::Letter, seed).unwrap();
    pages.map(|pages| pages.iter().flat_map(|page| texts(page.svg())).collect::<Vec<_>>().join(" "))
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

/// Each page of the PDF, with its lines as they are laid out.
fn pages(folder: &Path, arguments: &str) -> Vec<String> {
    printed(hanoi(folder, &format!("worksheet {arguments} -o sheets.pdf")));
    tool(folder, "pdftotext", &["-layout", "sheets.pdf", "-"])
        .split_terminator('\u{c}')
        .map(String::from)
        .collect()
}

#[test]
fn two_hundred_sheets_have_other_pegs_and_other_answers() {
    let folder = tempfile::tempdir().unwrap();
    let all = pages(folder.path(), "4 --copies 200");
    let without_number =
        |key: &String| key.lines().filter(|line| !line.contains("Answer key")).collect::<String>();
    let keys: HashSet<String> = all[200..].iter().map(without_number).collect();
    assert!(keys.len() >= 195, "{}", keys.len());
    let titles: HashSet<&str> = all[..6].iter().map(|sheet| sheet.lines().next().unwrap()).collect();
    assert_eq!(titles.len(), 6);
    assert!(pages(folder.path(), "4 --to B --copies 3").iter().all(|page| page.contains("from A to B")));
}

#[test]
fn every_tree_has_something_to_fill_in() -> Result<()> {
    let puzzle = Puzzle::new(2)?;
    for puzzle in
        [puzzle, puzzle.with_rules(Rules::Adjacent)?, puzzle.with_rules(Rules::Cyclic)?, puzzle.with_pegs(4)?]
    {
        for (disks, seed) in (2..=4).flat_map(|disks| (0..30).map(move |seed| (disks, seed))) {
            let [sheet, key] = words(&puzzle.with_disks(disks)?.solve()?.into(), Exercise::Tree, seed);
            assert!(sheet.matches('→').count() < key.matches('→').count(), "{puzzle:?} {disks} {seed}");
        }
    }
    Ok(())
}

#[test]
fn the_mistake_in_the_key_is_the_first_on_the_sheet() {
    let mut lists = HashSet::new();
    for seed in 0..40 {
        let [sheet, key] = words(&tower(3, B, A, Look::default()), Exercise::Mistake, seed);
        let mut piles = [vec![], vec![3, 2, 1], vec![]];
        let moves: Vec<&[u8]> = sheet.split(". disk ").skip(1).map(|text| &text.as_bytes()[..13]).collect();
        let first_illegal = moves.iter().position(|text| {
            let (disk, from, to) =
                (text[0] - b'0', usize::from(text[7] - b'A'), usize::from(text[12] - b'A'));
            let is_legal = piles[from].pop() == Some(disk) && piles[to].last().is_none_or(|&top| top > disk);
            piles[to].push(disk);
            !is_legal || from == to
        });
        match first_illegal {
            Some(index) => assert!(key.contains(&format!("Move {}, ", index + 1)), "{key}"),
            None => {
                assert!(piles[0].len() < 3 && key.contains(&format!("After {} moves", moves.len())), "{key}")
            }
        }
        assert!(!sheet.contains("In the program") && !sheet.contains("hanoi"));
        lists.insert(moves.concat());
    }
    assert!(lists.len() >= 10);
}

#[test]
fn the_completed_code_runs_and_moves_the_tower_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let all = pages(folder.path(), "3 --exercises code --code python --copies 20");
    let mut bodies = HashSet::new();
    for (sheet, key) in all[..20].iter().zip(&all[20..]) {
        assert_eq!(sheet.split_once("def ").unwrap().1.matches("____").count(), 11, "{sheet}");
        let line = |start| key.lines().find_map(|line| Some(&line[line.find(start)?..])).unwrap();
        let calls: Vec<&str> =
            key.lines().filter_map(|line| Some(&line[line.find("hanoi(n -")?..])).collect();
        let body = [line("if n"), " return", calls[0], line("move_disk"), calls[1]].join("\n ");
        let [source, target, spare] = ["from peg ", "to peg ", "with peg "]
            .map(|before| between(key, before, "\n").split([' ', ',']).next().unwrap());
        let program = format!(
            "move_disk = print\n{}\n {body}\nhanoi(2, {source}='A', {target}='C', {spare}='B')",
            line("def ")
        );
        assert_eq!(tool(folder.path(), "python3", &["-c", &program]), "1 A B\n2 A C\n1 B C\n", "{program}");
        bodies.insert(body);
    }
    assert!(bodies.len() >= 8);
}

#[test]
fn the_induction_key_has_the_published_counts_and_the_sheet_has_no_code() -> Result<()> {
    for (rules, base, counts) in
        [(Rules::Classic, 2_u64, "1 3 7 15 31 63"), (Rules::Adjacent, 3, "2 8 26 80 242 728")]
    {
        let lesson = Lesson::from(Puzzle::new(3)?.with_rules(rules)?.solve()?);
        for seed in 0..5 {
            let [sheet, key] = words(&lesson, Exercise::Induction, seed);
            let disks: u32 = between(&sheet, "give for ", " disks").parse().unwrap();
            assert_eq!(
                between(&key, &format!("M({disks}) = "), ".").replace(',', ""),
                (base.pow(disks) - 1).to_string()
            );
            assert!(
                key.contains(counts) && key.contains(&format!("M(n + 1) = {base} × M(n) + {}.", base - 1))
            );
            assert!(!sheet.contains(counts) && !sheet.contains('ⁿ') && !sheet.contains("source"));
        }
    }
    Ok(())
}

#[test]
fn a_programs_key_has_its_real_calls_stack_and_answers() {
    fn fib(n: usize, calls: &mut Vec<(usize, usize)>) -> usize {
        let place = calls.len();
        calls.push((n, 0));
        calls[place].1 = if n < 2 { n } else { fib(n - 1, calls) + fib(n - 2, calls) };
        calls[place].1
    }
    let folder = tempfile::tempdir().unwrap();
    let function = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n";
    for main in ["print(fib(6))", "print(fib(6), fib(2))"] {
        std::fs::write(folder.path().join("fib.py"), format!("{function}{main}")).unwrap();
        for key in &pages(folder.path(), "fib.py --copies 4")[4..] {
            assert!(key.contains("The run starts with fib(6)."));
            let rows = |text: &str| -> Vec<(usize, usize)> {
                let rows = text.lines().filter_map(|line| line.trim().strip_prefix("fib(")?.split_once(')'));
                rows.map(|(n, rest)| (n.parse().unwrap(), rest.trim_matches([' ', '→']).parse().unwrap_or(0)))
                    .collect()
            };
            let mut calls = Vec::new();
            fib(between(key, "time that fib(", ")").parse().unwrap(), &mut calls);
            assert_eq!(rows(between(key, "1. Trace", "2. Write")), calls);

            let top: usize = between(key, "stack when fib(", ")").parse().unwrap();
            let stack: Vec<usize> =
                rows(between(key, "2. Write", "3. What")).iter().map(|row| row.0).collect();
            assert_eq!(stack, [top].into_iter().chain(top.max(1) + 1..=6).collect::<Vec<_>>());

            let answers = rows(between(key, "3. What", "Answer key"));
            assert!(answers.len() == 4 && answers.iter().all(|&(n, answer)| fib(n, &mut calls) == answer));
        }
    }
}

#[test]
fn an_exercise_that_does_not_fit_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("flat.py"), "def f(n):\n    return n\nf(1)\nf(2)").unwrap();
    for (arguments, cause) in [
        ("3 --rules cyclic --exercises induction", "`induction` needs"),
        ("3 --pegs 4 --exercises mistake", "`mistake` needs"),
        ("3 --exercises tre", "tree"),
        ("3 --exercises board --code java", "--code"),
        ("flat.py --exercises board", "is about the puzzle"),
        ("flat.py", "nothing to trace"),
    ] {
        refused(hanoi(folder.path(), &format!("worksheet {arguments}")), cause);
    }
    assert_eq!(pages(folder.path(), "3 --rules cyclic --exercises ALL").len(), 2);
}

/// The published counts for four pegs are 1, 3, 5, 9, 13 and 17.
#[test]
fn a_sheet_for_four_pegs_tells_a_split_that_is_best() -> Result<()> {
    let fewest = [0, 1, 3, 5, 9, 13, 17];
    for disks in 3..=6 {
        let [sheet, _] = words(&Puzzle::new(disks)?.with_pegs(4)?.solve()?.into(), Exercise::Board, 1);
        let parked: usize =
            between(&sheet, "best_split parks ", &format!(" of {disks} disks")).parse().unwrap();
        assert_eq!(2 * fewest[parked] + (1 << (disks - parked)) - 1, fewest[disks]);
    }
    Ok(())
}
