//! Cuts text into records: a line or a bracketed group, reduced to its numbers and pegs.

use crate::puzzle::Peg;

/// A longer record is cut. Any number of columns divides this.
const MOST_VALUES: usize = 240;

/// What the words before a value say that it is.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Cue {
    #[default]
    None,
    Disk,
    From,
    To,
    Peg,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token {
    Number(u64),
    Peg(Peg),
}

/// A set of words, one bit for each by its hash.
pub type WordSet = u128;
const ARROW: WordSet = 1;
const EQUALS: WordSet = 2;

#[derive(Debug, Clone, Default)]
pub struct Record {
    pub line: u64,
    pub values: Vec<(Token, Cue)>,
    /// Its words and arrows; the first of them; and those that stand between values.
    pub words: WordSet,
    pub first_word: WordSet,
    pub inner_words: WordSet,
    pub has_long_word: bool,
    /// It is a title, a prompt or a stack trace, or counts something as in "3 disks": no move.
    pub is_prose: bool,
    /// It has a word such as "null", where a value should be.
    pub has_gap: bool,
    /// It has a word such as "total".
    pub mentions_totals: bool,
}

/// What a list calls its pegs. With no names, it numbers them.
#[derive(Debug, Clone, Default)]
pub struct Names {
    pub description: String,
    pub capitals_only: bool,
    /// In lower case.
    pub pegs: Vec<(Vec<u8>, Peg)>,
}

pub struct Scanner<'a> {
    names: &'a Names,
    record: Record,
    line: u64,
    cue: Cue,
    /// The words since the last value.
    recent: WordSet,
    after_number: bool,
    /// The next value is beside the point, like the B of "using B".
    skips_value: bool,
    in_prompt: bool,
    /// From a word such as "Exception" to the end of the indented lines under it.
    in_crash: bool,
    /// How many values the record had at the last opening bracket that is still open.
    bracket: Option<usize>,
    last_mark: u8,
}

/// Letters of an alphabet. UTF-8 starts a fixed space with 0xC2, arrows with 0xE2, and CJK with more.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || (0x80..0xe2).contains(&byte) && byte != 0xc2
}

/// How long a figure is that is no whole number, such as 0.002, 1/7, 2^3, 12:01:02 or 2027-01-04.
fn figure(text: &[u8], digits: usize) -> Option<usize> {
    let (&sign, _) = text.get(digits).zip(text.get(digits + 1).filter(|next| next.is_ascii_digit()))?;
    let length = text.iter().position(|&byte| !byte.is_ascii_digit() && byte != sign).unwrap_or(text.len());
    let parts = text[..length].split(|&byte| byte == sign).filter(|part| !part.is_empty()).count();
    let is_figure = b"./^x".contains(&sign) || (sign == b':' && parts > 2) || (sign == b'-' && digits > 3);
    is_figure.then_some(length - usize::from(text[length - 1] == sign))
}

impl<'a> Scanner<'a> {
    pub fn new(names: &'a Names) -> Self {
        let record = Record::default();
        Scanner {
            names,
            record,
            line: 1,
            cue: Cue::None,
            recent: 0,
            after_number: false,
            skips_value: false,
            in_prompt: false,
            in_crash: false,
            bracket: None,
            last_mark: 0,
        }
    }

