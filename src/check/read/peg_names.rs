//! Which peg each name in a list stands for.

use super::tokens::is_one_of;
use super::vocabulary::{INITIALS_OF_ROLES, MISSING, NAMES_BY_PLACE, ROLES, ROLES_THAT_ARE_ALSO_WORDING};
use crate::check::Checker;
use crate::puzzle::{Peg, Puzzle};
use crate::words::{Phrase, phrase};

#[derive(Debug, Clone, PartialEq)]
pub struct PegNames {
    /// In the order of the pegs. A usual set of names goes one peg past the board.
    names: Vec<(String, Peg)>,
    last_peg: Peg,
    /// The number of the first peg, if the pegs are numbered from 0 or 1.
    pub first_number: Option<u8>,
    /// Whether the names tell which peg is the goal.
    pub tell_the_goal: bool,
    pub are_usual: bool,
}

impl PegNames {
    fn new<Name: Into<String>>(names: impl IntoIterator<Item = (Name, Peg)>, puzzle: Puzzle) -> PegNames {
        let mut names: Vec<(String, Peg)> = names.into_iter().map(|(name, peg)| (name.into(), peg)).collect();
        names.sort_by_key(|&(_, peg)| peg);
        PegNames {
            names,
            last_peg: puzzle.start().last_peg(),
            first_number: None,
            tell_the_goal: true,
            are_usual: true,
        }
    }

    /// Each way to take some names for the pegs. The commonest name comes first.
    pub fn of(seen: &[&str], checker: &Checker) -> Vec<PegNames> {
        let usual = PegNames::usual(seen, checker);
        let knows_all = |names: &PegNames| seen.iter().all(|name| names.peg(name).is_some());
        if usual.iter().any(knows_all) || !checker.peg_names.is_empty() || checker.first_peg.is_some() {
            return usual;
        }
        [usual, PegNames::unheard_of(seen, checker.puzzle)].concat()
    }

    /// The given names, or else each usual set that has some of those seen.
    pub fn usual(seen: &[&str], checker: &Checker) -> Vec<PegNames> {
        let (puzzle, pegs) = (checker.puzzle, checker.puzzle.start().pegs());
        let with_one_more = || Peg::ALL.iter().copied().take(pegs.len() + 1);
        let numbered = |first: u8| {
            let numbers = (first..).map(|number| number.to_string());
            PegNames { first_number: Some(first), ..PegNames::new(numbers.zip(with_one_more()), puzzle) }
        };
        let listed = |set, pegs: &[Peg]| PegNames::listed_in(set, seen, pegs, puzzle);
        let mut all = Vec::new();
        if !checker.peg_names.is_empty() {
            all.push(PegNames::new(checker.peg_names.iter().zip(pegs.iter().copied()), puzzle));
        } else if seen.iter().all(|name| name.parse::<i64>().is_ok()) {
            all.extend(checker.first_peg.map_or(vec![1, 0], |first| vec![first]).into_iter().map(numbered));
        } else {
            all.push(PegNames::new(with_one_more().map(|peg| (peg.name(), peg)), puzzle));
            all.extend(NAMES_BY_PLACE.map(|set| listed(set, pegs)));
            if pegs.len() == 3 {
                let by_role = [ROLES].into_iter().chain(INITIALS_OF_ROLES);
                all.extend(by_role.map(|set| listed(set, &source_spare_goal(puzzle))));
            }
        }
        all.retain(|names| seen.iter().any(|name| names.peg(name).is_some()));
        all
    }

    /// Those of the names seen that are in a set, which has words for each peg between `|`s.
    fn listed_in(set: &str, seen: &[&str], pegs: &[Peg], puzzle: Puzzle) -> PegNames {
        let mut names = Vec::new();
        for (&name, stem) in seen.iter().zip(without_what_they_share(seen)) {
            let mut words_and_pegs = set.split('|').zip(pegs);
            let found = words_and_pegs.find(|(words, _)| is_one_of(name, words) || is_one_of(stem, words));
            names.extend(found.map(|(_, &peg)| (name, peg)));
        }
        PegNames::new(names, puzzle)
    }

