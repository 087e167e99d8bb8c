//! Types that are hard to name, to infer or to show.

use std::cell::RefCell;
use std::fmt::{self, Debug, Display};
use std::pin::Pin;
use std::rc::Rc;

struct Opaque(u8);

#[derive(Debug)]
struct Ring(RefCell<Option<Rc<Ring>>>);

struct Touchy;

impl Debug for Touchy {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        write!(text, "{}", double(2))
    }
}

trait Shape {
    fn sides(&self) -> u8;

    fn corners(&self) -> u8 {
        self.sides()
    }
}

impl Shape for Opaque {
    fn sides(&self) -> u8 {
        self.0
    }
}

impl Opaque {
    fn boxed(self: Box<Self>) -> Rc<Self> {
        Rc::new(*self)
    }

    fn counted(self: Rc<Self>) -> u8 {
        self.0
    }

    fn pinned(mut self: Pin<&mut Self>) -> u8 {
        self.0 += 1;
        self.0
    }
}

fn inferred_later() -> u8 {
    let mut all = Vec::new();
    let mut best = None;
    let made = Default::default();
    all.push(Opaque(made));
    if best.is_none() {
        best = all.pop();
    }
    best.map_or(0, |best: Opaque| best.0)
}

fn inferred_last() {
    for number in &[1, 2] {
        let doubled = number * 2;
        let borrowed = &doubled;
        println!("{borrowed}");
    }
}

fn first<'a, T, const N: usize>([head, ..]: &'a [T; 2], _: [u8; N], _: impl Sized) -> &'a T {
    head
}

fn closure() -> impl Fn(&str) -> &str {
    |text| text.trim()
}

fn evens(most: u8) -> Option<impl Iterator<Item = u8>> {
    Some((0..most.checked_sub(1)?).filter(|n| n % 2 == 0))
}

fn coerced(is_number: bool) -> Box<dyn Display> {
    if is_number {
        return Box::new(1);
    }
    Box::new("one")
}

fn converted(text: &str) -> Result<u8, Box<dyn std::error::Error>> {
    let number = text.parse()?;
    Ok(number)
}

fn never() -> ! {
    panic!("it is not called")
}

#[allow(unreachable_code, unused_variables)]
fn unfinished(n: u8) -> u8 {
    let half = todo!();
    println!("{half:?}");
    n
}

unsafe fn raw(pointer: *mut u8) -> u8 {
    unsafe {
        *pointer += 1;
        *pointer
    }
}

extern "C" fn double(r#in: u8) -> u8 {
    r#in * 2
}

const fn constant() -> usize {
    2
}

async fn later() {}

#[track_caller]
fn is_called_from_below() -> bool {
    std::panic::Location::caller().line() >= line!()
}

fn keep<T>(value: T) -> T {
    value
}

fn main() {
    println!("{} {}", inferred_later(), first(&[Opaque(1), Opaque(2)], [0; constant()], ()).corners());
    inferred_last();
    println!("{} {}", Box::new(Opaque(3)).boxed().counted(), Pin::new(&mut Opaque(4)).pinned());
    println!("{} {:?}", closure()(" a "), evens(6).map(Iterator::count));
    println!("{} {} {:?}", coerced(true), coerced(false), converted("x"));
    println!("{} {}", unsafe { raw(&mut 1) }, is_called_from_below());
    let ring = Rc::new(Ring(RefCell::new(None)));
    *ring.0.borrow_mut() = Some(ring.clone());
    let touchy = Touchy;
    keep((ring, touchy, never, unfinished, later));
}
