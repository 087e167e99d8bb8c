//! The shortest way between two positions. Each argument gives the peg of disk 1, 2, 3..., as in "BBA".

type Peg = char;

#[rustfmt::skip]
fn hanoi(n: u32, source: Peg,                // @enter
         target: Peg, spare: Peg) {          // @enter
    if n == 0 { return; }                    // @test @base
    hanoi(n - 1, source, spare, target);     // @first
    move_disk(n, source, target);            // @move
    hanoi(n - 1, spare, target, source);     // @second
} // @end

#[rustfmt::skip]
fn gather(n: u32, target: Peg) {             // @enter
    if n == 0 { return; }                    // @base
    if start(n) == target {                  // @skip
        return gather(n - 1, target);        // @skip
    }
    let spare = third(start(n), target);     // @first
    gather(n - 1, spare);                    // @first
    move_disk(n, start(n), target);          // @move
    hanoi(n - 1, spare, target, start(n));   // @second
} // @end

#[rustfmt::skip]
fn scatter(n: u32, source: Peg) {            // @enter
    if n == 0 { return; }                    // @base
    if goal(n) == source {                   // @skip
        return scatter(n - 1, source);       // @skip
    }
    let spare = third(source, goal(n));      // @first
    hanoi(n - 1, source, spare, goal(n));    // @first
    move_disk(n, source, goal(n));           // @move
    scatter(n - 1, spare);                   // @second
} // @end

#[rustfmt::skip]
fn once(n: u32, source: Peg,                 // @enter
        target: Peg, spare: Peg) {           // @enter
    gather(n - 1, spare);                    // @first
    move_disk(n, source, target);            // @move
    scatter(n - 1, spare);                   // @second
} // @end

#[rustfmt::skip]
fn twice(n: u32, source: Peg,                // @enter
         target: Peg, spare: Peg) {          // @enter
    gather(n - 1, target);                   // @first
    move_disk(n, source, spare);             // @move
    hanoi(n - 1, target, source, spare);     // @second
    move_disk(n, spare, target);             // @again
    scatter(n - 1, source);                  // @third
} // @end

#[rustfmt::skip]
fn rearrange(n: u32) {                       // @enter
    if n == 0 { return; }                    // @base
    let (from, to) = (start(n), goal(n));
    if from == to {                          // @skip
        rearrange(n - 1);                    // @skip
    } else if twice_is_shorter(n) {          // @compare
        twice(n, from, to, third(from, to)); // @twice
    } else {
        once(n, from, to, third(from, to));  // @once
    }
} // @end

fn twice_is_shorter(n: u32) -> bool {
    let (from, to) = (start(n), goal(n));
    let both = |before, after| distance(start, n - 1, before) + distance(goal, n - 1, after);
    both(to, from) + (1 << (n - 1)) < both(third(from, to), third(from, to))
}

/// The moves between a position of disks 1 to `n` and their tower on a peg.
fn distance(position: fn(u32) -> Peg, n: u32, tower: Peg) -> u128 {
    match n {
        0 => 0,
        _ if position(n) == tower => distance(position, n - 1, tower),
        _ => distance(position, n - 1, third(position(n), tower)) + (1 << (n - 1)),
    }
}

fn third(one: Peg, other: Peg) -> Peg {
    "ABC".chars().find(|&peg| peg != one && peg != other).expect("a third peg")
}

fn position(argument: usize) -> Vec<Peg> {
    std::env::args().nth(argument).expect("two positions").chars().collect()
}

fn start(disk: u32) -> Peg {
    position(1)[disk as usize - 1]
}

fn goal(disk: u32) -> Peg {
    position(2)[disk as usize - 1]
}

fn move_disk(disk: u32, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    rearrange(position(1).len() as u32);
}
