//! Draws each part of a worksheet, blank for the sheet or filled in for its key.

use std::sync::Arc;

use super::about_program::is_a_call;
use super::task::{CallRow, Given, Room, Row, Table, Task};
use crate::Result;
use crate::numbers::grouped;
use crate::puzzle::Board;
use crate::run::source::Source;
use crate::view::Theme;
use crate::view::drawing::shapes::{self, centred, rect, translated};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{self, MONO};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardParts;
use crate::view::panes::code_rows::{RowStyle, wrapped};
use crate::view::panes::{code, tree};
use crate::view::paper::{EDGE, Paper};
use crate::view::question::Question;

const TITLE_SIZE: f64 = 22.0;
const TITLE_BASELINE: f64 = 18.0;
const NAME_BASELINE: f64 = 52.0;
const HEADING_HEIGHT: f64 = 70.0;
const TEXT_SIZE: f64 = 14.0;
/// Of what stands in a task: calls, counts and the names of boards.
const ENTRY_SIZE: f64 = 15.0;
const LINE_HEIGHT: f64 = 19.0;
/// Of a line that is written on by hand.
const RULED_HEIGHT: f64 = 28.0;
/// Under a prompt, and between a written call and its line.
const GAP: f64 = 6.0;
const BETWEEN_BLOCKS: f64 = 18.0;

/// A board or a listing. Two stand side by side.
const PANE: Extent = Extent { width: 340.0, height: 190.0 };
const BOARD_NAME_BASELINE: f64 = 24.0;
const TREE_HEIGHT: f64 = 226.0;
const STACK_HEIGHT: f64 = 200.0;
const ROW_NAME_WIDTH: f64 = 220.0;
const ROW_HEIGHT: f64 = 32.0;
const ROW_BASELINE: f64 = 21.0;
const CALL_INDENT: f64 = 18.0;
const ANSWER_WIDTH: f64 = 200.0;
const MOVE_COLUMNS: usize = 3;
/// For the numbers of lines of code, in columns.
const GUTTER: f64 = 4.0;

/// A drawing that stays whole on one page.
pub struct Block {
    pub drawing: String,
    pub height: f64,
    pub space_after: f64,
    /// Whether another can stand beside it.
    pub is_narrow: bool,
}

impl Block {
    fn new(drawing: String, height: f64) -> Block {
        Block { drawing, height, space_after: BETWEEN_BLOCKS, is_narrow: false }
    }

    fn of_rows(rows: impl IntoIterator<Item = String>, row_height: f64) -> Block {
        rows.into_iter()
            .fold(Block::new(String::new(), 0.0), |block, row| block.above(Block::new(row, row_height)))
    }

    fn above(self, lower: Block) -> Block {
        Block::new(self.drawing + &translated(0.0, self.height, lower.drawing), self.height + lower.height)
    }
}

pub struct Painter<'a> {
    pub texts: &'a LessonText,
    pub palette: Palette,
    pub paper: Paper,
    pub is_key: bool,
    /// Between the margins.
    width: f64,
}

