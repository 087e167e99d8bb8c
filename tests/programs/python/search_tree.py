class Tree:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None

    def insert(self, key):
        if key < self.key:
            if self.left is None:
                self.left = Tree(key)
            else:
                self.left.insert(key)
        elif self.right is None:
            self.right = Tree(key)
        else:
            self.right.insert(key)

    def size(self):
        left = self.left.size() if self.left else 0
        right = self.right.size() if self.right else 0
        return left + 1 + right


tree = Tree(5)
for number in [3, 8, 4, 9]:
    tree.insert(number)
print(tree.size())
