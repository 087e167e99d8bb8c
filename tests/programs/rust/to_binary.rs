fn to_binary(n: u32) -> String {
    if n < 2 {
        return n.to_string();
    }
    let front = to_binary(n / 2);
    format!("{front}{}", n % 2)
}

fn main() {
    println!("{}", to_binary(37));
}