impl<'a> Painter<'a> {
    pub fn new(texts: &'a LessonText, paper: Paper, is_key: bool) -> Painter<'a> {
        let palette = texts.look.theme.unwrap_or(Theme::Print).palette();
        Painter { texts, palette, paper, is_key, width: paper.extent().width - 2.0 * EDGE }
    }

    pub fn right_column(&self) -> f64 {
        self.width - PANE.width
    }

    /// The title, above the line for a name or, on a key, above what the footer says.
    pub fn heading(&self, footer: &str) -> Block {
        let size = text::size_to_fit(&self.texts.title, self.width / text::BOLD, TITLE_SIZE);
        let line = if self.is_key { footer.into() } else { self.texts.say("sheet.name", &[]) };
        let drawing = self.bold(&self.texts.title, TITLE_BASELINE, size) + &self.plain(&line, NAME_BASELINE);
        Block::new(drawing, HEADING_HEIGHT)
    }

    /// A program has a block for each row, so that it can go on over the page.
    pub fn given(&self, given: &Given) -> Vec<Block> {
        let pane = |drawing| vec![Block { is_narrow: true, ..Block::new(drawing, PANE.height) }];
        match given {
            Given::Listing(function) => pane(code::listing_alone(self.texts, *function, self.palette, PANE)),
            Given::Position(name, board) => pane(self.named_board(name, board)),
            Given::Program(source) => {
                let row = |drawing| Block { space_after: 0.0, ..Block::new(drawing, LINE_HEIGHT) };
                self.code_rows(source).into_iter().map(row).chain([row(String::new())]).collect()
            }
            Given::Remark(words) => {
                let lines = text::wrap(words, TEXT_SIZE, self.width);
                let block = Block::of_rows(lines.iter().map(|line| self.plain(line, TEXT_SIZE)), LINE_HEIGHT);
                vec![Block { space_after: GAP, ..block }]
            }
        }
    }

    pub fn task(&self, number: usize, Task { question, room }: &Task) -> Result<Block> {
        let is_narrow = matches!(room, Room::Board | Room::Stack(_)) && !self.texts.run.is_traced();
        let width = if is_narrow { PANE.width } else { self.width };
        let room = match room {
            Room::Tree(is_given) => self.tree(is_given),
            Room::Board => self.board(question)?,
            Room::Stack(lines) => self.stack(question, *lines, width)?,
            Room::Table(table) => self.table(table),
            Room::Calls(rows) => Block::of_rows(rows.iter().map(|row| self.call_row(row)), RULED_HEIGHT),
            Room::Moves(moves) => self.moves(moves).above(self.ruled(question, 2)),
            Room::Code { gapped, whole } => {
                Block::of_rows(self.code_rows(if self.is_key { whole } else { gapped }), RULED_HEIGHT)
            }
            Room::Lines(count) => self.ruled(question, *count),
        };
        let prompt = text::wrap(&format!("{number}. {}", question.prompt), TEXT_SIZE, width / text::BOLD);
        let mut prompt =
            Block::of_rows(prompt.iter().map(|line| self.bold(line, TEXT_SIZE, TEXT_SIZE)), LINE_HEIGHT);
        prompt.height += GAP;
        Ok(Block { is_narrow, ..prompt.above(room) })
    }

    fn plain(&self, words: &str, baseline: f64) -> String {
        markup(shapes::text(words, 0, baseline, TEXT_SIZE, self.palette.ink))
    }

    fn bold(&self, words: &str, baseline: f64, size: f64) -> String {
        markup(shapes::text(words, 0, baseline, size, self.palette.ink).set("font-weight", "bold"))
    }

    /// A line to write on, with any code that stands on it.
    fn line(&self, y: f64, width: f64, code: Option<&str>) -> String {
        let written = |code: &str| {
            let size = (width / text::columns(code) as f64 / text::MONO_WIDTH).min(ENTRY_SIZE).floor();
            markup(shapes::text(code, 2, y - GAP, size, self.palette.ink).set("font-family", MONO))
        };
        markup(rect(0, y, width, 1).set("fill", self.palette.line)) + &code.map(written).unwrap_or_default()
    }

    fn ruled(&self, question: &Question, count: usize) -> Block {
        if !self.is_key {
            return Block::of_rows(
                (0..count).map(|_| self.line(RULED_HEIGHT, self.width, None)),
                RULED_HEIGHT,
            );
        }
        let answer = question.right_answer().unwrap_or("");
        let lines = answer.lines().flat_map(|line| text::wrap(line, TEXT_SIZE, self.width));
        Block::of_rows(lines.map(|line| self.plain(&line, LINE_HEIGHT)), LINE_HEIGHT)
    }

    fn named_board(&self, name_key: &str, board: &Board) -> String {
        let name = self.texts.say(name_key, &[]);
        let name = centred(&name, PANE.width / 2.0, BOARD_NAME_BASELINE, ENTRY_SIZE, self.palette.ink);
        BoardParts::new(self.texts, self.palette, PANE).position_alone(board) + &markup(name)
    }

    fn code_rows(&self, source: &Source) -> Vec<String> {
        let style = RowStyle { size: TEXT_SIZE, gutter: GUTTER, palette: self.palette };
        let columns = (self.width / TEXT_SIZE / text::MONO_WIDTH - GUTTER) as usize;
        let mut drawn = Vec::new();
        for (number, line) in (1..).zip(source.lines()) {
            for (index, row) in wrapped(&line, columns).iter().enumerate() {
                drawn.push(markup(style.draw((index == 0).then_some(number), row, &self.texts.run)));
            }
        }
        drawn
    }

    fn tree(&self, is_given: &[bool]) -> Block {
        let mut texts = self.texts.clone();
        for (call, is_given) in Arc::make_mut(&mut texts.calls).iter_mut().zip(is_given) {
            if !is_given && !self.is_key {
                call.done_label.clear();
            }
        }
        let extent = Extent { width: self.width, height: TREE_HEIGHT };
        let unshaded = Palette { disks: ["#ffffff"; 8], ..self.palette };
        let (shapes, windows) = tree::windows(&Arc::new(texts), unshaded, extent);
        Block::new(shapes.draw(windows.outermost().unmarked()), TREE_HEIGHT)
    }

    fn board(&self, question: &Question) -> Result<Block> {
        let answer = self.texts.run.at_step(question.answer_step)?.board();
        let pane = BoardParts::new(self.texts, self.palette, PANE);
        Ok(Block::new(
            if self.is_key { pane.position_alone(&answer) } else { pane.background_alone() },
            PANE.height,
        ))
    }

    fn stack(&self, question: &Question, lines: usize, width: f64) -> Result<Block> {
        let run = &self.texts.run;
        let mut visits = run.at_step(question.answer_step)?.visits;
        visits.retain(|visit| is_a_call(run, visit.call));
        // A stack that is too tall is shown from its top.
        let lowest = visits.len().saturating_sub(lines);
        let pitch = if run.is_traced() { RULED_HEIGHT } else { (STACK_HEIGHT / lines as f64).floor() };
        let line = |depth: usize| {
            let visit = visits.get(lowest + depth).filter(|_| self.is_key || depth == 0);
            self.line(pitch, width, visit.map(|visit| self.texts.calls[visit.call].signature.as_str()))
        };
        Ok(Block::of_rows((0..lines).rev().map(line), pitch))
    }

    fn call_row(&self, CallRow { depth, call, is_given, answer }: &CallRow) -> String {
        let (left, right) = (CALL_INDENT * *depth as f64, self.width - ANSWER_WIDTH);
        let end = if answer.is_some() { right - RULED_HEIGHT } else { self.width };
        let call = self.line(RULED_HEIGHT, end - left, (self.is_key || *is_given).then_some(call));
        let beside = |answer: &String| {
            let arrow = centred("→", -RULED_HEIGHT / 2.0, RULED_HEIGHT - GAP, ENTRY_SIZE, self.palette.ink);
            translated(
                right,
                0.0,
                markup(arrow) + &self.line(RULED_HEIGHT, ANSWER_WIDTH, self.is_key.then_some(answer)),
            )
        };
        translated(left, 0.0, call) + &answer.as_ref().map(beside).unwrap_or_default()
    }

    /// Down the columns.
    fn moves(&self, moves: &[String]) -> Block {
        let (rows, width) = (moves.len().div_ceil(MOVE_COLUMNS), self.width / MOVE_COLUMNS as f64);
        let written = |(index, words): (usize, &String)| {
            let (x, y) = ((width * (index / rows) as f64).round(), LINE_HEIGHT * (index % rows + 1) as f64);
            markup(shapes::text(
                words,
                x,
                y,
                text::size_to_fit(words, width - GAP, TEXT_SIZE),
                self.palette.ink,
            ))
        };
        Block::new(moves.iter().enumerate().map(written).collect(), LINE_HEIGHT * rows as f64 + GAP)
    }

    fn table(&self, Table { rows, given_column }: &Table) -> Block {
        let row =
            |(index, row)| self.table_row(row, |column| self.is_key || index == 0 || column == *given_column);
        Block::of_rows(rows.iter().enumerate().map(row), ROW_HEIGHT)
    }

    fn table_row(&self, row: &Row, is_shown: impl Fn(usize) -> bool) -> String {
        let Palette { ink, line, .. } = self.palette;
        let name = self.texts.say(row.name, &[]);
        let name_size = text::size_to_fit(&name, ROW_NAME_WIDTH - GAP, TEXT_SIZE);
        let mut drawing = markup(shapes::text(&name, 0, ROW_BASELINE, name_size, ink));
        let cell_width = ((self.width - ROW_NAME_WIDTH) / row.counts.len() as f64).floor();
        for (column, &count) in row.counts.iter().enumerate() {
            let left = ROW_NAME_WIDTH + cell_width * column as f64;
            drawing += &markup(rect(left, 0, cell_width, ROW_HEIGHT).set("fill", "none").set("stroke", line));
            if is_shown(column) {
                let middle = left + cell_width / 2.0;
                drawing += &markup(centred(&grouped(count), middle, ROW_BASELINE, ENTRY_SIZE, ink));
            }
        }
        drawing
    }
}
