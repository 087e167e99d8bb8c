//! Finds the moves of a Tower of Hanoi in what a program prints, with the checker's reader.

use std::collections::BTreeSet;

use crate::check::{Checker, Judgement};
use crate::puzzle::{Peg, Puzzle};
use crate::run::datum::{Datum, Kind};
use crate::run::source::Source;
use crate::trace::event::{CallStart, Event};

const PUZZLE_WORDS: [&str; 8] = ["hanoi", "tower", "towers", "disk", "disks", "disc", "discs", "peg"];
/// So many calls are looked at, to tell whether they pass pegs around.
const CALLS_LOOKED_AT: usize = 50;

/// Adds each legal move after the output that states it. The events then end where an illegal one is printed.
pub fn add(events: &mut Vec<Event>, source: Option<&Source>) -> Option<Judgement> {
    let output = Output::of(events);
    let calls = calls_of_recursion(events);
    let judgement = judge(&output.text, &calls)?;
    // Other programs print things that can be read as moves, such as [1, 2, 3].
    let names_the_puzzle =
        [output.text.as_str(), source.map_or("", |source| &source.text)].into_iter().any(mentions_it);
    let is_solution = judgement.builds_a_tower() && judgement.count >= 7;
    if !(is_solution || passes_pegs(&calls) || names_the_puzzle && calls[0].arguments.len() >= 3) {
        return None;
    }

    let mut board = judgement.puzzle.start();
    let mut moves = output.places_of(&judgement.lines).zip(&judgement.kept).peekable();
    let mut with_moves = Vec::with_capacity(events.len() + judgement.kept.len());
    let mut legal_moves_left = judgement.legal_moves();
    'events: for (index, event) in events.drain(..).enumerate() {
        with_moves.push(event);
        while let Some((_, attempt)) = moves.next_if(|&(place, _)| place <= index) {
            if legal_moves_left == 0 {
                break 'events;
            }
            legal_moves_left -= 1;
            with_moves.extend(board.play(attempt.from, attempt.to).map(Event::Move));
        }
    }
    drop(moves);
    *events = with_moves;
    Some(judgement)
}

/// How many calls of a function are made while no other is running.
fn outermost_calls(events: &[Event], name: &str) -> usize {
    let (mut stack, mut running, mut count) = (Vec::new(), 0, 0);
    for event in events {
        if let Event::Call(call) = event {
            let is_it = &*call.name == name;
            count += usize::from(is_it && running == 0);
            running += usize::from(is_it);
            stack.push(is_it);
        } else if let Event::Leave(_) = event {
            running -= usize::from(stack.pop() == Some(true));
        }
    }
    count
}

/// The first calls of the first function that calls itself or, with none, of the last that is called.
/// A program that solves several puzzles has none, since one board cannot show them.
fn calls_of_recursion(events: &[Event]) -> Vec<&CallStart> {
    let mut stack: Vec<&str> = Vec::new();
    let mut name = "";
    for event in events {
        match event {
            Event::Call(call) if stack.contains(&&*call.name) => {
                name = &call.name;
                break;
            }
            Event::Call(call) => {
                name = &call.name;
                stack.push(name);
            }
            Event::Leave(_) => drop(stack.pop()),
            _ => {}
        }
    }
    if outermost_calls(events, name) > 1 {
        return Vec::new();
    }
    events.iter().filter_map(Event::call).filter(|call| &*call.name == name).take(CALLS_LOOKED_AT).collect()
}

/// The argument that counts the disks: the largest number that goes down by one, or else the first.
fn place_of_count(calls: &[&CallStart]) -> Option<usize> {
    let number = |call: usize, place: usize| calls.get(call)?.arguments.get(place)?.1.value.integer();
    let numbers = || (0..calls[0].arguments.len()).filter_map(|place| Some((place, number(0, place)?)));
    let falls = |&(place, first): &(usize, i128)| {
        (1..first.min(3)).all(|call| number(call as usize, place) == Some(first - call))
    };
    numbers().filter(falls).rev().max_by_key(|&(_, first)| first).or(numbers().next()).map(|(place, _)| place)
}

