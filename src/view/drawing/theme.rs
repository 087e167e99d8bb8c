//! Colours.

use serde::{Deserialize, Serialize};

use crate::choice::choose;

/// A set of colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on near-black.
    Dark,
    /// Black, white and greys.
    Print,
}

impl Theme {
    /// Every theme, in order.
    pub const ALL: &[Theme] = strum::VariantArray::VARIANTS;

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for Theme {
    type Err = crate::Error;

    fn from_str(text: &str) -> crate::Result<Theme> {
        choose("theme", Theme::ALL, text)
    }
}

type Colour = &'static str;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Palette {
    pub paper: Colour,
    pub panel: Colour,
    pub ink: Colour,
    pub muted: Colour,
    /// Pegs and outlines.
    pub line: Colour,
    pub faint: Colour,
    /// Behind the running line of code.
    pub marker: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    /// Repeats every eight disks. A disk's number and width tell it apart too.
    #[serde(skip)]
    pub disks: [Colour; 8],
}

/// Text on a disk's colour, in every theme.
pub const ON_DISK: Colour = "#10141c";
const NO_DISK: Colour = "#d5d9e0";
/// Six are from Okabe and Ito's palette for colour-blind readers.
const DISKS: [Colour; 8] =
    ["#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#f0e442", "#d55e00", "#b9b0f5", "#a8adb5"];

impl Theme {
    pub(crate) fn palette(self) -> Palette {
        match self {
            Theme::Light => Palette {
                paper: "#ffffff",
                panel: "#f3f5f8",
                ink: "#1b2230",
                muted: "#4b5567",
                line: "#8e98a8",
                faint: "#d3d8e0",
                marker: "#ffe7a3",
                accent: "#0b5cad",
                good: "#00704f",
                bad: "#c0261b",
                disks: DISKS,
            },
            Theme::Dark => Palette {
                paper: "#12161e",
                panel: "#1f2531",
                ink: "#eef1f6",
                muted: "#b3bccb",
                line: "#737e91",
                faint: "#3a4354",
                marker: "#54450f",
                accent: "#8cc4ff",
                good: "#5fd6a8",
                bad: "#ff8f85",
                disks: DISKS,
            },
            Theme::Print => Palette {
                paper: "#ffffff",
                panel: "#f4f4f4",
                ink: "#000000",
                muted: "#333333",
                line: "#777777",
                faint: "#bbbbbb",
                marker: "#d4d4d4",
                accent: "#000000",
                good: "#000000",
                bad: "#000000",
                disks: [
                    "#ffffff", "#c4c4c4", "#e6e6e6", "#a6a6a6", "#ffffff", "#c4c4c4", "#e6e6e6", "#a6a6a6",
                ],
            },
        }
    }
}

impl Palette {
    /// The colour of a disk, and of the calls that move it. Disk 0 is "no disk".
    pub fn disk(&self, disk: u8) -> Colour {
        if disk == 0 { NO_DISK } else { self.disks[usize::from(disk - 1) % 8] }
    }

    /// One pixel for every flat colour that a frame can have, then for the blends at their edges.
    #[cfg(feature = "films")]
    pub fn swatches(&self) -> crate::view::Picture {
        let Palette { paper, panel, ink, muted, line, faint, marker, accent, good, bad, .. } = *self;
        let disks = || self.disks.into_iter().chain([NO_DISK]);
        let flat = [paper, panel, ink, muted, line, faint, marker, accent, good, bad, ON_DISK];
        let mut blends: Vec<_> =
            flat.into_iter().chain(disks()).map(|colour| (colour, 1.0, colour)).collect();
        blends
            .extend(disks().flat_map(|disk| [(disk, 0.1, paper), (disk, 0.25, paper), (disk, 0.25, panel)]));
        let mut edges =
            vec![(ink, paper), (ink, panel), (ink, marker), (accent, panel), (accent, marker), (bad, paper)];
        // Coloured code.
        edges.extend([(bad, panel), (bad, marker), (good, panel), (good, marker)]);
        edges.extend(disks().map(|disk| (ON_DISK, disk)));
        blends.extend(
            edges
                .into_iter()
                .flat_map(|(over, under)| [0.2, 0.4, 0.6, 0.8].map(|share| (over, share, under))),
        );
        blends.extend(disks().map(|disk| (disk, 0.6, paper)));
        // The band behind a waiting line, and shaded cells.
        blends.extend([(faint, 0.6, panel), (faint, 0.4, panel), (faint, 0.4, paper), (faint, 0.4, marker)]);

        let swatch = |(x, &(over, share, under)): (usize, &(Colour, f64, Colour))| {
            let square = |colour| crate::view::drawing::shapes::rect(x, 0, 1, 1).set("fill", colour);
            format!("{}{}", square(under), square(over).set("fill-opacity", share))
        };
        let drawing = format!("<g>{}</g>", blends.iter().enumerate().map(swatch).collect::<String>());
        let extent = crate::view::layout::Extent { width: blends.len() as f64, height: 1.0 };
        crate::view::drawing::picture::Sheet { extent, scale: 1.0, paper, title: "", description: "" }
            .around(drawing)
    }

    /// The same colours by their names in a page's style sheet, which can then follow dark mode.
    pub fn by_variable(self) -> Palette {
        Palette {
            paper: "var(--paper)",
            panel: "var(--panel)",
            ink: "var(--ink)",
            muted: "var(--muted)",
            line: "var(--line)",
            faint: "var(--faint)",
            marker: "var(--marker)",
            accent: "var(--accent)",
            good: "var(--good)",
            bad: "var(--bad)",
            disks: self.disks,
        }
    }
}
