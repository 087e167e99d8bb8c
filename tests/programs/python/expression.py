def evaluate(tree):
    if isinstance(tree, int):
        return tree
    operator, left, right = tree
    if operator == "+":
        return evaluate(left) + evaluate(right)
    return evaluate(left) * evaluate(right)


print(evaluate(("*", ("+", 1, 2), ("+", 3, ("*", 4, 5)))))
