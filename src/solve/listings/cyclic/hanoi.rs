//! Disks only go A to B, B to C and C to A. Arguments: disks, source, target.

type Peg = char;

/// The target is two pegs on from the source.
#[rustfmt::skip]
fn two_on(n: u32, source: Peg,            // @enter
          target: Peg, spare: Peg) {      // @enter
    if n == 0 { return; }                 // @test @base
    two_on(n - 1, source, target, spare); // @first
    move_disk(n, source, spare);          // @move
    one_on(n - 1, target, source, spare); // @second
    move_disk(n, spare, target);          // @again
    two_on(n - 1, source, target, spare); // @third
} // @end

/// The target is the next peg.
#[rustfmt::skip]
fn one_on(n: u32, source: Peg,            // @enter
          target: Peg, spare: Peg) {      // @enter
    if n == 0 { return; }                 // @test @base
    two_on(n - 1, source, spare, target); // @first
    move_disk(n, source, target);         // @move
    two_on(n - 1, spare, target, source); // @second
} // @end

fn move_disk(disk: u32, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let [source, target]: [Peg; 2] = [2, 3].map(|index| words[index].parse().expect("a peg"));
    let spare = "ABC".chars().find(|&peg| peg != source && peg != target).expect("a third peg");
    let solver = if "ABCA".contains(&format!("{source}{target}")) { one_on } else { two_on };
    solver(words[1].parse().expect("a number of disks"), source, target, spare);
}
