//! Everything that a teacher can choose, as flags or in a lesson file.

#[cfg(feature = "lesson-files")]
mod file;
mod names;

use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::{Board, Language, Lesson, Look, Method, MoveRange, Note, Pane, Paper, Part, Peg, Puzzle, Result};
use crate::{Error, Rules, Run, Size, Step, Theme, Words};

/// The number of disks when nothing says otherwise.
const USUAL_DISKS: u8 = 4;

/// The choices for one lesson. Each field is the command line's option of the same name.
///
/// End it with `..Settings::default()`, since later releases may add fields.
///
/// ```
/// use hanoi_lab::*;
/// let settings = Settings { disks: Some(3), rules: Some(Rules::Adjacent), ..Settings::default() };
/// assert_eq!(settings.lesson()?.run().move_count(), 26);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[allow(missing_docs)]
pub struct Settings {
    pub disks: Option<u8>,
    #[serde(deserialize_with = "names::one")]
    pub from: Option<Peg>,
    #[serde(deserialize_with = "names::one")]
    pub to: Option<Peg>,
    pub pegs: Option<usize>,
    #[serde(deserialize_with = "names::one")]
    pub rules: Option<Rules>,
    /// A position such as `A:3,2 B:1`, or `random`.
    pub start: Option<String>,
    pub goal: Option<String>,
    pub seed: Option<u64>,
    #[serde(deserialize_with = "names::one")]
    pub method: Option<Method>,

    pub moves: Option<MoveRange>,
    #[serde(deserialize_with = "names::one")]
    pub step: Option<Step>,

    pub title: Option<String>,
    #[serde(deserialize_with = "names::one")]
    pub code: Option<Language>,
    #[serde(deserialize_with = "names::several")]
    pub panes: Option<Vec<Pane>>,
    #[serde(deserialize_with = "names::one")]
    pub theme: Option<Theme>,
    pub size: Option<Size>,
    pub seconds_per_move: Option<f64>,
    pub quiz: Option<bool>,
    #[serde(deserialize_with = "names::one")]
    pub paper: Option<Paper>,
    pub per_page: Option<usize>,

    pub peg_names: Vec<String>,
    pub notes: Vec<Note>,
    pub words: Words,
}

fn is_random(position: &str) -> bool {
    position.trim().eq_ignore_ascii_case("random")
}

impl Settings {
    /// Whether the start or the goal is drawn by lot.
    pub(crate) fn needs_seed(&self) -> bool {
        self.start.iter().chain(&self.goal).any(|position| is_random(position))
    }

    /// The puzzle that they describe.
    pub fn puzzle(&self) -> Result<Puzzle> {
        require!(self.start.is_none() || self.from.is_none(), "give either `from` or `start`, not both");
        require!(self.goal.is_none() || self.to.is_none(), "give either `to` or `goal`, not both");
        if self.needs_seed() && self.seed.is_none() {
            return Err(Error::NoSeed);
        }
        let listed = |position: &Option<String>| {
            position.as_deref().filter(|text| !is_random(text)).map(str::parse::<Board>).transpose()
        };
        let (start, goal) = (listed(&self.start)?, listed(&self.goal)?);
        let disks = self.disks.or(start.or(goal).map(|board| board.disks())).unwrap_or(USUAL_DISKS);
        let pegs = self.pegs.or(start.iter().chain(&goal).map(|board| board.pegs().len()).max()).unwrap_or(3);
        let fitted = |board: Board| {
            require!(
                board.disks() == disks,
                "the puzzle has {disks} disks, but the position \"{board}\" has {}",
                board.disks()
            );
            board.with_pegs(pegs)?.with_rules(self.rules.unwrap_or_default())
        };
        let (tower, start, goal) =
            (fitted(Board::new(disks)?)?, start.map(fitted).transpose()?, goal.map(fitted).transpose()?);

        // A tower that starts on the last peg goes to the first, and the other way round.
        let (first, last) = (Peg::A, tower.last_peg());
        let from = self.from.or(start.and_then(|board| board.tower()));
        let to = self.to.or(goal.and_then(|board| board.tower())).unwrap_or(if from == Some(last) {
            first
        } else {
            last
        });
        let from = from.unwrap_or(if to == first { last } else { first });
        if self.start.is_none() && self.goal.is_none() {
            return Puzzle::from_boards(tower, tower)?.between(from, to);
        }
        let (start, goal) = (
            start.map_or_else(|| tower.gathered_on(from), Ok)?,
            goal.map_or_else(|| tower.gathered_on(to), Ok)?,
        );
        if !self.needs_seed() {
            require!(
                start != goal || disks == 0,
                "the start and the goal are the same position, so there is nothing to solve"
            );
            return Puzzle::from_boards(start, goal);
        }
        self.draw_lots(start, goal)
    }

    /// Shuffles whichever board is random, again and again while that gives too easy a puzzle.
    fn draw_lots(&self, start: Board, goal: Board) -> Result<Puzzle> {
        let drawn = |board: Board, position: &Option<String>, draw: u64| match position {
            Some(text) if is_random(text) => board.shuffled(self.seed.unwrap_or(0).wrapping_add(draw << 56)),
            _ => board,
        };
        let enough = (1 << start.disks().min(2)) - 1;
        let mut puzzle = Puzzle::from_boards(start, goal)?;
        for draw in 0..128 {
            puzzle = Puzzle::from_boards(
                drawn(start, &self.start, 2 * draw),
                drawn(goal, &self.goal, 2 * draw + 1),
            )?;
            if puzzle.fewest_moves().is_none_or(|moves| moves >= enough) {
                break;
            }
        }
        Ok(puzzle)
    }

    /// The puzzle's solution.
    pub fn run(&self) -> Result<Run> {
        self.puzzle()?.solve_by(self.method.unwrap_or_default())
    }

    /// Which moments to show.
    pub fn part(&self) -> Part {
        Part { moves: self.moves.unwrap_or_default(), step: self.step.unwrap_or_default() }
    }

    /// How to show them.
    pub fn look(&self) -> Look {
        let Settings { title, panes, theme, seconds_per_move, peg_names, notes, words, seed, .. } =
            self.clone();
        let (code, size) = (self.code.unwrap_or_default(), self.size.unwrap_or_default());
        Look { title, code, panes, theme, size, seconds_per_move, peg_names, notes, words, seed }
    }

    /// The solution with its look.
    pub fn lesson(&self) -> Result<Lesson> {
        self.run()?.with(self.look())
    }
}
