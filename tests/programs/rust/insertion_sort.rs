fn sort(items: &mut Vec<i32>, count: usize) {
    if count <= 1 {
        return;
    }
    sort(items, count - 1);
    let mut place = count - 1;
    while place > 0 && items[place - 1] > items[place] {
        items.swap(place - 1, place);
        place -= 1;
    }
}

fn main() {
    let mut items = vec![4, 2, 6, 1, 5, 3];
    sort(&mut items, 6);
    println!("{items:?}");
}
