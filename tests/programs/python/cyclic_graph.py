graph = {"A": ["B", "C"], "B": ["D"], "C": ["D"], "D": ["A", "E"], "E": []}


def visit(node, seen):
    if node in seen:
        return
    seen.add(node)
    print(node)
    for neighbour in graph[node]:
        visit(neighbour, seen)


visit("A", set())
