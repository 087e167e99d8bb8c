//! The trees of the course.

/// A binary tree: nothing, or a value with a tree on each side.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs)]
pub enum Tree {
    Empty,
    Node { value: i32, left: Box<Tree>, right: Box<Tree> },
}

impl Tree {
    /// The first value is at the top. The smaller ones are on its left, and the larger ones on its right.
    pub fn of(values: &[i32]) -> Tree {
        let [value, rest @ ..] = values else { return Tree::Empty };
        let (smaller, larger): (Vec<i32>, Vec<i32>) = rest.iter().partition(|other| *other < value);
        Tree::Node { value: *value, left: Box::new(Tree::of(&smaller)), right: Box::new(Tree::of(&larger)) }
    }
}
