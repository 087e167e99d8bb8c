fn countdown(n: u32) {
    if n == 0 {
        println!("Lift off!");
        return;
    }
    println!("down {n}");
    countdown(n - 1);
    println!("up {n}");
}

fn main() {
    countdown(4);
}
