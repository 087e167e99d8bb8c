fn fib(n: u32) -> u32 {
    if n < 2 {
        return n;
    }
    let left = fib(n - 1);
    let right = fib(n - 2);
    left + right
}

fn main() {
    println!("{}", fib(5));
}
