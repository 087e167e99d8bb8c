//! The game page. Its script knows no solver: hints come from a table of best moves.

use std::collections::BTreeMap;

use serde::Serialize;
use svg::node::element::Path;

use super::page::{BOARD_MODULES, Module, Page, Parts, modules};
use super::shared::{BoardData, Shared};
use crate::error::require;
use crate::puzzle::{Board, Disks, Peg, Puzzle};
use crate::solve::Guide;
use crate::view::drawing::template::markup;
use crate::view::drawing::theme::Palette;
use crate::view::layers::{Item, Piles, Shapes};
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardParts;
use crate::view::panes::graph::{self, GraphParts};
use crate::view::{Lesson, Look};
use crate::{Result, solve};

const MODULES: &[Module] = modules![
    "game/actions.js",
    "game/controls.js",
    "game/dragging.js",
    "game/guide.js",
    "game/hints.js",
    "game/records.js",
    "game/replay.js",
    "game/round.js",
    "game/saves.js",
    "game/screen.js",
    "game/storage.js",
    "game/switching.js",
    "game/timer.js",
    "game/voice.js",
];

/// Each sentence that tells the fewest moves or the time, with one that does not.
const DISCOVERY_SENTENCES: [(&str, &str); 8] = [
    ("game.moves", "discover.moves"),
    ("game.moves-unproven", "discover.moves"),
    ("game.best", "discover.best"),
    ("game.best-apart", "discover.best"),
    ("game.resumed-won", "discover.resumed-won"),
    ("game.won-perfect", "discover.won-perfect"),
    ("game.won-longer", "discover.won-longer"),
    ("page.help-records", "discover.help-records"),
];

/// The digit keys start a game with up to this many disks.
const MOST_BY_KEY: u8 = 10;
/// Room above the pegs for the hand, and a disk in it.
const HEADROOM: f64 = 112.0;
/// A hand that reaches down to its origin.
const HAND: &str = "M-11 -52h22v14l7 12v17a4 4 0 0 1 -8 0v-8v13a4 4 0 0 1 -8 0v-13v14a4 4 0 0 1 -8 0v-14v10\
                    a4 4 0 0 1 -8 0v-16l-5 8a4 4 0 0 1 -7 -4l15 -19z";

const BOARD_HEIGHT: f64 = 360.0;
const GRAPH: Extent = Extent { width: 400.0, height: BOARD_HEIGHT };
/// A longer list of a peg's disks would not fit under it.
const MOST_GOAL_DISKS_LISTED: usize = 5;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameData {
    shared: Shared,
    /// Tells this puzzle's saved games from others'.
    name: String,
    disks: u8,
    /// Whether a disk may go from each peg to each peg.
    allowed: Vec<Vec<bool>>,
    guide: Option<GuideData>,
    /// By the number of disks.
    sizes: BTreeMap<u8, SizeData>,
    hand: String,
    confetti: Vec<String>,
    is_for_discovery: bool,
}

/// It serves fewer disks too, since larger ones that are already on their goal never move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuideData {
    goal: BoardData,
    /// The pegs of the best move from each position, by its index, as a digit. At the goal, they are equal.
    from: String,
    to: String,
}

/// The puzzle with one number of disks.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SizeData {
    title: String,
    task: String,
    start: BoardData,
    goal: BoardData,
    fewest: String,
    is_proven: bool,
    board: GameBoard,
    graph: Option<GraphParts>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameBoard {
    extent: Extent,
    shapes: Shapes,
    background: Vec<Item>,
    piles: Piles,
    /// From each peg to each peg: the arc of a hint, and of a move that was made.
    hints: Vec<Vec<Item>>,
    trails: Vec<Vec<Item>>,
    /// The `{label}` on the trail of disk 1, 2, 3...
    trail_labels: Vec<String>,
}

/// The classic puzzle as a game to play, with hints.
///
/// ```
/// assert!(hanoi_lab::game(4)?.html().len() < 200_000);
/// # Ok::<(), hanoi_lab::Error>(())
/// ```
pub fn game(disks: impl Disks) -> Result<Page> {
    Lesson::from(solve(disks)?).game()
}

impl Lesson {
    /// The run's puzzle as a game. It has hints for up to 65,536 positions: 10 disks on three pegs.
    pub fn game(&self) -> Result<Page> {
        self.game_page(false)
    }

    /// The game without the fewest moves, the clock and "Finish it for me", so that students find the count.
    pub fn discovery_game(&self) -> Result<Page> {
        let mut lesson = self.clone();
        for (key, replacement) in DISCOVERY_SENTENCES {
            lesson.look.words.replace(key, self.look.words.get(replacement))?;
        }
        lesson.game_page(true)
    }

