def fill(grid, row, column):
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
        return
    if grid[row][column] != ".":
        return
    grid[row][column] = "o"
    fill(grid, row - 1, column)
    fill(grid, row, column + 1)
    fill(grid, row + 1, column)
    fill(grid, row, column - 1)


picture = [list("..#."), list(".#.."), list("..#.")]
fill(picture, 0, 0)
for line in picture:
    print("".join(line))
