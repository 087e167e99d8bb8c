//! A page of exercises, and a page with their answers.

use oorandom::Rand32;

use crate::error::require;
use crate::numbers::grouped;
use crate::run::{Form, Moment};
use crate::view::drawing::shapes::{self, centred, rect};
use crate::view::drawing::template::markup;
use crate::view::drawing::text::{self, MONO};
use crate::view::drawing::theme::Palette;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardPane;
use crate::view::panes::code::CodePane;
use crate::view::panes::tree::TreePane;
use crate::view::paper::{EDGE, Paper};
use crate::view::{Lesson, Picture, Theme};
use crate::{Result, Run};

const MOST_DISKS: u8 = 6;
const HALF: f64 = 340.0;

/// What the seed chose. The sheet and its key both show it.
struct Exercises {
    board: Moment,
    stack: Moment,
    /// For each distinct call, whether the tree names it.
    is_given: Vec<bool>,
    /// Rows of counts, each with the key of its name. The first numbers the columns.
    table: Vec<(&'static str, Vec<u128>)>,
    given_column: usize,
}

/// One page being drawn, from the top down.
struct Page {
    texts: LessonText,
    palette: Palette,
    is_key: bool,
    width: f64,
    drawing: String,
    exercises: u32,
}

impl Lesson {
    /// A printable sheet of exercises, and its answer key. Each seed gives other exercises.
    ///
    /// ```
    /// use hanoi_lab::*;
    /// let [sheet, key] = Lesson::from(solve(4)?).worksheet(Paper::A4, 1)?;
    /// assert!(key.svg().contains("Answer key") && !sheet.svg().contains("Answer key"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn worksheet(&self, paper: Paper, seed: u64) -> Result<[Picture; 2]> {
        let (run, disks) = (&self.run, self.run.puzzle().disks());
        require!(
            (2..=MOST_DISKS).contains(&disks),
            "a worksheet has room for 2 to {MOST_DISKS} disks, not {disks}"
        );
        require!(run.recorded_moves() >= 3, "a worksheet needs a puzzle of at least 3 moves");
        let exercises = Exercises::choose(run, seed)?;
        Ok([false, true].map(|is_key| {
            let (mut texts, palette) =
                (LessonText::new(self), self.look.theme.unwrap_or(Theme::Print).palette());
            if self.look.title.is_none() && run.puzzle().goal().tower().is_none() {
                texts.title = texts.say("sheet.position", &[]);
            }
            let footer =
                texts.say(if is_key { "sheet.key" } else { "sheet.number" }, &[("seed", &seed.to_string())]);
            let Extent { width, height } = paper.extent();
            let drawing = markup(rect(0, 0, width, height - 42.0).set("fill", palette.paper));
            let mut page = Page { texts, palette, is_key, width: width - 2.0 * EDGE, drawing, exercises: 0 };
            page.draw(&exercises, &footer);
            paper.page(&page.texts.title, &footer, page.drawing)
        }))
    }
}

impl Exercises {
    fn choose(run: &Run, seed: u64) -> Result<Exercises> {
        let mut random = Rand32::new(seed);
        let (puzzle, count) = (run.puzzle(), run.recorded_moves() as u32);
        let board = random.rand_range(2..count);
        let stack = (board + random.rand_range(0..count - 1)) % count + 1;
        let table = if puzzle.tower_ends().is_some() {
            let first = random.rand_range(1..4);
            let runs: Vec<Run> =
                (first..first + 6).map(|disks| puzzle.with_disks(disks)?.solve()).collect::<Result<_>>()?;
            let row = |count: fn(&Run) -> u128| runs.iter().map(count).collect();
            let mut table = vec![
                ("sheet.disks", row(|run| run.puzzle().disks().into())),
                ("sheet.moves", row(Run::move_count)),
            ];
            table.extend(
                (run.recorded_depth() > 1)
                    .then(|| ("sheet.deepest", row(|run| run.recorded_depth() as u128))),
            );
            table
        } else {
            vec![
                ("sheet.disk", (1..=puzzle.disks().into()).collect()),
                ("sheet.moves", run.recorded_moves_by_disk()),
            ]
        };
        let mut is_given: Vec<bool> = (0..run.graph.calls.len())
            .map(|id| id == run.graph.root || random.rand_range(0..4) == 0)
            .collect();
        // With more pegs, each call's first sub-call is given, since it shows the split.
        let first_calls =
            run.graph.calls.iter().filter_map(|call| call.body.iter().find_map(|own| own.action.inner()));
        first_calls.filter(|_| puzzle.start().pegs().len() > 3).for_each(|id| is_given[id] = true);
        Ok(Exercises {
            board: run.after_move(board.into())?,
            stack: run.after_move(stack.into())?,
            is_given,
            given_column: random.rand_range(0..2) as usize,
            table,
        })
    }
}

impl Page {
    fn add(&mut self, (x, y): (f64, f64), drawing: &str) {
        self.drawing += &format!("<g transform=\"translate({} {})\">{drawing}</g>", EDGE + x, EDGE + y);
    }

