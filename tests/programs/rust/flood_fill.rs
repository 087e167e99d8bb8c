fn fill(grid: &mut Vec<Vec<char>>, row: usize, column: usize) {
    if row >= grid.len() || column >= grid[row].len() || grid[row][column] != '.' {
        return;
    }
    grid[row][column] = 'o';
    fill(grid, row + 1, column);
    fill(grid, row, column + 1);
}

fn main() {
    let mut grid = ["..#.", ".#..", "...#"].map(|row| row.chars().collect()).to_vec();
    fill(&mut grid, 0, 0);
    for row in grid {
        println!("{}", String::from_iter(row));
    }
}
