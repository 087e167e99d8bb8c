fn ways(amount: i32, coins: &[i32]) -> u32 {
    if amount == 0 {
        return 1;
    }
    if amount < 0 || coins.is_empty() {
        return 0;
    }
    ways(amount - coins[0], coins) + ways(amount, &coins[1..])
}

fn main() {
    println!("{}", ways(5, &[5, 2, 1]));
}
