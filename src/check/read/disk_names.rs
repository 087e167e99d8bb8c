//! Which disk each number or name in a list stands for.

use super::tokens::Token;
use crate::check::Checker;

#[derive(Debug, Clone, PartialEq)]
pub enum DiskNames {
    /// The smallest disk's number, and what each larger disk adds to it.
    Numbers { smallest: i64, step: i64 },
    /// From the smallest disk up.
    Words(Vec<String>),
}

impl DiskNames {
    /// The numbering of the disks that some moves name, in the order of the moves.
    pub fn of_moves(numbers: &[i64], checker: &Checker) -> DiskNames {
        if let Some(smallest) = checker.first_disk {
            return DiskNames::Numbers { smallest: smallest.into(), step: 1 };
        }
        let mut sorted = numbers.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let (Some(&lowest), Some(&highest)) = (sorted.first(), sorted.last()) else {
            return DiskNames::Numbers { smallest: 1, step: 1 };
        };
        let disks = i64::from(checker.puzzle.disks());

        // The smallest disk moves first and most often, whatever it is called.
        let times = |number: i64| numbers.iter().filter(|&&own| own == number).count();
        let highest_is_smallest = numbers[0] == highest && times(highest) > times(lowest);
        let fits_counting_down = (disks - 1..=disks).contains(&highest) && lowest > highest - disks;
        if highest_is_smallest && fits_counting_down {
            return DiskNames::Numbers { smallest: highest, step: -1 };
        }

        // Some programs give sizes, such as 10, 20 and 30.
        let step = sorted.get(1).map_or(1, |second| second.saturating_sub(lowest));
        let is_even = sorted.array_windows().all(|[lower, higher]| higher.saturating_sub(*lower) == step);
        let has_one_for_each_disk = sorted.len() as i64 == disks;
        if step > 1 && is_even && has_one_for_each_disk && (disks > 2 || lowest == step) {
            return DiskNames::Numbers { smallest: lowest, step };
        }

        let starts_at_zero = lowest == 0 && highest < disks && times(0) * 4 >= numbers.len() / 2;
        DiskNames::Numbers { smallest: if starts_at_zero { 0 } else { 1 }, step: 1 }
    }

    /// The disk may be one that the board lacks, such as 0.
    pub fn disk(&self, token: &Token) -> Option<u8> {
        let below = match self {
            DiskNames::Numbers { smallest, step: 1 } => token.number()?.checked_sub(*smallest)?,
            DiskNames::Numbers { smallest, step } => {
                let distance = token.number()?.checked_sub(*smallest)?;
                (distance.checked_rem(*step)? == 0).then(|| distance / step)?
            }
            DiskNames::Words(names) => names.iter().position(|name| name == token.text)? as i64,
        };
        u8::try_from(below.checked_add(1)?).ok()
    }

    pub fn smallest(&self) -> String {
        match self {
            DiskNames::Numbers { smallest, .. } => smallest.to_string(),
            DiskNames::Words(names) => names[0].clone(),
        }
    }
}
