fn hanoi(n: u32, source: char, target: char, spare: char) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, source, spare, target);
    println!("Move disk {n} from {source} to {target}");
    hanoi(n - 1, spare, target, source);
}

fn main() {
    hanoi(3, 'A', 'C', 'B');
}
