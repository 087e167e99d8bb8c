//! Prints the moves for the number of disks given as the first argument.

type Peg = char;

#[rustfmt::skip]
fn hanoi(n: u32, source: Peg,            // @enter
         target: Peg, spare: Peg) {      // @enter
    if n == 0 {                          // @test @base
        return;                          // @base
    }
    hanoi(n - 1, source, spare, target); // @first
    move_disk(n, source, target);        // @move
    hanoi(n - 1, spare, target, source); // @second
} // @end

fn move_disk(disk: u32, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    let disks = std::env::args().nth(1).and_then(|text| text.parse().ok());
    hanoi(disks.expect("a number of disks"), 'A', 'C', 'B');
}
