//! Frame and Stewart's method, from the first peg to the last. Arguments: disks, pegs.

type Peg = char;

#[rustfmt::skip]
fn hanoi(top: u32, bottom: u32, source: Peg,          // @enter
         target: Peg, spares: &[Peg]) {               // @enter
    if top == bottom { move_disk(top, source, target) } // @move
    if top >= bottom { return; }                      // @base
    let cut = top + best_split(top, bottom, spares);  // @split
    let (park, rest) = (spares[0], &spares[1..]);     // @split
    hanoi(top, cut-1, source, park, &and(rest, target)); // @first
    hanoi(cut, bottom, source, target, rest);         // @second
    hanoi(top, cut-1, park, target, &and(rest, source)); // @third
} // @end

/// How many disks to park.
fn best_split(top: u32, bottom: u32, spares: &[Peg]) -> u32 {
    plan(bottom - top + 1, spares.len()).1
}

/// The fewest moves, and the split that gives them, by trying every split.
fn plan(disks: u32, spares: usize) -> (u64, u32) {
    let cost = |parked| (2 * plan(parked, spares).0 + plan(disks - parked, spares - 1).0, parked);
    match (disks, spares) {
        (1, _) => (1, 0),
        (_, 1) => ((1 << disks) - 1, disks - 1),
        _ => (1..disks).map(cost).min().expect("there is a split"),
    }
}

fn and(pegs: &[Peg], another: Peg) -> Vec<Peg> {
    let mut pegs = [pegs, &[another]].concat();
    pegs.sort();
    pegs
}

fn move_disk(disk: u32, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    let numbers: Vec<u32> = std::env::args().skip(1).map(|word| word.parse().expect("a number")).collect();
    let pegs: Vec<Peg> = ('A'..).take(numbers[1] as usize).collect();
    hanoi(1, numbers[0], 'A', pegs[pegs.len() - 1], &pegs[1..pegs.len() - 1]);
}
