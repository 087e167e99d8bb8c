fn largest<T: Ord + Copy + std::fmt::Debug>(items: &[T]) -> T {
    if items.len() == 1 {
        return items[0];
    }
    let (left, right) = items.split_at(items.len() / 2);
    largest(left).max(largest(right))
}

fn main() {
    println!("{}", largest(&[4, 9, 2, 7, 5, 1]));
}
