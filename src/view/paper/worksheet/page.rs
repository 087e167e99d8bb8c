//! Draws a worksheet or its key, from the top down.

use std::sync::Arc;

use super::tasks::{Row, TABLE_COLUMNS, Tasks};
use crate::Result;
use crate::numbers::grouped;
use crate::puzzle::Board;
use crate::run::Form;
use crate::view::drawing::shapes::{self, centred, rect, translated};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{self, MONO};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardParts;
use crate::view::panes::{code, tree};
use crate::view::paper::{EDGE, Paper};
use crate::view::question::Question;
use crate::view::{Lesson, Picture, Theme};

// Heights on the page, from its top margin.
const TITLE_BASELINE: f64 = 18.0;
const NAME_BASELINE: f64 = 52.0;
const GIVEN_TOP: f64 = 70.0;
const TREE_TOP: f64 = 276.0;
const BOARD_TOP: f64 = 560.0;
const BOARD_TOP_WITHOUT_TREE: f64 = 290.0;
const BOARD_TO_TABLE: f64 = 268.0;
const FOOTER_HEIGHT: f64 = 42.0;

const TITLE_SIZE: f64 = 22.0;
const TEXT_SIZE: f64 = 14.0;
/// Of what stands in a task: calls, counts and the names of boards.
const ENTRY_SIZE: f64 = 15.0;
const LINE_HEIGHT: f64 = 19.0;
/// Under a prompt, and between a written call and its line.
const GAP: f64 = 6.0;

/// A board or a listing. Two stand side by side.
const PANE: Extent = Extent { width: 340.0, height: 190.0 };
const BOARD_NAME_BASELINE: f64 = 24.0;
const TREE_HEIGHT: f64 = 226.0;
const STACK_HEIGHT: f64 = 200.0;
const FEWEST_STACK_LINES: usize = 4;
const ROW_NAME_WIDTH: f64 = 220.0;
const ROW_NAME_MARGIN: f64 = 8.0;
const ROW_HEIGHT: f64 = 32.0;
const ROW_BASELINE: f64 = 21.0;

/// Across and down from the page's margins.
type Corner = (f64, f64);

pub struct Page {
    texts: LessonText,
    palette: Palette,
    paper: Paper,
    is_key: bool,
    /// Between the margins.
    width: f64,
    drawing: String,
    questions_asked: u32,
}

impl Page {
    pub fn new(lesson: &Lesson, paper: Paper, is_key: bool) -> Page {
        let mut texts = LessonText::new(lesson);
        if lesson.look.title.is_none() && lesson.run.puzzle().goal().tower().is_none() {
            texts.title = texts.say("sheet.position", &[]);
        }
        let palette = lesson.look.theme.unwrap_or(Theme::Print).palette();
        let Extent { width, height } = paper.extent();
        let drawing = markup(rect(0, 0, width, height - FOOTER_HEIGHT).set("fill", palette.paper));
        Page { texts, palette, paper, is_key, width: width - 2.0 * EDGE, drawing, questions_asked: 0 }
    }

    pub fn draw(mut self, tasks: &Tasks, seed: u64) -> Result<Picture> {
        let footer_key = if self.is_key { "sheet.key" } else { "sheet.number" };
        let footer = self.texts.say(footer_key, &[("seed", &seed.to_string())]);
        self.heading(&footer);
        self.given();

        let asks_about_calls = self.shows_code() && self.texts.run.form() == Form::Recursion;
        let board_top = if asks_about_calls { BOARD_TOP } else { BOARD_TOP_WITHOUT_TREE };
        if asks_about_calls {
            self.tree((0.0, TREE_TOP), tasks);
        }
        self.board((0.0, board_top), &tasks.board)?;
        if asks_about_calls {
            self.stack((self.right_column(), board_top), &tasks.stack)?;
        }
        self.table((0.0, board_top + BOARD_TO_TABLE), tasks);
        Ok(self.paper.page(&self.texts.title, &footer, self.drawing).in_language_of(&self.texts.look.words))
    }

    /// Between any two positions the solver is too long to print, so only its moves are asked for.
    fn shows_code(&self) -> bool {
        self.texts.run.puzzle().tower_ends().is_some()
    }

    fn right_column(&self) -> f64 {
        self.width - PANE.width
    }

    fn add(&mut self, (x, y): Corner, drawing: &str) {
        self.drawing += &translated(EDGE + x, EDGE + y, drawing.into());
    }

    fn bold(&self, words: &str, baseline: f64, size: f64) -> String {
        markup(shapes::text(words, 0, baseline, size, self.palette.ink).set("font-weight", "bold"))
    }

    /// The title, above the line for a name or, on a key, above what the footer says.
    fn heading(&mut self, footer: &str) {
        let size = text::size_to_fit(&self.texts.title, self.width / text::BOLD, TITLE_SIZE);
        self.add((0.0, 0.0), &self.bold(&self.texts.title, TITLE_BASELINE, size));
        let line = if self.is_key { footer.into() } else { self.texts.say("sheet.name", &[]) };
        self.add((0.0, 0.0), &markup(shapes::text(&line, 0, NAME_BASELINE, TEXT_SIZE, self.palette.ink)));
    }

