//! Pegs, rules and boards written down: as text (`A:3,2 B:1`) and as data.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, Peg, Rules};
use crate::choice::choose;
use crate::error::{bail, require};
use crate::{Error, Result};

/// The disks of each peg, from the bottom up. Nothing is checked until it becomes a [`Board`].
#[derive(Serialize, Deserialize)]
pub(super) struct Position {
    pegs: Vec<Vec<u8>>,
    #[serde(default)]
    rules: Rules,
}

impl From<Board> for Position {
    fn from(board: Board) -> Position {
        Position { pegs: board.pegs().iter().map(|&peg| board.disks_on(peg)).collect(), rules: board.rules() }
    }
}

impl TryFrom<Position> for Board {
    type Error = Error;

    fn try_from(position: Position) -> Result<Board> {
        let listed = position.pegs.concat();
        let largest = listed.iter().copied().max().unwrap_or(0);
        let mut board = Board::new(largest)?.with_pegs(position.pegs.len())?.with_rules(position.rules)?;
        require!(!listed.contains(&0), "there is no disk 0: the smallest is disk 1");
        for disk in 1..=largest {
            let times = listed.iter().filter(|&&other| other == disk).count();
            require!(times > 0, "disk {disk} is missing: list every disk from 1 to {largest}");
            require!(times == 1, "disk {disk} is listed {times} times");
        }
        for (&peg, pile) in Peg::ALL.iter().zip(&position.pegs) {
            if let Some([below, above]) = pile.array_windows().find(|[below, above]| below < above) {
                bail!(
                    "disk {above} would rest on the smaller disk {below} at peg {peg}; list each peg from the bottom up, largest first"
                );
            }
            pile.iter().for_each(|&disk| board.piles.put(disk, peg));
        }
        Ok(board)
    }
}

impl FromStr for Peg {
    type Err = Error;

    fn from_str(text: &str) -> Result<Peg> {
        choose("peg", Peg::ALL, text)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules> {
        choose("rule set", Rules::ALL, text)
    }
}

/// Reads `A:3,2 B:1`: each peg's disks from the bottom up. Empty pegs may be left out.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board> {
        let mut pegs = vec![Vec::new(); 3];
        let mut current = None;
        let words = text.split(|letter: char| letter.is_whitespace() || ":,;".contains(letter));
        for word in words.filter(|word| !word.is_empty()) {
            match (word.parse::<Peg>(), word.parse::<u8>(), current) {
                (Ok(peg), _, _) => {
                    pegs.resize(pegs.len().max(peg.index() + 1), Vec::new());
                    current = Some(peg);
                }
                (_, Ok(disk), Some(peg)) => pegs[peg.index()].push(disk),
                _ => {
                    bail!("cannot read {word:?} in the position {text:?}; write it like \"A:3,2 B:1\"");
                }
            }
        }
        Position { pegs, rules: Rules::Classic }.try_into()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let piles = self.pegs().iter().filter(|&&peg| self.top(peg).is_some()).map(|&peg| {
            let disks: Vec<String> = self.disks_on(peg).iter().map(u8::to_string).collect();
            format!("{peg}:{}", disks.join(","))
        });
        out.pad(&piles.collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Board({self})")
    }
}
