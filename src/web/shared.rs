//! The data that every page carries.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::puzzle::{Board, Move};
use crate::view::film::motion::{LONGEST_FLIGHT, Pose};
use crate::view::lesson_text::LessonText;
use crate::words::Words;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shared {
    /// The sentences about things that only the script knows, such as a score.
    words: BTreeMap<String, String>,
    peg_names: Vec<String>,
    flight: Vec<Pose>,
    longest_flight: f64,
}

impl Shared {
    /// With the sentences whose keys start in one of these ways.
    pub fn new(texts: &LessonText, key_starts: &[&str]) -> Shared {
        let is_needed = |key: &&str| key_starts.iter().chain(&["board."]).any(|start| key.starts_with(start));
        let sentence = |key: &str| (key.into(), texts.look.words.get(key).into());
        Shared {
            words: Words::keys().filter(is_needed).map(sentence).collect(),
            peg_names: texts
                .run
                .puzzle()
                .start()
                .pegs()
                .iter()
                .map(|&peg| texts.look.peg_name(peg))
                .collect(),
            flight: Pose::key_frames(),
            longest_flight: LONGEST_FLIGHT,
        }
    }
}

/// The peg of disk 1, 2, 3... Pegs count from 0.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Board"))]
pub struct BoardData(Vec<usize>);

impl From<Board> for BoardData {
    fn from(board: Board) -> BoardData {
        BoardData((1..=board.disks()).filter_map(|disk| board.peg_of(disk)).map(|peg| peg.index()).collect())
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Move"))]
pub struct MoveData {
    disk: u8,
    from: usize,
    to: usize,
}

impl From<Move> for MoveData {
    fn from(Move { disk, from, to }: Move) -> MoveData {
        MoveData { disk, from: from.index(), to: to.index() }
    }
}
