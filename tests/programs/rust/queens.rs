fn place(size: usize, queens: &mut Vec<usize>) -> u32 {
    let row = queens.len();
    if row == size {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..size {
        let is_safe = (0..row).all(|r| queens[r] != column && queens[r].abs_diff(column) != row - r);
        if is_safe {
            queens.push(column);
            solutions += place(size, queens);
            queens.pop();
        }
    }
    solutions
}

fn main() {
    println!("{}", place(4, &mut Vec::new()));
}
