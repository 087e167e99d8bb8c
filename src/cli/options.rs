//! Options that mean the same in every command.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::puzzle::disk_count;
use crate::{
    Board, Error, Language, Lesson, Look, MoveRange, Pane, Part, Peg, Puzzle, Result, Run, Size, Step, Theme,
};

/// A parser for one of our enums, which also lists its names in the help.
macro_rules! one_of {
    ($Type:ty) => {
        $crate::cli::options::named::<$Type>(<$Type>::ALL.iter().map(|choice| choice.name()))
    };
}
pub(crate) use one_of;

pub fn named<T>(names: impl Iterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

fn disks(text: &str) -> Result<u8> {
    let number = text
        .parse::<i128>()
        .map_err(|_| Error::Input("the number of disks is a whole number from 0 to 64".into()))?;
    disk_count(number)
}

#[derive(Args, Clone, Default)]
pub struct PuzzleOptions {
    /// How many disks, from 0 to 64
    #[arg(value_parser = disks, allow_negative_numbers = true)]
    pub disks: Option<u8>,
    /// The peg that the tower starts on [default: A]
    #[arg(long, value_name = "PEG", help_heading = "Puzzle")]
    pub from: Option<Peg>,
    /// The peg that it must reach [default: the last one]
    #[arg(long, value_name = "PEG", help_heading = "Puzzle")]
    pub to: Option<Peg>,
}

impl PuzzleOptions {
    /// `usual` is the number of disks when none was given.
    pub fn puzzle(&self, usual: u8) -> Result<Puzzle> {
        let board = Board::new(self.disks.unwrap_or(usual))?;
        let last = board.last_peg();
        // A tower that starts on the last peg goes to the first, and the other way round.
        let from = self.from.unwrap_or(if self.to == Some(Peg::A) { last } else { Peg::A });
        let to = self.to.unwrap_or(if from == last { Peg::A } else { last });
        Puzzle::from_boards(board, board)?.between(from, to)
    }

    pub fn run(&self, usual: u8) -> Result<Run> {
        self.puzzle(usual)?.solve()
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Part")]
pub struct PartOptions {
    /// Only these moves, counted from 1 with both ends included, such as 5..12
    #[arg(long, value_name = "RANGE")]
    pub moves: Option<MoveRange>,
    /// Step by move, or by line of code [default: move]
    #[arg(long, value_parser = one_of!(Step), ignore_case = true)]
    pub step: Option<Step>,
}

impl PartOptions {
    pub fn part(&self) -> Part {
        Part { moves: self.moves.unwrap_or_default(), step: self.step.unwrap_or_default() }
    }
}

/// The look of anything that is drawn.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Look")]
pub struct StyleOptions {
    /// Your own heading
    #[arg(long, allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Colours [default: light; pages follow the reader's dark mode]
    #[arg(long, value_parser = one_of!(Theme), ignore_case = true)]
    pub theme: Option<Theme>,
}

impl StyleOptions {
    pub fn look(&self) -> Look {
        Look { title: self.title.clone(), theme: self.theme, ..Look::default() }
    }
}

/// The look of a lesson frame.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Look")]
pub struct FrameOptions {
    #[command(flatten)]
    pub style: StyleOptions,
    /// The language of the code pane [default: rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of!(Language), ignore_case = true)]
    pub code: Option<Language>,
    /// The panes to show, such as board,tree
    #[arg(long, value_delimiter = ',', value_parser = one_of!(Pane), ignore_case = true)]
    pub panes: Option<Vec<Pane>>,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
}

impl FrameOptions {
    pub fn look(&self) -> Look {
        Look {
            code: self.code.unwrap_or_default(),
            panes: self.panes.clone(),
            size: self.size.unwrap_or_default(),
            ..self.style.look()
        }
    }

    pub fn lesson(&self, run: Run) -> Result<Lesson> {
        run.with(self.look())
    }
}
