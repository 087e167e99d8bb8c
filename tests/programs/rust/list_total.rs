#[derive(Debug)]
struct Node {
    value: i32,
    next: Option<Box<Node>>,
}

fn total(list: &Option<Box<Node>>) -> i32 {
    match list {
        None => 0,
        Some(node) => node.value + total(&node.next),
    }
}

fn main() {
    let mut list = None;
    for value in [8, 6, 4, 2] {
        list = Some(Box::new(Node { value, next: list }));
    }
    println!("{}", total(&list));
}
