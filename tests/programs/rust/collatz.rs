fn steps(n: u64) -> u32 {
    if n == 1 {
        0
    } else if n % 2 == 0 {
        1 + steps(n / 2)
    } else {
        1 + steps(3 * n + 1)
    }
}

fn main() {
    println!("{}", steps(6));
}
