//! Streams a list's moves to a judge for each possible reading, and notes what is not a move.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::report::{Doubt, Report};
use super::scanner::{Record, Scanner, Token};
use super::style::{Column, Reading, Style};
use super::{Attempt, Checker, Judge, Verdict};
use crate::Result;
use crate::error::require;
use crate::numbers::grouped;

/// Text is read in pieces of this size, and each piece must hold a move.
const PIECE: usize = 128 << 10;
const MOST_MOVES: u64 = 1 << 25;
const NO_MOVES: &str = "No moves were found. A move names two pegs, as in \"A to C\" or \"1 3\"; \
                        for pegs with other names, use --peg-names.";

/// A reading, and how the moves fare under it.
struct Trial {
    reading: Reading,
    judge: Judge,
    /// Whether every peg and disk that it has read exists.
    is_plausible: bool,
    /// A first line that this trial took for a title, and others for a move.
    title_line: Option<u64>,
}

impl Trial {
    fn new(checker: &Checker, reading: &Reading) -> Trial {
        let judge = Judge::new(checker.puzzle, checker.any_peg);
        Trial { reading: reading.clone(), judge, is_plausible: true, title_line: None }
    }
}

struct Reader<'a> {
    checker: &'a Checker,
    style: &'a Style,
    trials: Vec<Trial>,
    moves: Vec<Attempt>,
    last_move_line: u64,
    passed_over: Vec<u64>,
    /// What to say of the first line since the last move, should another move follow it.
    interruption: Option<String>,
    problem: Option<String>,
}

impl Checker {
    /// Reads a list of moves and judges it, in constant memory. It may have 2^25 moves.
    ///
    /// Only a failure to read is an error. Text that makes no sense is [`Verdict::Unreadable`].
    pub fn check(&self, list: impl Read) -> Result<Report> {
        self.check_options()?;
        let mut list = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(list);
        let mut text = Vec::new();
        let mut read_more = |text: &mut Vec<u8>| list.by_ref().take(PIECE as u64).read_to_end(text);
        let mut is_last = read_more(&mut text)? < PIECE;
        let style = Style::learn(self, &text[..whole_words(&text, is_last)]);
        let Some(style) = style.filter(|_| !text.contains(&0)) else {
            return Ok(self.without_moves(&text, is_last));
        };

        let (mut scanner, mut reader) = (Scanner::new(&style.names), Reader::new(self, &style));
        while reader.problem.is_none() {
            let (end, before) = (whole_words(&text, is_last), reader.count());
            scanner.scan(&text[..end], &mut |record, line| reader.take(record, line));
            if is_last {
                let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
                scanner.end_record(last_line, &mut |record, line| reader.take(record, line));
                break;
            }
            if reader.count() == before {
                reader.problem.get_or_insert(too_long());
            } else if reader.count() > MOST_MOVES {
                let most = grouped(MOST_MOVES.into());
                reader.problem.get_or_insert(format!("It goes on past {most} moves, which is the limit."));
            }
            text.drain(..end);
            is_last = read_more(&mut text)? < PIECE;
        }
        Ok(reader.finish())
    }

    pub(crate) fn check_options(&self) -> Result<()> {
        let times = |column| self.columns.iter().filter(|&&own| own == column).count();
        require!(
            self.columns.is_empty() || (times(Column::From), times(Column::To)) == (1, 1),
            "the columns need one `from` and one `to`, as in disk,from,to"
        );
        require!(self.first_peg.max(self.first_disk) <= Some(1), "pegs and disks count from 0 or from 1");
        let pegs = self.puzzle.start().pegs().len();
        require!(
            self.peg_names.is_empty() || self.peg_names.len() == pegs,
            "give a name for each of the {pegs} pegs"
        );
        let is_word = |name: &String| (1..=32).contains(&name.len()) && name.chars().all(char::is_alphabetic);
        require!(self.peg_names.iter().all(is_word), "each peg's name must be one word, of letters only");
        Ok(())
    }

