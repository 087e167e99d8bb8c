use std::io::Read;

use hanoi_lab::*;
use proptest::prelude::*;

use crate::support::{command, hanoi, printed, seeded};

const SUBMISSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reference/submissions");

fn check(disks: u8, text: impl AsRef<[u8]>) -> Report {
    Checker::new(Puzzle::new(disks).unwrap()).check(text.as_ref()).unwrap()
}

fn outcome(report: &Report) -> (Verdict, u64, Option<u64>) {
    (report.verdict(), report.moves(), report.first_error())
}

#[test]
fn the_sample_submissions_get_their_verdicts() {
    for row in std::fs::read_to_string(format!("{SUBMISSIONS}/expected.csv")).unwrap().lines().skip(1) {
        let [file, disks, verdict, moves, first_error] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let output = hanoi(SUBMISSIONS.as_ref(), &format!("check {disks} {file} --format json"));
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let expected = serde_json::json!([
            file,
            verdict,
            moves.parse::<u64>().unwrap(),
            first_error.parse::<u64>().ok()
        ]);
        assert_eq!(
            serde_json::json!([json["file"], json["verdict"], json["moves"], json["first_error"]]),
            expected
        );
        assert_eq!(output.status.code(), Some(i32::from(!["optimal", "solved"].contains(&verdict))));
    }
}

/// `#` is the step, `D` the disk, `F` and `T` the pegs.
const SENTENCES: [&str; 19] = [
    "Move {#} of 255: {F} to {T}",
    "12:01:02 Move disk {D} from {F} to {T}",
    "将{D}号盘从{F}移到{T}",
    "Move disk {D} from {F} to {T}",
    "{#}. Take ring {D} off peg {F}, put it on peg {T}",
    "{F} -> {T}",
    "{F}→{T}",
    "{F} {T}",
    "{D} {F} {T}",
    "({F}, {T}),",
    "['{F}', '{T}', {D}]",
    "Step {#}: {F} => {T}",
    "{#}) disk {D} moves from {F} onto {T}.",
    "{\"disk\": {D}, \"from\": \"{F}\", \"to\": \"{T}\"},",
    "{\n  \"from\": \"{F}\",\n  \"to\": \"{T}\"\n},",
    "To {T} from {F}",
    "Move a disk from tower {F} to tower {T}",
    "Déplacer le disque {D} de {F} vers {T}",
    "\u{1b}[32mMove {D}\u{1b}[0m from {F} to {T}",
];
const PEG_NAMES: [[&str; 3]; 7] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["left", "middle", "right"],
    ["LEFT", "Center", "Right"],
    ["X", "Y", "Z"],
];
const HEADS: [&str; 12] = [
    "Solution: A -> C\n",
    "Disks: ",
    "Enter a number between 1 and 10: ",
    "Enter n (1-8): ",
    "Tower of Hanoi: from A to C\n",
    "",
    "How many disks? {N}\n\n",
    "{M}\n",
    "Enter the number of disks: ",
    "Tower of Hanoi, {N} disks, from A to C\n-----\n",
    "n = {N}\n",
    "Towers of Hanoi from A to C\n",
];
const FEET: [&str; 8] = [
    "",
    "\nTotal moves: {M}\n",
    "\nDone in {M} moves!",
    "\n{M}\n",
    "\nTime: 0.002 s\n",
    "\nProcess returned 0 (0x0)   execution time : 0.031 s",
    "\n2^{N} - 1 = {M}",
    "\n\nProcess finished with exit code 0\n",
];

