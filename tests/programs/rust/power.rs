fn power(base: u64, exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let half = power(base, exponent / 2);
    if exponent % 2 == 0 { half * half } else { base * half * half }
}

fn main() {
    println!("{}", power(3, 13));
}
