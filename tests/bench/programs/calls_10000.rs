//! Makes 9,999 calls, no two alike.

fn total(low: u64, high: u64) -> u64 {
    if high - low == 1 {
        return low;
    }
    let middle = (low + high) / 2;
    total(low, middle) + total(middle, high)
}

fn main() {
    println!("{}", total(0, 5_000));
}
