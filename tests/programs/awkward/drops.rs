//! Values that say when they are dropped.

use std::cell::RefCell;

#[derive(Debug)]
struct Loud(&'static str);

impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}

impl Loud {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn touch(&self, _: &mut Vec<u8>) {}

    fn by_value(self, _other: Loud) -> usize {
        let _local = Loud("local");
        Loud("temporary").size()
    }
}

struct Two(Loud, Loud);

impl Two {
    fn uses_one_field(self, _: Loud) -> bool {
        if self.1.size() == 0 {
            drop(self.1);
        }
        self.0.size() > 0
    }
}

fn parameters(a: Loud, _: Loud, (b, _): (Loud, Loud), Two(_, c): Two, ref d: Loud, moved: Loud) -> usize {
    if a.size() == 0 {
        drop(moved);
    }
    Loud("tail").size() + b.size() + c.size() + d.size()
}

fn tail_borrows_a_parameter(cell: RefCell<Loud>) -> usize {
    cell.borrow().size()
}

fn branches(n: usize, log: &mut Vec<u8>) {
    if Loud("condition").size() == n {
        println!("never");
    } else if let 0 = Loud("scrutinee").size() {
        println!("never");
    } else {
        println!("{}", Loud("printed").size());
    }
    match Loud("matched").size() {
        0 => {}
        _ => {
            let _local = Loud("in arm");
            Loud("tail of arm").touch(log)
        }
    }
    for _round in [Loud("first round"), Loud("second round")] {
        let _local = Loud("in loop");
        Loud("tail of loop").touch(log)
    }
    let extended = match n {
        0 => &Loud("zero"),
        _ => &Loud("extended"),
    };
    let _ = Loud("at once");
    println!("{}", extended.0);
    {
        Loud("tail of block").touch(log)
    }
    Loud("tail of function").touch(log)
}

fn early(_parameter: Loud, fails: bool) -> Option<usize> {
    let _local = Loud("before");
    let size = (!fails).then_some(Loud("tried").size())?;
    return Some(Loud("returned").size() + size);
}

fn main() {
    Loud("self").by_value(Loud("other"));
    Two(Loud("field 0"), Loud("field 1")).uses_one_field(Loud("after self"));
    let (pair, two) = ((Loud("b"), Loud("beside b")), Two(Loud("beside c"), Loud("c")));
    parameters(Loud("a"), Loud("unnamed"), pair, two, Loud("d"), Loud("moved"));
    tail_borrows_a_parameter(RefCell::new(Loud("cell")));
    branches(1, &mut Vec::new());
    early(Loud("parameter"), true);
    early(Loud("parameter"), false);
}
