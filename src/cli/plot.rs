//! `hanoi plot`

use std::path::PathBuf;

use super::options::{PuzzleOptions, StyleOptions};
use super::terminal::wrote;
use crate::{Result, Run, Size};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Show {
    /// Moves against disks
    Moves,
    /// Calls made and the deepest stack, against disks
    Calls,
}

/// Plot how the work grows with the number of disks
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi plot 10 -o plot.svg               moves for 0 to 10 disks
  hanoi plot 64 -o plot.svg --log         up to the legend's 64, on a log axis
  hanoi plot 10 -o plot.svg --show calls  many calls, but a shallow stack
  hanoi plot 64 -o counts.csv             the exact counts

Without DISKS there are 10.")]
pub struct Plot {
    /// The file: .svg, or .csv for the table
    #[arg(short, long, value_name = "FILE", default_value = "plot.svg")]
    output: PathBuf,
    /// What to count
    #[arg(long, default_value = "moves", ignore_case = true)]
    show: Show,
    /// Use a logarithmic axis
    #[arg(long)]
    log: bool,
    /// Show the result
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    style: StyleOptions,
    /// Width and height in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", help_heading = "Look")]
    size: Option<Size>,
}

impl Plot {
    pub fn run(self) -> Result<()> {
        let sized = |disks| PuzzleOptions { disks: Some(disks), ..self.puzzle.clone() }.run(disks);
        let runs: Vec<Run> = (0..=self.puzzle.disks.unwrap_or(10)).map(sized).collect::<Result<_>>()?;
        let mut plot = match self.show {
            Show::Moves => crate::Plot::moves(&runs),
            Show::Calls => crate::Plot::calls(&runs),
        };
        plot = plot.theme(self.style.theme.unwrap_or_default()).size(self.size.unwrap_or_default());
        if let Some(title) = &self.style.title {
            plot = plot.title(title);
        }
        if self.log { plot.log() } else { plot }.save(&self.output)?;
        wrote("the plot", &self.output, self.open)
    }
}
