fn paths(row: usize, column: usize, table: &mut [[u32; 4]; 3]) -> u32 {
    if row == 0 || column == 0 {
        return 1;
    }
    if table[row][column] == 0 {
        table[row][column] = paths(row - 1, column, table) + paths(row, column - 1, table);
    }
    table[row][column]
}

fn main() {
    let mut table = [[0; 4]; 3];
    println!("{}", paths(2, 3, &mut table));
}
