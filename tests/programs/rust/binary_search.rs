fn search(items: &[i32], target: i32, low: usize, high: usize) -> Option<usize> {
    if low >= high {
        return None;
    }
    let middle = (low + high) / 2;
    if items[middle] == target {
        Some(middle)
    } else if items[middle] < target {
        search(items, target, middle + 1, high)
    } else {
        search(items, target, low, middle)
    }
}

fn main() {
    let items = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
    println!("{:?}", search(&items, 2, 0, items.len()));
}
