//! The game page. Its script knows no solver: hints come from a table of best moves.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use svg::node::element::Path;

use super::data;
use super::page::{Page, Parts};
use crate::error::require;
use crate::puzzle::{Board, Disks, Puzzle};
use crate::solve::Guide;
use crate::view::drawing::template::markup;
use crate::view::layout::Extent;
use crate::view::lesson_text::LessonText;
use crate::view::panes::board::BoardPane;
use crate::view::panes::graph::{self, GraphPane};
use crate::view::{Lesson, Look};
use crate::{Result, solve};

const SCRIPTS: &[&str] = &[
    include_str!("game/guide.js"),
    include_str!("game/hints.js"),
    include_str!("game/storage.js"),
    include_str!("game/voice.js"),
    include_str!("game/timer.js"),
    include_str!("game/round.js"),
    include_str!("game/records.js"),
    include_str!("game/saves.js"),
    include_str!("game/screen.js"),
    include_str!("game/replay.js"),
    include_str!("game/switching.js"),
    include_str!("game/actions.js"),
    include_str!("game/dragging.js"),
    include_str!("game/controls.js"),
];

/// The digit keys start a game with up to this many disks.
const MOST_BY_KEY: u8 = 10;
/// Room above the pegs for the hand, and a disk in it.
const SKY: f64 = 112.0;
/// A hand that reaches down to its origin.
const HAND: &str = "M-11 -52h22v14l7 12v17a4 4 0 0 1 -8 0v-8v13a4 4 0 0 1 -8 0v-13v14a4 4 0 0 1 -8 0v-14v10\
                    a4 4 0 0 1 -8 0v-16l-5 8a4 4 0 0 1 -7 -4l15 -19z";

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
        let puzzle = self.run.puzzle();
        require!(puzzle.start() != puzzle.goal(), "there is nothing to play: this puzzle needs no moves");
        let (start, script, palette) = (puzzle.start(), LessonText::new(self), self.palette());
        // A whole tower can be played at any size. Any other puzzle is one exercise.
        let mut puzzles: Vec<Puzzle> =
            (1..=MOST_BY_KEY).filter_map(|disks| puzzle.with_disks(disks).ok()).collect();
        puzzles.extend((!puzzles.contains(&puzzle)).then_some(puzzle));
        let mut sizes = puzzles
            .iter()
            .map(|&own| Ok((own.disks(), self.size(own)?)))
            .collect::<Result<BTreeMap<_, _>>>()?;
        let usual_board = sizes.values().next_back().map_or(Value::Null, |size| size["board"].clone());
        for board in sizes.values_mut().filter_map(|size| size["board"].as_object_mut()) {
            board.retain(|name, part| usual_board[name] != *part);
        }
        let guided = puzzles
            .iter()
            .map(Puzzle::goal)
            .filter(|goal| goal.disks() <= Guide::most_disks(start.pegs().len()));
        let ends = puzzle
            .tower_ends()
            .map_or(format!("{start} to {}", puzzle.goal()), |(from, to)| format!("{from} to {to}"));
        let hand = Path::new().set("d", HAND).set("fill", "var(--marker)").set("stroke", "var(--ink)");

        let data = json!({
            "shared": data::shared(&script, palette, |key| key.starts_with("game.")),
            "name": format!("{} pegs, {}, {ends}", start.pegs().len(), start.rules()),
            "disks": puzzle.disks(),
            "guide": guided.max_by_key(Board::disks).and_then(best_moves),
            "sizes": sizes,
            "usualBoard": usual_board,
            "hand": markup(hand.set("stroke-width", 1.5).set("stroke-linejoin", "round")),
        });
        let parts = Parts {
            title: &script.title,
            look: &self.look,
            body: include_str!("game/game.html"),
            style: include_str!("game/game.css"),
            scripts: SCRIPTS,
            data,
            still: start.picture(),
        };
        Ok(parts.assemble())
    }

    /// What the page needs for one number of disks.
    fn size(&self, puzzle: Puzzle) -> Result<Value> {
        let lesson = Lesson { run: puzzle.solve()?, look: Look { notes: Vec::new(), ..self.look.clone() } };
        let (script, palette) = (LessonText::new(&lesson), self.palette().by_variable());
        let extent = Extent { width: 260.0 + 100.0 * puzzle.start().pegs().len() as f64, height: 360.0 };
        let (mut pane, goal) = (BoardPane::with_sky(&script, palette, extent, SKY), puzzle.goal());
        for &peg in goal.pegs() {
            let disks: Vec<String> = goal.disks_on(peg).iter().map(u8::to_string).collect();
            match disks.len() {
                _ if goal.tower() == Some(peg) => pane.label(peg, &script.say("game.goal", &[])),
                1..=5 => pane.label(peg, &script.say("game.goal-disks", &[("disks", &disks.join(","))])),
                _ => {}
            }
        }
        let mut board = json!(pane);
        // The game shows no roles, and refuses a move in words.
        board.as_object_mut().map(|parts| ["role", "refused"].map(|part| parts.remove(part)));
        let graph = graph::fits(&puzzle.start()).then(|| {
            let mut graph = GraphPane::new(&script, palette, Extent { width: 400.0, height: 360.0 });
            graph.route.clear();
            graph
        });
        Ok(json!({
            "title": script.title,
            "task": script.task,
            "start": data::board(&puzzle.start()),
            "goal": data::board(&puzzle.goal()),
            "fewest": lesson.run.recorded_moves().to_string(),
            "isProven": puzzle.fewest_moves().is_some(),
            "board": board,
            "graph": graph,
        }))
    }
}

/// A letter for each position, by its index: `?` plus eight times `from`, plus `to`. It serves
/// fewer disks too, since larger ones that are already on their goal never move.
fn best_moves(goal: Board) -> Option<Value> {
    let guide = Guide::to(goal)?;
    let letter =
        |board: Board| guide.best_move(&board).map_or(0, |step| step.from.index() * 8 + step.to.index());
    let moves: String = goal.positions().map(|board| char::from(b'?' + letter(board) as u8)).collect();
    Some(json!({ "goal": data::board(&goal), "moves": moves }))
}