    /// Names of the program's own. Numbers are in order. Words can be in any that their roles allow.
    fn unheard_of(seen: &[&str], puzzle: Puzzle) -> Vec<PegNames> {
        let pegs = puzzle.start().pegs();
        let mut names: Vec<&str> = seen.iter().copied().take(pegs.len()).collect();
        let has_other_orders = pegs.len() > 3 && puzzle.tower_ends().is_none();
        if names.len() < 3 || has_other_orders || names.iter().any(|name| is_one_of(name, MISSING)) {
            return Vec::new();
        }
        let named = |names: &[&str], pegs: &[Peg]| PegNames {
            are_usual: false,
            ..PegNames::new(names.iter().copied().zip(pegs.iter().copied()), puzzle)
        };
        if names.iter().all(|name| name.parse::<i64>().is_ok()) {
            names.sort_by_key(|name| name.parse::<i64>().ok());
            return vec![named(&names, pegs)];
        }
        let [source, _, goal] = source_spare_goal(puzzle);
        let spares = pegs.iter().copied().filter(|&peg| peg != source && peg != goal);
        let places: Vec<Peg> = [source, goal].into_iter().chain(spares).collect();
        let count = |role| names.iter().filter(|name| role_of(name) == Some(role)).count();
        let tell_the_goal = count(Role::Goal) > 0 || count(Role::Spare) == pegs.len() - 2;
        let in_order = |order: Vec<&str>| PegNames { tell_the_goal, ..named(&order, &places) };
        orders_that_suit_roles(&names).into_iter().map(in_order).collect()
    }

    pub fn peg(&self, name: &str) -> Option<Peg> {
        self.names.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, peg)| peg)
    }

    pub fn is_on_board(&self, name: &str) -> bool {
        self.peg(name).is_some_and(|peg| peg <= self.last_peg)
    }

    /// Whether one list could use both sets of names. If so, these are all of them.
    pub fn joined(&self, other: &PegNames) -> Option<PegNames> {
        let agrees = |(name, peg): &(String, Peg)| self.peg(name).is_none_or(|own| own == *peg);
        let is_new = |(name, _): &&(String, Peg)| self.peg(name).is_none();
        let shares_a_name = other.names.iter().any(|(name, _)| self.peg(name).is_some());
        let names = self.names.iter().chain(other.names.iter().filter(is_new)).cloned().collect();
        (shares_a_name && other.names.iter().all(agrees)).then(|| PegNames { names, ..self.clone() })
    }

    /// "A, B, C", or "oak is A, ash is B, elm is C".
    pub fn description(&self) -> Phrase {
        let names = self.names.iter().filter(|&&(_, peg)| peg <= self.last_peg);
        let describe = |(name, peg): &(String, Peg)| {
            let (name, letter) = (name.as_str(), peg.name());
            if name == letter { name.into() } else { phrase!("reading.peg", name, letter) }
        };
        Phrase::joined(names.map(describe), ", ")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Source,
    Spare,
    Goal,
}

pub fn role_of(name: &str) -> Option<Role> {
    let roles = |set: &'static str| set.split('|').zip([Role::Source, Role::Spare, Role::Goal]);
    let mut all = roles(ROLES).chain(roles(ROLES_THAT_ARE_ALSO_WORDING));
    all.find(|(words, _)| is_one_of(name, words)).map(|(_, role)| role)
}

/// Each way to list the names as source, goal and spares, in which no name belies its role.
fn orders_that_suit_roles<'a>(names: &[&'a str]) -> Vec<Vec<&'a str>> {
    let suits = |name: &str, role| role_of(name).is_none_or(|own| own == role);
    let mut orders = Vec::new();
    for &source in names.iter().filter(|name| suits(name, Role::Source)) {
        for &goal in names.iter().filter(|&&name| name != source && suits(name, Role::Goal)) {
            let spares: Vec<&str> =
                names.iter().copied().filter(|&name| name != source && name != goal).collect();
            if spares.iter().all(|name| suits(name, Role::Spare)) {
                orders.push([vec![source, goal], spares].concat());
            }
        }
    }
    orders
}

/// "左柱" and "右柱" as "左" and "右", or "towera" and "towerb" as "a" and "b".
fn without_what_they_share<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let mut stems = names.to_vec();
    let Some(&first) = names.first().filter(|_| names.len() > 1) else { return stems };
    for letter in first.chars() {
        let Some(shorter) = stems.iter().map(|stem| stem.strip_prefix(letter)).collect() else { break };
        stems = shorter;
    }
    for letter in first.chars().rev() {
        let Some(shorter) = stems.iter().map(|stem| stem.strip_suffix(letter)).collect() else { break };
        stems = shorter;
    }
    if stems.contains(&"") { names.to_vec() } else { stems }
}

/// With no whole tower to move, roles are taken from the left.
fn source_spare_goal(puzzle: Puzzle) -> [Peg; 3] {
    let (source, goal) = puzzle.tower_ends().unwrap_or((Peg::A, puzzle.start().last_peg()));
    [source, source.third(goal), goal]
}
