class Link:
    def __init__(self, value, rest=None):
        self.value = value
        self.rest = rest


def reverse(link, done=None):
    if link is None:
        return done
    rest = link.rest
    link.rest = done
    return reverse(rest, link)


chain = Link(1, Link(2, Link(3, Link(4))))
print(reverse(chain).value)