    fn without_moves(&self, head: &[u8], is_all: bool) -> Report {
        let judgement = Judge::new(self.puzzle, self.any_peg).finish(true);
        match () {
            () if head.contains(&0) => Report::unreadable(
                "This is not plain text. If it is UTF-16, it lacks its byte order mark: save it as UTF-8.",
            ),
            () if !is_all => Report::unreadable(&too_long()),
            () if judgement.verdict == Verdict::Optimal => {
                Report { judgement: Some(judgement), ..Report::default() }
            }
            () => Report::unreadable(NO_MOVES),
        }
    }
}

fn too_long() -> String {
    format!("It goes on for {} KiB without a move, which is the limit.", PIECE >> 10)
}

/// How much of a piece can be scanned now: up to its last line break, or else its last gap.
fn whole_words(text: &[u8], is_last: bool) -> usize {
    let last = |gaps: &[u8]| text.iter().rev().take(PIECE / 2).position(|byte| gaps.contains(byte));
    text.len() - if is_last { 0 } else { last(b"\n").or(last(b" ,;\t")).unwrap_or(0) }
}

impl<'a> Reader<'a> {
    fn new(checker: &'a Checker, style: &'a Style) -> Self {
        Reader {
            checker,
            style,
            trials: style.readings.iter().map(|reading| Trial::new(checker, reading)).collect(),
            moves: Vec::new(),
            last_move_line: 0,
            passed_over: Vec::new(),
            interruption: None,
            problem: None,
        }
    }

    fn count(&self) -> u64 {
        self.trials[0].judge.count()
    }

    fn take(&mut self, record: &Record, line: &[u8]) {
        if self.problem.is_some() {
            return;
        }
        let is_usual = self.style.vocabulary.admits(record);
        let is_admitted = (is_usual || (self.count() == 0 && self.style.vocabulary.ends_like_a_move(record)))
            && !self.is_count(record);
        let mut fits = |trial: &Trial| trial.reading.read(record, &mut self.moves).is_some();
        let Some(first) = self.trials.iter().position(&mut fits).filter(|_| is_admitted) else {
            return self.pass_over(record, line);
        };
        if self.interruption.is_some() {
            self.problem = self.interruption.take();
            return;
        }
        // A reading that cannot make sense of a move is out.
        self.trials.drain(..first);
        let (start, mut is_read) = (self.checker.puzzle.start(), true);
        let (disks, last_peg) = (1..=start.disks(), start.last_peg());
        self.trials.retain_mut(|trial| {
            let fits = std::mem::take(&mut is_read) || trial.reading.read(record, &mut self.moves).is_some();
            for &attempt in self.moves.iter().filter(|_| fits) {
                trial.is_plausible &= attempt.from.max(attempt.to) <= last_peg
                    && attempt.disk.is_none_or(|disk| disks.contains(&disk));
                trial.judge.take(attempt, record.line);
            }
            fits
        });
        if !is_usual {
            // It may have been a title after all, so the list is also judged without it.
            let without = self.trials.iter().map(|trial| Trial {
                title_line: Some(record.line),
                ..Trial::new(self.checker, &trial.reading)
            });
            self.trials.extend(without.collect::<Vec<_>>());
        }
        self.last_move_line = record.line;
        self.passed_over.pop_if(|line| *line == record.line);
    }

    /// Bare numbers may count the disks or the moves, unless they could be a move, or half of one.
    fn is_count(&self, record: &Record) -> bool {
        let (start, so_far) = (self.checker.puzzle.start(), self.count());
        let is_peg = |number| {
            self.trials[0].reading.peg(Token::Number(number)).is_some_and(|peg| peg <= start.last_peg())
        };
        let (disks, fewest) = (start.disks().into(), !(u64::MAX << start.disks().min(63)));
        match record.values[..] {
            _ if record.words != 0 => false,
            [(Token::Number(count), _)] if so_far == 0 => count == disks || count == fewest || !is_peg(count),
            [(Token::Number(count), _)] => count == so_far || !is_peg(count),
            [(Token::Number(first), _), (Token::Number(count), _)] => {
                (first, count) == (disks, fewest) && !is_peg(count)
            }
            _ => false,
        }
    }

