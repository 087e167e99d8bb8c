//! Places where reading a variable would not compile.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Write;

#[derive(Debug, Default)]
struct Pair {
    names: Vec<String>,
    count: u32,
}

impl Pair {
    fn field_is_borrowed(&mut self) {
        let names = &mut self.names;
        self.count += 1;
        names.push("a".into());
    }

    fn field_is_looped_over(&mut self) {
        for name in &mut self.names {
            self.count += 1;
            name.push('b');
        }
        for _ in self.names.iter_mut() {
            self.count += 1;
        }
    }

    fn field_is_captured(&mut self) {
        let mut add = || self.names.push("c".into());
        self.count += 1;
        add();
    }

    fn field_is_an_operand(&mut self) {
        Vec::push(&mut self.names, {
            self.count += 1;
            "d".into()
        });
    }

    fn field_may_be_returned(&mut self) -> Option<&mut String> {
        if let Some(first) = self.names.first_mut() {
            return Some(first);
        }
        self.count += 1;
        None
    }

    fn field_leaves_its_branch(&mut self) {
        let mut spare = String::new();
        let mut chosen = &mut spare;
        if let Some(last) = self.names.last_mut() {
            chosen = last;
        }
        self.count += 1;
        chosen.push('e');
    }

    fn field_is_matched(&mut self) {
        let Pair { ref mut names, .. } = *self;
        self.count += 1;
        names.reverse();
    }

    fn field_is_moved(mut self) -> u32 {
        let names = self.names;
        self.count += names.len() as u32;
        self.count
    }
}

#[derive(Debug)]
struct Stack(Vec<u8>);

/// Its methods have the names of those that change a `Vec`, but take `self`.
impl Stack {
    fn push(mut self, item: u8) -> Stack {
        self.0.push(item);
        self
    }

    fn pop(mut self) -> (Option<u8>, Stack) {
        (self.0.pop(), self)
    }
}

fn methods_that_move() -> Option<u8> {
    let empty = Stack(Vec::new());
    let mut stack = empty.push(1);
    stack = stack.push(2);
    let (top, rest) = stack.pop();
    stack = rest;
    stack.pop().0.max(top)
}

struct Link {
    value: u8,
    next: Option<Box<Link>>,
}

fn append(mut cursor: &mut Option<Box<Link>>, value: u8) {
    while let Some(link) = cursor {
        link.value += 1;
        cursor = &mut link.next;
    }
    *cursor = Some(Box::new(Link { value, next: None }));
}

fn last(link: &mut Link) -> &mut u8 {
    match link.next {
        Some(ref mut next) => last(next),
        None => &mut link.value,
    }
}

fn arms_borrow_anew<'a>(first: &'a mut [u8], second: &'a mut [u8], choice: Option<bool>) -> usize {
    let either = match choice {
        None => &mut first[1..],
        Some(is_wanted) if is_wanted || first.is_empty() => second,
        Some(_) => first,
    };
    either.reverse();
    first.len() + second.len()
}

fn pushed_by_value(stack: Stack) {
    stack.push(3);
}

fn consume<T>(_: T) {}

fn reference_is_moved(first: &mut Vec<u8>, second: &mut Vec<u8>) {
    consume(first);
    let moved = second;
    moved.push(1);
}

fn borrows_are_stored() -> (u8, u8, Option<u8>) {
    let (mut a, mut b, mut slot) = (1, 2, None);
    let mut stored = Vec::new();
    stored.push(&mut a);
    Vec::push(&mut stored, &mut b);
    let inner = slot.insert(3);
    stored.push(inner);
    for number in stored {
        *number += 1;
    }
    (a, b, slot)
}

fn lend_for_ever<'a>(item: &'a mut u8, all: &mut Vec<&'a mut u8>) {
    *item += 1;
    all.push(&mut *item);
    *all[0] += 1;
}

fn entry_is_held(counts: &mut HashMap<char, u32>, text: &mut String) -> std::fmt::Result {
    let count = counts.entry('a').or_default();
    if text.is_empty() {
        counts.clear();
    } else {
        *count += 1;
    }
    write!(text, "{counts:?}")?;
    Ok(())
}

fn entry_is_moved(counts: &mut HashMap<char, u32>) {
    match counts.entry('a') {
        Entry::Vacant(entry) => {
            entry.insert(1);
        }
        Entry::Occupied(mut entry) => {
            *entry.get_mut() -= 1;
            entry.remove();
        }
    }
}

fn moved_and_given_again(words: Vec<String>) -> String {
    let mut text = String::new();
    let late;
    for word in words {
        consume(text);
        text = word;
    }
    let text = match text.len() {
        0 => return text,
        _ => text + "!",
    };
    late = text;
    late
}

fn hidden_in_a_macro(pair: &mut Pair) {
    macro_rules! names {
        () => {
            &mut pair.names
        };
    }
    let names = names!();
    pair.count += 1;
    names.clear();
}

fn main() {
    let mut pair = Pair::default();
    pair.field_is_borrowed();
    pair.field_is_looped_over();
    pair.field_is_captured();
    pair.field_is_an_operand();
    pair.field_may_be_returned().unwrap().push('f');
    pair.field_leaves_its_branch();
    pair.field_is_matched();
    println!("{pair:?}");
    hidden_in_a_macro(&mut pair);
    println!("{} {:?}", pair.field_is_moved(), methods_that_move());

    let mut list = None;
    append(&mut list, 1);
    append(&mut list, 5);
    println!("{}", last(list.as_mut().unwrap()));
    arms_borrow_anew(&mut [1], &mut [2], Some(true));
    pushed_by_value(Stack(Vec::new()));
    reference_is_moved(&mut vec![], &mut vec![]);
    lend_for_ever(&mut 1, &mut Vec::new());
    entry_is_moved(&mut HashMap::new());
    let mut text = String::from("counts");
    entry_is_held(&mut HashMap::new(), &mut text).unwrap();
    println!("{:?} {}", borrows_are_stored(), moved_and_given_again(vec![text]));
}
