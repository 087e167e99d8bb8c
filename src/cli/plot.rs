//! `hanoi plot`

use std::path::{Path, PathBuf};

use super::options::{PuzzleOptions, StyleOptions, overlay, refuse};
use super::output_file::OutputFile;
use crate::error::require;
use crate::{Error, Format, Puzzle, Result, Rules, Run, Settings, Size};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Show {
    /// Moves against the number of disks
    Moves,
    /// Calls made and the deepest stack, against the number of disks
    Calls,
    /// The moves made by each disk of one puzzle
    Disks,
    /// The depth of the stack over time, in one puzzle
    Depth,
}

/// Plot how the work grows with the number of disks
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi plot 10 -o plot.svg                 moves for 0 to 10 disks
  hanoi plot 64 -o plot.png --log           up to the legend's 64, on a log axis
  hanoi plot 10 -o plot.svg --show calls    many calls, but a shallow stack
  hanoi plot 4 -o plot.svg --show depth     the stack rising and falling
  hanoi plot 12 --log --compare             classic, cyclic, adjacent and four pegs
  hanoi plot 20 --compare 4-pegs,5-pegs     only those
  hanoi plot 64 -o counts.csv               the exact counts

Without DISKS there are 10.")]
pub struct Plot {
    /// The file: .svg, .png, .pdf, or .csv for the table [default: plot.svg]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to count
    #[arg(long, default_value = "moves", ignore_case = true)]
    show: Show,
    /// Put variants on one chart: classic, cyclic, adjacent, 4-pegs to 8-pegs
    #[arg(long, value_name = "VARIANTS", num_args = 0..=1, value_delimiter = ',', value_parser = variant)]
    #[arg(default_missing_value = "classic,cyclic,adjacent,4-pegs", conflicts_with_all = ["pegs", "rules"])]
    compare: Vec<(usize, Rules)>,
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

/// A number of pegs, and rules.
fn variant(name: &str) -> Result<(usize, Rules)> {
    let pegs = name
        .trim()
        .to_lowercase()
        .strip_suffix("pegs")
        .and_then(|count| count.trim_end_matches('-').parse().ok());
    let variant = pegs.map(|pegs| (pegs, Rules::Classic)).or(name.parse().ok().map(|rules| (3, rules)));
    variant.ok_or_else(|| {
        Error::Input("choose from classic, cyclic, adjacent and 4-pegs to 8-pegs, and put DISKS first".into())
    })
}

impl Plot {
    pub fn run(self) -> Result<()> {
        let output = OutputFile::choose(self.output.as_deref(), "plot.svg", &self.puzzle)?;
        self.refuse_unused_options(&output.path)?;
        let mut settings = self.style.over(self.puzzle.settings()?);
        overlay!(settings, self: size);
        if settings.start.is_none() && settings.goal.is_none() {
            settings.disks.get_or_insert(10);
        }
        let variant =
            |&(pegs, rules)| Settings { pegs: Some(pegs), rules: Some(rules), ..settings.clone() }.puzzle();
        let mut plot = match self.show {
            Show::Moves if !self.compare.is_empty() => {
                crate::Plot::compare(&self.compare.iter().map(variant).collect::<Result<Vec<Puzzle>>>()?)?
            }
            Show::Moves => crate::Plot::moves(&every_size(&settings)?),
            Show::Calls => crate::Plot::calls(&every_size(&settings)?),
            Show::Disks => crate::Plot::disks(&settings.run()?),
            Show::Depth => crate::Plot::depth(&settings.run()?)?,
        };
        plot = plot.theme(settings.theme.unwrap_or_default()).size(settings.size.unwrap_or_default());
        plot = plot.words(settings.words);
        if let Some(title) = &settings.title {
            plot = plot.title(title);
        }
        if self.log { plot.log() } else { plot }.save(&output.path)?;
        output.finish("the plot", self.open)
    }

    fn refuse_unused_options(&self, output: &Path) -> Result<()> {
        if !self.compare.is_empty() {
            require!(self.show == Show::Moves, "--compare plots moves, so leave out --show");
            let reason = "--compare solves every variant by recursion; leave one of them out";
            refuse("--method", self.puzzle.method.is_some(), reason)?;
        }
        if Format::of(output) == Some(Format::Csv) {
            let reason = "a CSV file holds only the counts; leave it out, or write .svg, .png or .pdf";
            refuse("--log", self.log, reason)?;
            refuse("--title", self.style.title.is_some(), reason)?;
            refuse("--theme", self.style.theme.is_some(), reason)?;
            refuse("--size", self.size.is_some(), reason)?;
        }
        Ok(())
    }
}

fn every_size(settings: &Settings) -> Result<Vec<Run>> {
    let (puzzle, method) = (settings.puzzle()?, settings.method.unwrap_or_default());
    (0..=puzzle.disks()).map(|disks| puzzle.with_disks(disks)?.solve_by(method)).collect()
}
