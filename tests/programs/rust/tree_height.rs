#[derive(Debug)]
enum Tree {
    Leaf(i32),
    Branch(Box<Tree>, Box<Tree>),
}

impl Tree {
    fn height(&self) -> u32 {
        match self {
            Tree::Leaf(_) => 0,
            Tree::Branch(left, right) => 1 + left.height().max(right.height()),
        }
    }
}

fn main() {
    let leaf = |value| Box::new(Tree::Leaf(value));
    let branch = |left, right| Box::new(Tree::Branch(left, right));
    let tree = branch(branch(leaf(1), branch(leaf(2), leaf(3))), leaf(4));
    println!("{}", tree.height());
}
