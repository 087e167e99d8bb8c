//! Solutions are printed in random templates, with boards and noise, and must be read back.

use hanoi_lab::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

/// `#` is the step, `D` the disk, `F` and `T` the pegs, `f` and `t` their second names, `S` the spare.
const SENTENCES: [&str; 26] = [
    "Move {#} of 255: {F} to {T}",
    "12:01:02 Move disk {D} from {F} to {T}",
    "将{D}号盘从{F}移到{T}",
    "Move disk {D} from {F} to {T}",
    "Move disk {D} from {F} to {T} using {S}",
    "{#}. Take ring {D} off peg {F}, put it on peg {T}",
    "{F} -> {T}",
    "{F}→{T}",
    "{T} <- {F}",
    "{F} {T}",
    "{D} {F} {T}",
    "{D};{F};{T}",
    "({F}, {T}),",
    "['{F}', '{T}', {D}]",
    "Step {#}: {F} => {T}",
    "{#}) disk {D} moves from {F} onto {T}.",
    "{\"disk\": {D}, \"from\": \"{F}\", \"to\": \"{T}\"},",
    "{\n  \"from\": \"{F}\",\n  \"to\": \"{T}\"\n},",
    "To {T} from {F}",
    "MOVE A DISK FROM TOWER {F} TO TOWER {T}",
    "Déplacer le disque {D} de {F} vers {T}",
    "Переложить диск {D} с {F} на {T}",
    "\u{1b}[32mMove {D}\u{1b}[0m from {F} to {T}",
    "{F} ({f}) --> {T} ({t})",
    "ring {D} lands on {T}",
    "Disk D{D} => {T}",
];
const PEG_NAMES: [[&str; 3]; 12] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["left", "middle", "right"],
    ["LEFT", "Center", "Right"],
    ["X", "Y", "Z"],
    ["PegA", "PegB", "PegC"],
    ["Source", "Helper", "Destination"],
    ["oak", "ash", "elm"],
    ["पहला", "दूसरा", "तीसरा"],
    ["🍎", "🍐", "🍒"],
];
const HEADS: [&str; 13] = [
    "",
    "Disks: ",
    "Enter a number between 1 and 10: ",
    "Enter n (1-8): ",
    "How tall is your Hanoi stack? ",
    "Tower of Hanoi: from A to C\n",
    "How many disks? {N}\n\n",
    "{M}\n",
    "Tower of Hanoi, {N} disks, from A to C\n-----\n",
    "n = {N}\n",
    "Towers of Hanoi from A to C\n",
    "Student ID: 12345\nTest 1\n",
    "Welcome to Hanoi\n",
];
const FEET: [&str; 9] = [
    "",
    "\nTotal moves: {M}\n",
    "\nDone in {M} moves!",
    "\n{M}\n",
    "\nTime: 0.002 s\n",
    "\nProcess returned 0 (0x0)   execution time : 0.031 s",
    "\n2^{N} - 1 = {M}",
    "\n\nProcess finished with exit code 0\n",
    "\nAll disks went from A to C\n",
];
const NOISE: [&str; 6] =
    ["None", "entering with n = {D}", "-----", "undefined", "hanoi({D}, {F}, {T}, {S})", "back"];
/// What opens a pile, parts its disks, closes it, parts the piles, and stands for no disks.
const BOARDS: [[&str; 5]; 7] = [
    ["[", ", ", "]", " ", ""],
    ["(", " ", ")", " ", ""],
    ["<", ",", ">", " / ", ""],
    ["{P}: ", " ", "", " | ", "-"],
    ["{P}: [", ", ", "]", "\n", ""],
    ["post {P} holds ", " ", "", "\n", "nothing"],
    ["'{P}': [", ", ", "]", ", ", ""],
];

