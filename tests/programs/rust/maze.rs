fn escape(maze: &mut [[char; 4]; 4], row: usize, column: usize) -> bool {
    if row > 3 || column > 3 || maze[row][column] != '.' {
        return false;
    }
    maze[row][column] = '*';
    if (row, column) == (3, 3) || escape(maze, row + 1, column) || escape(maze, row, column + 1) {
        return true;
    }
    maze[row][column] = 'x';
    false
}

fn main() {
    let mut maze = [['.', '.', '.', '#'], ['.', '#', '.', '.'], ['.', '.', '#', '.'], ['#', '#', '.', '.']];
    println!("{}", escape(&mut maze, 0, 0));
}