    /// Scans the next piece of text, which must not end inside a word. `take` gets each record,
    /// with the piece from the start of that record's line.
    pub fn scan(&mut self, text: &[u8], take: &mut impl FnMut(&Record, &[u8])) {
        let (mut at, mut line_start) = (0, 0);
        while let Some(&byte) = text.get(at) {
            let rest = &text[at..];
            let run =
                |belongs: fn(u8) -> bool| rest.iter().position(|&byte| !belongs(byte)).unwrap_or(rest.len());
            let mut length = 1;
            let mut ends_record = false;
            match byte {
                b' ' => {}
                b'0'..=b'9' => {
                    length = run(|byte| byte.is_ascii_digit());
                    let digits = rest[..length].iter().map(|digit| u64::from(digit - b'0'));
                    let number =
                        digits.fold(0_u64, |number, digit| number.saturating_mul(10).saturating_add(digit));
                    let is_negative = text[..at].ends_with(b" -");
                    match figure(rest, length) {
                        None if !is_negative => self.add(Token::Number(number)),
                        other => {
                            length = other.unwrap_or(length);
                            self.record.has_gap |= is_negative || self.cue == Cue::Disk;
                            self.word(b"figure", &[]);
                        }
                    }
                }
                // In scripts without spaces, each character is a word.
                0xe3.. => {
                    length = rest.len().min(3);
                    self.word(&rest[..length], &[]);
                }
                _ if is_letter(byte) => {
                    length = run(is_letter);
                    // As in "TowerA".
                    length -= usize::from(
                        length > 2
                            && rest[length - 1].is_ascii_uppercase()
                            && rest[length - 2].is_ascii_lowercase(),
                    );
                    self.word(&rest[..length], &rest[length..]);
                }
                b'\r' if rest.get(1) == Some(&b'\n') => {}
                // Inside brackets, a record may be spread over lines that end in commas.
                b'\n' | b'\r' => ends_record = self.bracket.is_none() || !b",([{".contains(&self.last_mark),
                b'(' | b'[' | b'{' => {
                    ends_record = b"([{".contains(&self.last_mark);
                    self.bracket = Some(self.record.values.len());
                }
                b')' | b']' | b'}' => {
                    ends_record =
                        self.bracket.take().is_some_and(|before| self.record.values.len() >= before + 2);
                }
                // A move may follow a prompt on the same line.
                b':' | b'?' | b'>' if self.in_prompt => ends_record = true,
                b';' => ends_record = self.record.values.len() >= 2,
                b'>' => {
                    self.start_record();
                    self.note_word(ARROW);
                }
                // What a program prints in place of a value that it lacks.
                b'?' | 1..=7 => {
                    self.start_record();
                    self.record.has_gap |=
                        self.record.words & ARROW != 0 || rest[1..].trim_ascii_start().starts_with(b"->");
                }
                b'"' | b'\'' | b'@' | b'#' | b'$' | b'%' | b'&' | b'!' => self.start_record(),
                b'<' if rest.starts_with(b"<-") || rest.starts_with(b"<=") => self.cue = Cue::From,
                b'=' if rest.get(1) != Some(&b'>') => {
                    (self.record.mentions_totals, self.recent) = (true, self.recent | EQUALS)
                }
                // A terminal's colour code.
                0x1b => length += rest.iter().take(20).position(u8::is_ascii_alphabetic).unwrap_or(0),
                0xc2 => length = 2,
                0xe2 => {
                    length = 3;
                    self.cue = if rest.starts_with("←".as_bytes()) { Cue::From } else { self.cue };
                }
                _ => {}
            }
            if ends_record || self.record.values.len() >= MOST_VALUES {
                self.end_record(&text[line_start..], take);
            }
            at += length;
            if byte == b'\n' || (byte == b'\r' && rest.get(1) != Some(&b'\n')) {
                (self.line, line_start) = (self.line + 1, at);
                self.bracket = self.bracket.filter(|_| !ends_record);
                self.in_crash &= text.get(at).is_some_and(|next| b" \t".contains(next));
            } else if !byte.is_ascii_whitespace() {
                self.last_mark = byte;
            }
        }
    }

    /// Hands over the record so far, unless it is blank.
    pub fn end_record(&mut self, line: &[u8], take: &mut impl FnMut(&Record, &[u8])) {
        let is_sum = self.record.mentions_totals
            && self.record.inner_words & !ARROW != 0
            && matches!(
                self.record.values[..],
                [(Token::Number(_), Cue::None), (Token::Number(_), Cue::None)]
            );
        self.record.is_prose |= self.in_crash || self.in_prompt || is_sum;
        if self.record.line > 0 {
            take(&self.record, line);
        }
        let mut values = std::mem::take(&mut self.record.values);
        values.clear();
        self.record = Record { values, ..Record::default() };
        (self.cue, self.recent) = (Cue::None, 0);
        (self.after_number, self.skips_value, self.in_prompt) = (false, false, false);
        self.bracket = self.bracket.map(|_| 0);
    }