/// A sentence that nobody has seen: made-up words around the fields, and any marks between them.
fn made_up_sentences() -> impl Strategy<Value = String> {
    let word = "[bdgkmpz][aeiou][bdgkmz][aeiou]k?|[бгдж][аиу][клм]";
    let gap = select(&[" ", ": ", ", ", " | ", "\t", " - ", " / ", ";"][..]);
    let fields = select(vec![
        &["{F}", "{T}"][..],
        &["{D}", "{F}", "{T}"],
        &["{F}", "{T}", "{D}"],
        &["{#}", "{D}", "{F}", "{T}"],
    ]);
    (fields, prop::collection::vec((prop::collection::vec(word, 0..3), gap), 4)).prop_map(
        |(fields, wording)| {
            let piece = |(field, (words, gap)): (&&str, (Vec<String>, &str))| {
                format!("{}{gap}{field}", words.join(" "))
            };
            fields.iter().zip(wording).map(piece).collect::<Vec<_>>().join(" ")
        },
    )
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Between {
    Separator(&'static str),
    Noise(&'static str),
    Board([&'static str; 5]),
    BoardsAlone([&'static str; 5]),
}

#[derive(Debug, Clone)]
struct Style {
    sentence: String,
    pegs: [&'static str; 3],
    first_disk: u8,
    between: Between,
    around: [&'static str; 2],
    encoding: u8,
}

fn styles() -> impl Strategy<Value = Style> {
    let sentence = prop_oneof![2 => select(&SENTENCES[..]).prop_map(String::from), 1 => made_up_sentences()];
    let between = prop_oneof![
        3 => select(&["\n", "\r\n", "\n\n", " ", "; "][..]).prop_map(Between::Separator),
        1 => select(&NOISE[..]).prop_map(Between::Noise),
        1 => select(&BOARDS[..]).prop_map(Between::Board),
        1 => select(&BOARDS[..]).prop_map(Between::BoardsAlone),
    ];
    let parts =
        (sentence, select(&PEG_NAMES[..]), 0..2_u8, between, select(&HEADS[..]), select(&FEET[..]), 0..4_u8);
    parts.prop_map(|(sentence, pegs, first_disk, between, head, foot, encoding)| Style {
        sentence,
        pegs,
        first_disk,
        between,
        around: [head, foot],
        encoding,
    })
}

impl Style {
    fn fill(&self, text: &str, number: usize, Move { disk, from, to }: Move) -> String {
        let second_names = ["start", "spare", "goal"];
        text.replace("{#}", &number.to_string())
            .replace("{D}", &(disk - 1 + self.first_disk).to_string())
            .replace("{F}", self.pegs[from.index()])
            .replace("{T}", self.pegs[to.index()])
            .replace("{S}", self.pegs[3 - from.index() - to.index()])
            .replace("{f}", second_names[from.index()])
            .replace("{t}", second_names[to.index()])
    }

    fn board(&self, piles: &[Vec<u8>; 3], [open, comma, close, gap, empty]: [&str; 5]) -> String {
        let pile = |(pile, name): (&Vec<u8>, &str)| {
            let disks: Vec<String> =
                pile.iter().map(|disk| (disk - 1 + self.first_disk).to_string()).collect();
            let inside = if disks.is_empty() { empty.into() } else { disks.join(comma) };
            format!("{}{inside}{close}", open.replace("{P}", name))
        };
        piles.iter().zip(self.pegs).map(pile).collect::<Vec<_>>().join(gap)
    }

    fn text(&self, disks: u8, moves: &[Move]) -> String {
        let mut piles = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
        let mut body = String::new();
        for (number, &step) in (1..).zip(moves) {
            piles.iter_mut().for_each(|pile| pile.retain(|&disk| disk != step.disk));
            piles[step.to.index()].push(step.disk);
            let sentence = self.fill(&self.sentence, number, step);
            body += &match self.between {
                Between::Separator(separator) => sentence + separator,
                Between::Noise(noise) if number % 3 != 0 => {
                    format!("{sentence}\n{}\n", self.fill(noise, number, step))
                }
                Between::Noise(_) => sentence + "\n",
                Between::Board(marks) => format!("{sentence}\n{}\n", self.board(&piles, marks)),
                Between::BoardsAlone(marks) => self.board(&piles, marks) + "\n",
            };
        }
        let [head, foot] = self
            .around
            .map(|text| text.replace("{N}", &disks.to_string()).replace("{M}", &moves.len().to_string()));
        head + &body + &foot
    }

    fn bytes(&self, disks: u8, moves: &[Move]) -> Vec<u8> {
        let text = self.text(disks, moves);
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            0 => text.into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => units().flat_map(u16::to_le_bytes).collect(),
            _ => units().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

fn check(disks: u8, text: &[u8]) -> Report {
    Checker::new(Puzzle::new(disks).unwrap()).check(text).unwrap()
}

type Outcome = (Verdict, u64, Option<u64>);

/// Not one list may get a false verdict, and 97 in 100 must be read.
fn assert_read_back(change: impl Fn(&mut Vec<Move>, usize) -> Outcome) {
    let config = seeded(500);
    let (cases, unread) = (config.cases, std::cell::Cell::new(0));
    let outcome = proptest::test_runner::TestRunner::new(config).run(
        &(3..7_u8, any::<usize>(), styles()),
        |(disks, pick, style)| {
            let mut moves: Vec<Move> = solve(disks).unwrap().moves().collect();
            let truth = change(&mut moves, pick);
            let report = check(disks, &style.bytes(disks, &moves));
            let found = (report.verdict(), report.moves(), report.first_error());
            if report.verdict() == Verdict::Unreadable {
                unread.set(unread.get() + 1);
            } else {
                prop_assert_eq!(found, truth, "{}\n{}", style.text(disks, &moves), report);
            }
            Ok(())
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(unread.get() * 100 <= cases * 3, "{} of {cases} were not read", unread.get());
}

#[test]
fn a_solution_in_any_style_is_read_back() {
    assert_read_back(|moves, _| (Verdict::Optimal, moves.len() as u64, None));
}

#[test]
fn a_solution_that_stops_early_is_unfinished() {
    assert_read_back(|moves, pick| {
        moves.truncate(moves.len() - 1 - pick % (moves.len() / 2));
        (Verdict::Unfinished, moves.len() as u64, None)
    });
}

#[test]
fn one_corrupted_move_is_found() {
    assert_read_back(|moves, pick| {
        // Any disk but the smallest has just one legal move; the other way lands on disk 1.
        let index = (pick % (moves.len() - 1)) | 1;
        let Move { from, to, .. } = moves[index];
        moves[index].to = [A, B, C].into_iter().find(|&peg| peg != from && peg != to).unwrap();
        // With boards alone, a later move to where the disk already is would not show.
        let next = moves.iter().skip(index + 1).position(|step| step.disk == moves[index].disk);
        moves.truncate(next.map_or(moves.len(), |distance| index + 1 + distance));
        (Verdict::Illegal, moves.len() as u64, Some(index as u64 + 1))
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    /// `PROPTEST_CASES` lengthens this into a real fuzz run.
    #[test]
    fn no_damage_makes_the_reader_panic(style in styles(), disks in 0..=64_u8, damage in prop::collection::vec((any::<usize>(), prop::collection::vec(any::<u8>(), 0..4)), 0..30)) {
        let mut text = style.bytes(3, &solve(3).unwrap().moves().collect::<Vec<_>>());
        for (at, bytes) in damage {
            let at = at % text.len().max(1);
            text.splice(at..text.len().min(at + 1), bytes);
        }
        let report = check(disks % 5 + disks / 60 * 60, &text);
        prop_assert!(report.to_string().starts_with(report.verdict().name()));
        prop_assert_eq!(report.run().is_ok(), report.verdict() != Verdict::Unreadable);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_list_of_many_pieces_reads_as_a_short_one_does(style in styles()) {
        let [short, long] = [5, 13].map(|disks| {
            check(disks, &style.bytes(disks, &solve(disks).unwrap().moves().collect::<Vec<_>>()))
        });
        prop_assert_eq!(short.verdict(), long.verdict(), "{}", long);
    }
}
