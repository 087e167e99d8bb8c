fn sum(items: &[i32]) -> i32 {
    if items.is_empty() {
        return 0;
    }
    items[0] + sum(&items[1..])
}

fn main() {
    println!("{}", sum(&[3, 1, 4, 1, 5]));
}