#[derive(Debug, Clone)]
struct Style {
    sentence: &'static str,
    pegs: [&'static str; 3],
    first_disk: u8,
    separator: &'static str,
    around: [&'static str; 2],
    encoding: u8,
}

fn styles() -> impl Strategy<Value = Style> {
    use proptest::sample::select;
    let parts = (
        select(&SENTENCES[..]),
        select(&PEG_NAMES[..]),
        0..2_u8,
        select(&["\n", "\r\n", "\n\n", " ", "; "][..]),
        select(&HEADS[..]),
        select(&FEET[..]),
        0..4_u8,
    );
    parts.prop_map(|(sentence, pegs, first_disk, separator, head, foot, encoding)| Style {
        sentence,
        pegs,
        first_disk,
        separator,
        around: [head, foot],
        encoding,
    })
}

impl Style {
    fn print(&self, disks: u8, moves: &[Move]) -> Vec<u8> {
        let line = |(number, step): (u32, &Move)| {
            let text = self
                .sentence
                .replace("{#}", &number.to_string())
                .replace("{D}", &(step.disk - 1 + self.first_disk).to_string());
            text.replace("{F}", self.pegs[step.from.index()]).replace("{T}", self.pegs[step.to.index()])
        };
        let [head, foot] = self
            .around
            .map(|text| text.replace("{N}", &disks.to_string()).replace("{M}", &moves.len().to_string()));
        let text = head + &(1..).zip(moves).map(line).collect::<Vec<_>>().join(self.separator) + &foot;
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            0 => text.into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => units().flat_map(u16::to_le_bytes).collect(),
            _ => units().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_solution_in_any_style_is_read_back(disks in 2..8_u8, to_middle: bool, style in styles()) {
        let run = Puzzle::new(disks).unwrap().between(A, if to_middle { B } else { C }).unwrap().solve().unwrap();
        let report = check(disks, style.print(disks, &run.moves().collect::<Vec<_>>()));
        prop_assert_eq!(outcome(&report), (Verdict::Optimal, run.move_count() as u64, None), "{}", report);
    }

    #[test]
    fn one_corrupted_move_is_found(disks in 4..8_u8, pick: usize, style in styles()) {
        let mut moves: Vec<Move> = solve(disks).unwrap().moves().collect();
        // Any disk but the smallest has just one legal move; the other way lands on disk 1.
        let index = (pick % (moves.len() - 1)) | 1;
        let Move { from, to, .. } = moves[index];
        moves[index].to = [A, B, C].into_iter().find(|&peg| peg != from && peg != to).unwrap();
        let report = check(disks, style.print(disks, &moves));
        prop_assert_eq!(outcome(&report), (Verdict::Illegal, moves.len() as u64, Some(index as u64 + 1)), "{}", report);
    }

    /// `PROPTEST_CASES` lengthens this into a real fuzz run.
    #[test]
    fn no_damage_makes_the_reader_panic(style in styles(), disks in 0..=64_u8, damage in prop::collection::vec((any::<usize>(), prop::collection::vec(any::<u8>(), 0..4)), 0..30)) {
        let mut text = style.print(3, &solve(3).unwrap().moves().collect::<Vec<_>>());
        for (at, bytes) in damage {
            let at = at % text.len().max(1);
            text.splice(at..text.len().min(at + 1), bytes);
        }
        let report = check(disks % 5 + disks / 60 * 60, text);
        prop_assert!(report.to_string().starts_with(report.verdict().name()));
        prop_assert_eq!(report.run().is_ok(), report.verdict() != Verdict::Unreadable);
    }
}

#[test]
fn our_own_lists_are_read_for_every_variant() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in [
        "0",
        "1",
        "11",
        "4 --rules cyclic",
        "4 --rules adjacent --to B",
        "9 --pegs 4",
        "5 --pegs 6",
        "5 --start random --goal random --seed 3",
    ] {
        for format in ["text", "csv", "json"] {
            std::fs::write(
                folder.path().join("moves"),
                printed(hanoi(folder.path(), &format!("solve {puzzle} --format {format}"))),
            )
            .unwrap();
            assert!(
                printed(hanoi(folder.path(), &format!("check {puzzle} moves"))).starts_with("moves: optimal"),
                "{puzzle} {format}"
            );
        }
    }
    assert_eq!(
        check(3, printed(hanoi(folder.path(), "solve 3 --format boards"))).verdict(),
        Verdict::Unreadable
    );
}

#[test]
fn a_broken_line_is_reported_wherever_it_is() {
    let styles = [
        ("Move disk {D} from {F} to {T}", 0, "Move disk 1 from A to"),
        ("{F} -> {T}", 0, "A -> Q"),
        ("{F} {T}", 2, "1 x"),
        ("{F} {T}", 2, "1 3 2"),
        ("{F} -> {T}", 0, "? -> ?"),
        ("Move disk {D} from {F} to {T}", 0, "Move disk -3 from A to C"),
        ("disk={D} from={F} to={T}", 0, "disk=1 from=A to="),
        ("{F} {T}", 2, "1"),
        ("{F} {T}", 2, "1 -3"),
        ("{F} -> {T}", 0, "A -> undefined"),
        ("Move disk {D} from {F} to {T}", 0, "Move disk {n} from {src} to {dst}"),
    ];
    for ((sentence, pegs, broken), line) in
        styles.into_iter().flat_map(|style| [1, 4, 7].map(|line| (style, line)))
    {
        let style = Style {
            sentence,
            pegs: PEG_NAMES[pegs],
            first_disk: 1,
            separator: "\n",
            around: ["", ""],
            encoding: 0,
        };
        let text = String::from_utf8(style.print(3, &solve(3).unwrap().moves().collect::<Vec<_>>())).unwrap();
        let mut lines: Vec<&str> = text.lines().collect();
        lines[line - 1] = broken;
        let report = check(3, lines.join("\n")).to_string();
        assert!(
            report.starts_with(&format!("unreadable\n  Line {line} ")) && report.contains(broken),
            "{report}"
        );
    }
    assert_eq!(check(3, "3 7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3").verdict(), Verdict::Optimal);
    assert!(check(2, "A B\n@@ ##\nA C\nB C").to_string().contains("Line 2 is among the moves"));
    assert!(check(2, "A B\noops\nA C\nB C").to_string().contains("Line 2 is among the moves"));
}

#[test]
fn what_only_looks_like_moves_is_not_believed() {
    assert_eq!(check(3, "hanoi.c:3:1: error: expected ';'").verdict(), Verdict::Unreadable);
    let crash = format!("1 3\n1 2\nRangeError: too deep\n{}", "    at hanoi (h.js:2:3)\n".repeat(9));
    assert_eq!(outcome(&check(3, crash)), (Verdict::Unfinished, 2, None));
    assert_eq!(outcome(&check(2, "1 1 2\n1 2 3\n2 1 3")), (Verdict::Illegal, 3, Some(3)));
    assert_eq!(
        check(2, "Move the top disk from A to B\nMove disk 2 from A to C\nMove the top disk from B to C")
            .verdict(),
        Verdict::Optimal
    );
}

#[test]
fn two_readings_with_different_verdicts_name_the_option() {
    assert!(
        check(1, "1 2")
            .to_string()
            .contains("with --first-peg 1, and with --first-peg 0 it would be illegal")
    );
    let settled =
        Checker { first_peg: Some(0), ..Checker::new(Puzzle::new(1).unwrap()) }.check(&b"1 2"[..]).unwrap();
    assert!(settled.verdict() == Verdict::Illegal && !settled.to_string().contains("two ways"));
    let named = Checker {
        peg_names: ["S", "A", "D"].map(String::from).into(),
        ..Checker::new(Puzzle::new(2).unwrap())
    };
    assert_eq!(named.check(&b"S->A\nS->D\nA->D"[..]).unwrap().verdict(), Verdict::Optimal);
}

#[test]
fn another_peg_counts_unless_one_was_asked_for() {
    let strict =
        Checker { any_peg: false, ..Checker::new(Puzzle::new(2).unwrap()) }.check(&b"AC AB CB"[..]).unwrap();
    assert_eq!((strict.verdict(), strict.causes()), (Verdict::WrongPeg, &[Mistake::SwappedAtTheTop][..]));
    assert!(check(2, "AC AB CB").to_string().contains("the tower is on B"));
    assert_eq!(check(1, "AB BA").verdict(), Verdict::Unfinished);
}

#[test]
fn wasted_moves_are_counted_and_found() {
    assert!(
        check(2, "AB BC CB AC BC")
            .to_string()
            .contains("with 2 moves wasted. It leaves the shortest way at move 2.")
    );
    let mut moves: Vec<String> =
        solve(14).unwrap().moves().map(|step| format!("{} {}\n", step.from, step.to)).collect();
    moves.insert(8191, "B A\nA B\n".into());
    assert!(
        check(14, moves.concat())
            .to_string()
            .contains("2 moves wasted. It leaves the shortest way at move 8,192.")
    );
}

/// Real faulty programs, written apart from the library's model of them.
#[test]
fn each_known_mistake_is_named_and_no_other_is_guessed() {
    use Mistake::*;
    let programs = [
        (PegsNeverChange, "if n: h(n-1,s,t,p); m(n,s,t); h(n-1,s,t,p)"),
        (FixedSpare, "if n: h(n-1,s,'B',t); m(n,s,t); h(n-1,'B',t,s)"),
        (FirstCallOrder, "if n: h(n-1,p,s,t); m(n,s,t); h(n-1,p,t,s)"),
        (SecondCallOrder, "if n: h(n-1,s,p,t); m(n,s,t); h(n-1,t,p,s)"),
        (NeverEnds, "if n==1: return m(1,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n,p,t,s)"),
        (BaseFallsThrough, "if n==1: m(1,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (IdleBaseCase, "if n>1: h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (MoveForNoDisks, "if n==0: return m(0,s,t)\n h(n-1,s,p,t); m(n,s,t); h(n-1,p,t,s)"),
        (MoveTooEarly, "if n: m(n,s,t); h(n-1,s,p,t); h(n-1,p,t,s)"),
        (MoveTooLate, "if n: h(n-1,s,p,t); h(n-1,p,t,s); m(n,s,t)"),
        (MissingMove, "if n==1: return m(1,s,t)\n h(n-1,s,p,t); h(n-1,p,t,s)"),
        (MissingCall, "if n: h(n-1,s,p,t); m(n,s,t)"),
    ];
    for (mistake, body) in programs {
        let source = format!(
            "def m(n,s,t): print('Move disk',n,'from',s,'to',t)\ndef h(n,s,t,p):\n {body}\nh(4,'A','C','B')"
        );
        let output = std::process::Command::new("python3").args(["-c", &source]).output().unwrap();
        assert_eq!(check(4, output.stdout).causes(), [mistake], "{body}");
    }
    assert!(check(2, "AC AC AC").to_string().contains("Likely cause"));
    assert!(check(1, "BC").causes().is_empty() && check(3, "AC AB CB AC").causes().is_empty());
}

#[test]
fn endless_huge_and_binary_input_meets_a_limit() {
    let checker = Checker::new(Puzzle::new(3).unwrap());
    let message = |list: &mut dyn Read| checker.check(list).unwrap().to_string();
    assert!(message(&mut std::io::repeat(b'x')).contains("128 KiB without a move"));
    assert!(message(&mut b"A C\n".chain(std::io::repeat(b' '))).contains("128 KiB without a move"));
    assert!(message(&mut std::io::repeat(0)).contains("not plain text"));
    let one_line: String =
        solve(17).unwrap().moves().map(|step| format!("{}->{} ", step.from, step.to)).collect();
    assert_eq!(outcome(&check(17, one_line)), (Verdict::Optimal, 131_071, None));
}

#[test]
fn a_gradebook_goes_on_past_a_bad_file_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("=1+1,a;=2.txt"), "A C").unwrap();
    let output = command(folder.path(), &["check", "1", "gone.txt", "=1+1,a;=2.txt", "--format", "csv"])
        .output()
        .unwrap();
    let rows: Vec<&str> = std::str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert!(
        rows[0].starts_with("\u{feff}file,verdict,moves,first_error,")
            && rows[1].starts_with("gone.txt,unreadable,0,,")
    );
    assert!(rows[2].starts_with("\"'=1+1,a;'=2.txt\",optimal,1,,0,"), "{rows:?}");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn the_exit_status_is_about_every_list_even_if_nobody_reads_the_verdicts() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("right"), "A C").unwrap();
    std::fs::write(folder.path().join("wrong"), "A B").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = command(folder.path(), &["check", "1", "right", "wrong"]).stdout(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