    /// What the student works from: the first two of the listings, the start and the goal.
    fn given(&mut self) {
        let puzzle = self.texts.run.puzzle();
        let mut given = if self.shows_code() { self.listings() } else { Vec::new() };
        given.push(self.named_board("sheet.start", &puzzle.start()));
        given.push(self.named_board("sheet.goal", &puzzle.goal()));
        self.add((0.0, GIVEN_TOP), &given[0]);
        self.add((self.right_column(), GIVEN_TOP), &given[1]);
    }

    /// The first call's function, and one other if there is one.
    fn listings(&self) -> Vec<String> {
        let run = &self.texts.run;
        let first = run.call(run.graph.root).function;
        let second = run.graph.calls.iter().map(|call| call.function).find(|&function| function != first);
        let listing = |function| code::listing_alone(&self.texts, function, self.palette, PANE);
        [first].into_iter().chain(second).map(listing).collect()
    }

    fn named_board(&self, name_key: &str, board: &Board) -> String {
        let name = self.texts.say(name_key, &[]);
        let name = centred(&name, PANE.width / 2.0, BOARD_NAME_BASELINE, ENTRY_SIZE, self.palette.ink);
        BoardParts::new(&self.texts, self.palette, PANE).position_alone(board) + &markup(name)
    }

    /// Writes a numbered prompt, and returns where the room for its answer starts.
    fn ask(&mut self, (x, mut y): Corner, width: f64, question: &Question) -> Corner {
        self.questions_asked += 1;
        let prompt = format!("{}. {}", self.questions_asked, question.prompt);
        for line in text::wrap(&prompt, TEXT_SIZE, width / text::BOLD) {
            self.add((x, y), &self.bold(&line, TEXT_SIZE, TEXT_SIZE));
            y += LINE_HEIGHT;
        }
        (x, y + GAP)
    }

    fn tree(&mut self, corner: Corner, tasks: &Tasks) {
        let corner = self.ask(corner, self.width, &tasks.tree);
        let mut texts = self.texts.clone();
        for (call, is_given) in Arc::make_mut(&mut texts.calls).iter_mut().zip(&tasks.is_given) {
            if !is_given && !self.is_key {
                call.done_label.clear();
            }
        }
        let extent = Extent { width: self.width, height: TREE_HEIGHT };
        let unshaded = Palette { disks: ["#ffffff"; 8], ..self.palette };
        let (shapes, windows) = tree::windows(&Arc::new(texts), unshaded, extent);
        self.add(corner, &shapes.draw(windows.outermost().unmarked()));
    }

    fn board(&mut self, corner: Corner, question: &Question) -> Result<()> {
        let corner = self.ask(corner, PANE.width, question);
        let answer = self.texts.run.at_step(question.answer_step)?.board();
        let pane = BoardParts::new(&self.texts, self.palette, PANE);
        let drawing = if self.is_key { pane.position_alone(&answer) } else { pane.background_alone() };
        self.add(corner, &drawing);
        Ok(())
    }

    /// As many lines as the stack ever needs, so that their number gives nothing away.
    fn stack(&mut self, corner: Corner, question: &Question) -> Result<()> {
        let corner = self.ask(corner, PANE.width, question);
        let answer = self.texts.run.at_step(question.answer_step)?.visits;
        let lines = self.texts.run.recorded_depth().max(FEWEST_STACK_LINES);
        let pitch = (STACK_HEIGHT / lines as f64).floor();
        for depth in 0..lines {
            let y = pitch * (lines - depth) as f64;
            let mut line = markup(rect(0, y, PANE.width, 1).set("fill", self.palette.line));
            if let Some(visit) = answer.get(depth).filter(|_| self.is_key || depth == 0) {
                line += &self.written_call(&self.texts.calls[visit.call].signature, y - GAP);
            }
            self.add(corner, &line);
        }
        Ok(())
    }

    fn written_call(&self, call: &str, baseline: f64) -> String {
        let size_to_fit = PANE.width / text::columns(call) as f64 / text::MONO_WIDTH;
        let size = size_to_fit.min(ENTRY_SIZE).floor();
        markup(shapes::text(call, 2, baseline, size, self.palette.ink).set("font-family", MONO))
    }

    fn table(&mut self, corner: Corner, tasks: &Tasks) {
        let (x, y) = self.ask(corner, self.width, &tasks.table);
        for (index, row) in tasks.rows.iter().enumerate() {
            let is_shown = |column| self.is_key || index == 0 || column == tasks.given_column;
            let drawing = self.table_row(row, is_shown);
            self.add((x, y + ROW_HEIGHT * index as f64), &drawing);
        }
    }

    fn table_row(&self, row: &Row, is_shown: impl Fn(usize) -> bool) -> String {
        let Palette { ink, line, .. } = self.palette;
        let name = self.texts.say(row.name, &[]);
        let name_size = text::size_to_fit(&name, ROW_NAME_WIDTH - ROW_NAME_MARGIN, TEXT_SIZE);
        let mut drawing = markup(shapes::text(&name, 0, ROW_BASELINE, name_size, ink));
        let cell_width = ((self.width - ROW_NAME_WIDTH) / f64::from(TABLE_COLUMNS)).floor();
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
