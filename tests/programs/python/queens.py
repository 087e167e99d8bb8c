def place(columns, size):
    if len(columns) == size:
        return True
    row = len(columns)
    for column in range(size):
        if all(c != column and abs(c - column) != row - r for r, c in enumerate(columns)):
            columns.append(column)
            if place(columns, size):
                return True
            columns.pop()
    return False


queens = []
place(queens, 4)
print(queens)
