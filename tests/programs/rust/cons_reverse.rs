use List::{Cons, Nil};

#[derive(Debug)]
enum List {
    Cons(i32, Box<List>),
    Nil,
}

fn reverse(list: List, done: List) -> List {
    match list {
        Nil => done,
        Cons(head, tail) => reverse(*tail, Cons(head, Box::new(done))),
    }
}

fn main() {
    let mut list = Nil;
    for value in [4, 3, 2, 1] {
        list = Cons(value, Box::new(list));
    }
    println!("{:?}", reverse(list, Nil));
}