    fn game_page(&self, is_for_discovery: bool) -> Result<Page> {
        let puzzle = self.run.puzzle();
        require!(puzzle.start() != puzzle.goal(), "there is nothing to play: this puzzle needs no moves");
        let (start, texts) = (puzzle.start(), LessonText::new(self));
        // A whole tower can be played at any size. Any other puzzle is one exercise.
        let mut puzzles: Vec<Puzzle> =
            (1..=MOST_BY_KEY).filter_map(|disks| puzzle.with_disks(disks).ok()).collect();
        puzzles.extend((!puzzles.contains(&puzzle)).then_some(puzzle));
        let most_guided = Guide::most_disks(start.pegs().len());
        let guided_goals = puzzles.iter().map(Puzzle::goal).filter(|goal| goal.disks() <= most_guided);
        let ends = match puzzle.tower_ends() {
            Some((from, to)) => format!("{from} to {to}"),
            None => format!("{start} to {}", puzzle.goal()),
        };
        let hand = Path::new().set("d", HAND).set("fill", "var(--marker)").set("stroke", "var(--ink)");

        let data = GameData {
            shared: Shared::new(&texts, &["game."]),
            name: format!("{} pegs, {}, {ends}", start.pegs().len(), start.rules()),
            disks: puzzle.disks(),
            allowed: for_each_way(&start, |from, to| Some(start.rules().allow(from, to))),
            guide: guided_goals.max_by_key(Board::disks).and_then(guide_data),
            sizes: puzzles
                .iter()
                .map(|&own| Ok((own.disks(), self.size_data(own)?)))
                .collect::<Result<_>>()?,
            hand: markup(hand.set("stroke-width", 1.5).set("stroke-linejoin", "round")),
            confetti: self.palette().disks.map(String::from).into(),
            is_for_discovery,
        };
        let parts = Parts {
            title: &texts.title,
            look: &self.look,
            body: include_str!("game/game.html"),
            pieces: &[],
            style: include_str!("game/game.css"),
            modules: &[BOARD_MODULES, MODULES],
            entry: "game/controls.js",
            data,
            still: start.picture(),
        };
        Ok(parts.assemble())
    }

    fn size_data(&self, puzzle: Puzzle) -> Result<SizeData> {
        let lesson = Lesson { run: puzzle.solve()?, look: Look { notes: Vec::new(), ..self.look.clone() } };
        let (texts, palette) = (LessonText::new(&lesson), self.palette().by_variable());
        Ok(SizeData {
            start: puzzle.start().into(),
            goal: puzzle.goal().into(),
            fewest: lesson.run.move_count().to_string(),
            is_proven: puzzle.fewest_moves().is_some(),
            board: game_board(&texts, palette),
            graph: graph::fits(&puzzle.start()).then(|| GraphParts::new(&texts, palette, GRAPH)),
            title: texts.title,
            task: texts.task,
        })
    }
}

fn game_board(texts: &LessonText, palette: Palette) -> GameBoard {
    let goal = texts.run.puzzle().goal();
    let extent = Extent { width: 200.0 + 100.0 * goal.pegs().len() as f64, height: BOARD_HEIGHT };
    let BoardParts { shapes, background, goal_outlines, piles, marks } =
        BoardParts::with_headroom(texts, palette, extent, HEADROOM);
    let goal_label = |&peg: &Peg| {
        let disks: Vec<String> = goal.disks_on(peg).iter().map(u8::to_string).collect();
        let words = match disks.len() {
            _ if goal.tower() == Some(peg) => texts.say("game.goal", &[]),
            1..=MOST_GOAL_DISKS_LISTED => texts.say("game.goal-disks", &[("disks", &disks.join(","))]),
            _ => return None,
        };
        Some(marks.under(peg, &words))
    };
    let goal_labels = goal.pegs().iter().filter_map(goal_label);
    GameBoard {
        extent,
        shapes,
        background: [background].into_iter().chain(goal_outlines).chain(goal_labels).collect(),
        piles,
        hints: for_each_way(&goal, |from, to| marks.suggested(from, to)),
        trails: for_each_way(&goal, |from, to| marks.made(from, to)),
        trail_labels: (1..=goal.disks()).map(|disk| marks.label_of(texts, disk)).collect(),
    }
}

/// A table from each peg to each peg.
fn for_each_way<T>(board: &Board, entry: impl Fn(Peg, Peg) -> Option<T>) -> Vec<Vec<T>> {
    let row = |&from: &Peg| board.pegs().iter().filter_map(|&to| entry(from, to)).collect();
    board.pegs().iter().map(row).collect()
}

fn guide_data(goal: Board) -> Option<GuideData> {
    let guide = Guide::to(goal)?;
    let digit = |peg: Peg| char::from(b'0' + peg.index() as u8);
    let pegs = |board: Board| guide.best_move(&board).map_or((Peg::A, Peg::A), |step| (step.from, step.to));
    let (from, to) = goal.positions().map(pegs).map(|(from, to)| (digit(from), digit(to))).unzip();
    Some(GuideData { goal: goal.into(), from, to })
}
