fn distance(a: &str, b: &str) -> usize {
    if a.is_empty() || b.is_empty() {
        return a.len() + b.len();
    }
    if a[..1] == b[..1] {
        return distance(&a[1..], &b[1..]);
    }
    let delete = distance(&a[1..], b);
    let insert = distance(a, &b[1..]);
    let replace = distance(&a[1..], &b[1..]);
    1 + delete.min(insert).min(replace)
}

fn main() {
    println!("{}", distance("cat", "cut"));
}
