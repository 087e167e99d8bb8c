fn subsets(items: &[char], chosen: &mut Vec<char>) {
    if items.is_empty() {
        println!("{chosen:?}");
        return;
    }
    chosen.push(items[0]);
    subsets(&items[1..], chosen);
    chosen.pop();
    subsets(&items[1..], chosen);
}

fn main() {
    subsets(&['a', 'b', 'c'], &mut Vec::new());
}