    fn start_record(&mut self) {
        if self.record.line == 0 {
            self.record.line = self.line;
        }
    }

    fn add(&mut self, token: Token) {
        if std::mem::take(&mut self.skips_value) {
            return;
        }
        self.start_record();
        if !self.record.values.is_empty() {
            self.record.inner_words |= self.recent;
        }
        self.record.values.push((token, std::mem::take(&mut self.cue)));
        (self.recent, self.after_number) = (0, matches!(token, Token::Number(_)));
    }

    fn note_word(&mut self, bit: WordSet) {
        self.record.words |= bit;
        self.recent |= bit;
        if self.record.first_word == 0 {
            self.record.first_word = bit;
        }
    }

    fn word(&mut self, word: &[u8], following: &[u8]) {
        let mut buffer = [0; 32];
        let lower = &mut buffer[..word.len().min(32)];
        lower.iter_mut().zip(word).for_each(|(lower, letter)| *lower = letter.to_ascii_lowercase());
        let lower = &*lower;

        let peg = |name: &[u8]| self.names.pegs.iter().find(|(own, _)| own == name).map(|&(_, peg)| peg);
        let is_capital = word[0].is_ascii_uppercase();
        let is_article = lower == b"a"
            && [b" dis", b" rin", b" pla", b" blo", b" pie"].iter().any(|next| following.starts_with(*next));
        if !is_article && (is_capital || !self.names.capitals_only) {
            if let Some(peg) = peg(lower) {
                return self.add(Token::Peg(peg));
            }
            // Two pegs with nothing between them, as in "AC".
            if word.len() == 2
                && word[1].is_ascii_uppercase()
                && let (Some(from), Some(to)) = (peg(&lower[..1]), peg(&lower[1..]))
            {
                return [from, to].into_iter().for_each(|peg| self.add(Token::Peg(peg)));
            }
        }
        match lower {
            b"disk" | b"disc" | b"ring" | b"plate" => self.cue = Cue::Disk,
            b"from" | b"src" | b"source" | b"start" | b"origin" => self.cue = Cue::From,
            b"to" | b"onto" | b"end" | b"dst" | b"dest" | b"destination" | b"target" => self.cue = Cue::To,
            b"peg" | b"rod" | b"pole" | b"tower" if self.cue != Cue::From && self.cue != Cue::To => {
                self.cue = Cue::Peg
            }
            b"disks" | b"discs" | b"rings" | b"moves" | b"steps" | b"pegs" | b"rods" | b"towers" => {
                // In "disk 1 moves from", the word is a verb.
                let names_disk = self.record.values.last().is_some_and(|&(_, cue)| cue == Cue::Disk);
                self.record.is_prose |= self.after_number && !names_disk;
                self.record.mentions_totals |= !names_disk;
            }
            b"all" => self.record.is_prose = true,
            b"hanoi" if self.record.values.is_empty() && !following.starts_with(b"(") => {
                self.record.is_prose = true
            }
            b"enter" | b"input" | b"many" => self.in_prompt = true,
            b"move" if self.record.values.is_empty() => {
                (self.in_prompt, self.record.is_prose) = (false, false)
            }
            b"using" | b"via" if self.record.values.len() >= 2 => self.skips_value = true,
            b"of" if self.after_number => self.skips_value = true,
            b"none" | b"null" | b"nil" | b"undefined" | b"nan" => self.record.has_gap = true,
            b"traceback" | b"panicked" => self.in_crash = true,
            _ if lower.ends_with(b"error") || lower.ends_with(b"exception") => self.in_crash = true,
            b"total" | b"count" => self.record.mentions_totals = true,
            _ => {}
        }
        self.start_record();
        self.after_number = false;
        self.record.has_long_word |= word.len() > 1;
        let hash =
            lower.iter().fold(0_u32, |hash, &letter| (hash ^ u32::from(letter)).wrapping_mul(0x9e37_79b1));
        self.note_word(4 << ((hash >> 16) % 126));
    }
}