/// The tower starts on A, or on the first call's first peg, or on any from which the moves solve the puzzle.
fn judge(output: &str, calls: &[&CallStart]) -> Option<Judgement> {
    let arguments = || calls[0].arguments.iter().map(|(_, argument)| &*argument.value);
    calls.first().filter(|_| !output.is_empty())?;
    let disks = arguments().nth(place_of_count(calls)?)?.integer().filter(|&disks| disks > 0)?;
    let judge_from = |start: Peg| {
        let puzzle =
            Puzzle::new(disks).ok()?.between(start, if start == Peg::C { Peg::A } else { Peg::C }).ok()?;
        let report = Checker { any_peg: true, ..Checker::new(puzzle) }.check(output.as_bytes()).ok()?;
        report.judgement().filter(|judgement| judgement.count > 0).cloned()
    };
    let usual = judge_from(arguments().find_map(peg_named).unwrap_or(Peg::A));
    if usual.as_ref().is_some_and(|judgement| judgement.legal_moves() > 0) {
        return usual;
    }
    [Peg::A, Peg::B, Peg::C].into_iter().filter_map(judge_from).find(Judgement::builds_a_tower).or(usual)
}

/// The peg that a value such as `'B'` stands for.
pub fn peg_named(value: &Datum) -> Option<Peg> {
    match (value.kind, value.name.trim_matches(['"', '\''])) {
        (Kind::Peg(peg), _) => Some(peg),
        (Kind::Text | Kind::Atom, letter @ ("A" | "B" | "C")) => letter.parse().ok(),
        _ => None,
    }
}

fn mentions_it(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| PUZZLE_WORDS.iter().any(|own| word.eq_ignore_ascii_case(own)))
}

/// Whether each call has a number, and the same three other values in some order.
fn passes_pegs(calls: &[&CallStart]) -> bool {
    let count = place_of_count(calls);
    let pegs = |call: &CallStart| {
        let others = call.arguments.iter().enumerate().filter(|&(place, _)| Some(place) != count);
        let values = others.map(|(_, (_, argument))| &argument.value).filter(|value| value.is_scalar());
        Some(values.map(|value| value.name.clone()).collect::<BTreeSet<_>>())
    };
    let first = pegs(calls[0]).filter(|pegs| pegs.len() == 3);
    first.is_some() && calls.len() > 1 && calls.iter().all(|call| pegs(call) == first)
}

/// All that was printed.
struct Output {
    text: String,
    /// For each of its lines, the last event of each unbroken series of prints that adds to it.
    printers: Vec<Vec<usize>>,
}

impl Output {
    fn of(events: &[Event]) -> Output {
        let mut output = Output { text: String::new(), printers: vec![Vec::new()] };
        for (index, event) in events.iter().enumerate() {
            let (Event::Print(text) | Event::Input(text)) = event else { continue };
            output.text += text;
            for piece in text.split_inclusive('\n') {
                let printers = output.printers.last_mut().expect("there is a first line");
                let goes_on = printers.last().is_some_and(|last| last + 1 == index);
                if goes_on || !piece.trim().is_empty() {
                    printers.truncate(printers.len() - usize::from(goes_on));
                    printers.push(index);
                }
                output.printers.extend(piece.ends_with('\n').then(Vec::new));
            }
        }
        output
    }

    /// The event after which each move is made, given its line. A line's last moves go with its last prints.
    fn places_of(&self, lines: &[u32]) -> impl Iterator<Item = usize> {
        lines.chunk_by(|one, next| one == next).flat_map(|moves| {
            let printers = &self.printers[moves[0] as usize - 1];
            let printer = |moves_after| printers.iter().rev().nth(moves_after).or(printers.first());
            (0..moves.len()).rev().map(move |moves_after| printer(moves_after).copied().unwrap_or(0))
        })
    }
}
