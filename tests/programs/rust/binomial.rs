fn choose(n: u32, k: u32) -> u32 {
    if k == 0 || k == n {
        return 1;
    }
    choose(n - 1, k - 1) + choose(n - 1, k)
}

fn main() {
    println!("{}", choose(5, 2));
}
