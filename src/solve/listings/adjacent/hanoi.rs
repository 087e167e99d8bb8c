//! Disks only go between neighbouring pegs. Arguments: disks, source, target.

type Peg = char;

/// From one end to the other.
#[rustfmt::skip]
fn across(n: u32, source: Peg,             // @enter
          target: Peg, spare: Peg) {       // @enter
    if n == 0 { return; }                  // @test @base
    across(n - 1, source, target, spare);  // @first
    move_disk(n, source, spare);           // @move
    across(n - 1, target, source, spare);  // @second
    move_disk(n, spare, target);           // @again
    across(n - 1, source, target, spare);  // @third
} // @end

/// From an end to the middle.
#[rustfmt::skip]
fn inward(n: u32, source: Peg,             // @enter
          target: Peg, spare: Peg) {       // @enter
    if n == 0 { return; }                  // @test @base
    across(n - 1, source, spare, target);  // @first
    move_disk(n, source, target);          // @move
    inward(n - 1, spare, target, source);  // @second
} // @end

/// From the middle to an end.
#[rustfmt::skip]
fn outward(n: u32, source: Peg,            // @enter
           target: Peg, spare: Peg) {      // @enter
    if n == 0 { return; }                  // @test @base
    outward(n - 1, source, spare, target); // @first
    move_disk(n, source, target);          // @move
    across(n - 1, spare, target, source);  // @second
} // @end

fn move_disk(disk: u32, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let [source, target]: [Peg; 2] = [2, 3].map(|index| words[index].parse().expect("a peg"));
    let spare = "ABC".chars().find(|&peg| peg != source && peg != target).expect("a third peg");
    let solver = match (source, target) {
        ('B', _) => outward,
        (_, 'B') => inward,
        _ => across,
    };
    solver(words[1].parse().expect("a number of disks"), source, target, spare);
}
