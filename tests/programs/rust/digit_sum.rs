fn digit_sum(n: u32) -> u32 {
    match n {
        0..=9 => n,
        _ => n % 10 + digit_sum(n / 10),
    }
}

fn main() {
    println!("{}", digit_sum(90417));
}
