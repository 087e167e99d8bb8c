#[derive(Debug)]
struct Node {
    key: char,
    left: Option<Box<Node>>,
    right: Option<Box<Node>>,
}

impl Node {
    fn visit(&self, keys: &mut Vec<char>) {
        if let Some(left) = &self.left {
            left.visit(keys);
        }
        keys.push(self.key);
        if let Some(right) = &self.right {
            right.visit(keys);
        }
    }
}

fn main() {
    let node = |left, key, right| Some(Box::new(Node { key, left, right }));
    let left = node(node(None, 'a', None), 'b', node(None, 'c', None));
    let right = node(None, 'e', node(None, 'f', None));
    let root = Node { key: 'd', left, right };
    let mut keys = Vec::new();
    root.visit(&mut keys);
    println!("{keys:?}");
}