    fn pass_over(&mut self, record: &Record, line: &[u8]) {
        if record.values.is_empty() && record.line == self.last_move_line {
            return;
        }
        let complaint = |fault: &str| {
            let text = String::from_utf8_lossy(&line[..line.len().min(80)]);
            format!(
                "Line {} {fault}: {:?}",
                grouped(record.line.into()),
                text.lines().next().unwrap_or("").trim()
            )
        };
        if self.interruption.is_none()
            && !self.is_count(record)
            && self.style.vocabulary.resembles(record, self.trials[0].reading.columns.len())
        {
            let advice = if self.count() == 0 {
                ". If its pegs have unusual names, give them with --peg-names."
            } else {
                ""
            };
            self.problem = Some(complaint("looks like a move, but cannot be read as one") + advice);
            return;
        }
        if self.interruption.is_none() && self.count() > 0 {
            self.interruption = Some(complaint("is among the moves, but cannot be read as one"));
        }
        self.passed_over.extend(Some(record.line).filter(|line| self.passed_over.last() != Some(line)));
    }

    /// Believes the reading under which the list makes most sense.
    fn finish(mut self) -> Report {
        let is_whole = self.problem.is_none();
        let usual_count = self.checker.puzzle.solve().ok().map(|run| run.move_count());
        let judged = |trial: Trial| {
            (trial.is_plausible, trial.reading, trial.judge.finish(is_whole), trial.title_line)
        };
        let mut all: Vec<_> = self.trials.into_iter().map(judged).collect();
        all.sort_by_key(|(is_plausible, _, judgement, _)| {
            let legal_moves = judgement.refusal.map_or(u64::MAX, |refusal| refusal.number);
            (
                !is_plausible,
                judgement.verdict,
                judgement.causes.is_empty(),
                Some(judgement.count.into()) != usual_count,
                std::cmp::Reverse(legal_moves),
            )
        });
        let (_, reading, judgement, title_line) = all.remove(0);
        self.passed_over.extend(title_line);
        self.passed_over.sort_unstable();
        let other = all.into_iter().find(|(is_plausible, _, other, line)| {
            *is_plausible && *line == title_line && other.verdict != judgement.verdict
        });
        let doubt = other.map(|(_, other, judgement, _)| Doubt {
            verdict: judgement.verdict,
            chosen: option_for(&reading, &other),
            other: option_for(&other, &reading),
        });
        Report {
            read_as: describe(&reading, &self.style.names.description),
            judgement: Some(judgement),
            problem: self.problem,
            passed_over: self.passed_over,
            doubt,
        }
    }
}

fn column_names(reading: &Reading) -> Vec<&'static str> {
    reading.columns.iter().map(|column| column.name()).collect()
}

/// The option that chooses one reading over another.
fn option_for(reading: &Reading, other: &Reading) -> String {
    match reading.first_peg {
        _ if reading.columns != other.columns => format!("--columns {}", column_names(reading).join(",")),
        Some(first) if reading.first_peg != other.first_peg => format!("--first-peg {first}"),
        _ => format!("--first-disk {}", reading.first_disk),
    }
}

fn describe(reading: &Reading, names: &str) -> String {
    let pegs = reading.first_peg.map_or(names.into(), |first| format!("from {first}, which is A"));
    let disks = match reading.columns.contains(&Column::Disk) {
        true => format!("; disks from {}", reading.first_disk),
        false => String::new(),
    };
    format!("{}; pegs {pegs}{disks}", column_names(reading).join(", "))
}
