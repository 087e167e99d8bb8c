//! The classic moves from a loop. The argument is the number of disks.

type Peg = char;

#[rustfmt::skip]
fn hanoi(n: usize, source: Peg,                  // @enter
         target: Peg, spare: Peg) {              // @enter
    let rounds = [[source, target, spare],       // @enter
                  [source, spare, target]];      // @enter
    let mut moves = vec![0; n + 1];              // @enter
    for count in 1..1_u128 << n {                // @pick
        let disk = lowest_one(count);            // @pick
        let round = rounds[(n - disk) % 2];      // @move
        let from = round[moves[disk] % 3];       // @move
        moves[disk] += 1;                        // @move
        let to = round[moves[disk] % 3];         // @move
        move_disk(disk, from, to);               // @move
    }
} // @end

/// The place of the lowest binary digit that is 1, counted from 1.
fn lowest_one(count: u128) -> usize {
    count.trailing_zeros() as usize + 1
}

fn move_disk(disk: usize, from: Peg, to: Peg) {
    println!("{disk} {from} {to}");
}

fn main() {
    let disks = std::env::args().nth(1).and_then(|text| text.parse().ok());
    hanoi(disks.expect("a number of disks"), 'A', 'C', 'B');
}
