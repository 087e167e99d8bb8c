fn permute(items: &mut [u8], start: usize) {
    if start == items.len() {
        println!("{items:?}");
    }
    for index in start..items.len() {
        items.swap(start, index);
        permute(items, start + 1);
        items.swap(start, index);
    }
}

fn main() {
    permute(&mut [1, 2, 3], 0);
}