    /// Writes a numbered task, and returns where the room for its answer starts.
    fn ask(&mut self, (x, mut y): (f64, f64), width: f64, key: &str, number: u128) -> (f64, f64) {
        self.exercises += 1;
        let task = format!("{}. {}", self.exercises, self.texts.say(key, &[("number", &grouped(number))]));
        for line in text::wrap(&task, 14.0, width / text::BOLD) {
            self.add(
                (x, y),
                &markup(shapes::text(&line, 0, 14, 14, self.palette.ink).set("font-weight", "bold")),
            );
            y += 19.0;
        }
        (x, y + 6.0)
    }

    fn draw(&mut self, exercises: &Exercises, footer: &str) {
        let (ink, right, run) = (self.palette.ink, self.width - HALF, self.texts.run.clone());
        let size = text::size_to_fit(&self.texts.title, self.width / text::BOLD, 22.0);
        let line = if self.is_key { footer.into() } else { self.texts.say("sheet.name", &[]) };
        self.add(
            (0.0, 0.0),
            &markup(shapes::text(&self.texts.title, 0, 18, size, ink).set("font-weight", "bold")),
        );
        self.add((0.0, 0.0), &markup(shapes::text(&line, 0, 52, 14, ink)));

        // Between any two positions the solver is too long to print, so only its moves are asked for.
        let has_code = run.puzzle().tower_ends().is_some();
        let has_calls = has_code && run.form() == Form::Recursion;
        let extent = Extent { width: HALF, height: 190.0 };
        let (code, board) = (
            CodePane::new(&run, self.texts.look.code, self.palette, extent),
            BoardPane::new(&self.texts, self.palette, extent),
        );
        let first = run.call(run.graph.root).function;
        let second = run.graph.calls.iter().map(|call| call.function).find(|&function| function != first);
        let mut given: Vec<String> = [first]
            .into_iter()
            .chain(second)
            .filter(|_| has_code)
            .map(|function| code.plain(function))
            .collect();
        for (key, position) in [("sheet.start", run.puzzle().start()), ("sheet.goal", run.puzzle().goal())] {
            given.push(
                board.position_alone(&position)
                    + &markup(centred(&self.texts.say(key, &[]), HALF / 2.0, 24, 15, ink)),
            );
        }
        self.add((0.0, 70.0), &given[0]);
        self.add((right, 70.0), &given[1]);

        let top = if has_calls { 560.0 } else { 290.0 };
        if has_calls {
            let corner = self.ask((0.0, 276.0), self.width, "sheet.tree", 0);
            self.tree(corner, &exercises.is_given);
        }
        let corner = self.ask((0.0, top), HALF, "sheet.board", exercises.board.moves_made());
        self.add(
            corner,
            &if self.is_key {
                board.position_alone(&exercises.board.board())
            } else {
                board.plain_scenery.clone()
            },
        );
        if has_calls {
            let corner = self.ask((right, top), HALF, "sheet.stack", exercises.stack.moves_made());
            self.stack(corner, &exercises.stack);
        }
        let corner = self.ask((0.0, top + 268.0), self.width, "sheet.table", 0);
        self.table(corner, exercises);
    }

    fn tree(&mut self, corner: (f64, f64), is_given: &[bool]) {
        for (call, is_given) in self.texts.calls.iter_mut().zip(is_given) {
            if !is_given && !self.is_key {
                call.done_label.clear();
            }
        }
        let (mut tree, extent) = (String::new(), Extent { width: self.width, height: 226.0 });
        let unshaded = Palette { disks: ["#ffffff"; 8], ..self.palette };
        TreePane::new(&self.texts, unshaded, extent).draw(&self.texts, None, &mut tree);
        self.add(corner, &tree);
    }

    /// As many lines as the stack ever needs, so that their number gives nothing away.
    fn stack(&mut self, corner: (f64, f64), moment: &Moment) {
        let rows = self.texts.run.recorded_depth().max(4);
        let pitch = (200.0 / rows as f64).floor();
        for depth in 0..rows {
            let y = pitch * (rows - depth) as f64;
            let mut row = markup(rect(0, y, HALF, 1).set("fill", self.palette.line));
            if let Some(visit) = moment.visits.get(depth).filter(|_| self.is_key || depth == 0) {
                let call = &self.texts.calls[visit.call].signature;
                let size = (HALF / text::columns(call) as f64 / text::MONO_WIDTH).min(15.0).floor();
                row +=
                    &markup(shapes::text(call, 2, y - 6.0, size, self.palette.ink).set("font-family", MONO));
            }
            self.add(corner, &row);
        }
    }

    fn table(&mut self, (x, y): (f64, f64), Exercises { table, given_column, .. }: &Exercises) {
        const NAMES: f64 = 220.0;
        let (width, Palette { ink, line, .. }) = (((self.width - NAMES) / 6.0).floor(), self.palette);
        for (row, (key, counts)) in table.iter().enumerate() {
            let name = self.texts.say(key, &[]);
            let mut drawing =
                markup(shapes::text(&name, 0, 21, text::size_to_fit(&name, NAMES - 8.0, 14.0), ink));
            for (column, &count) in counts.iter().enumerate() {
                let left = NAMES + width * column as f64;
                drawing += &markup(rect(left, 0, width, 32).set("fill", "none").set("stroke", line));
                if self.is_key || row == 0 || column == *given_column {
                    drawing += &markup(centred(&grouped(count), left + width / 2.0, 21, 15, ink));
                }
            }
            self.add((x, y + 32.0 * row as f64), &drawing);
        }
    }
}
