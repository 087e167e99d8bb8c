class Person:
    def __init__(self, name):
        self.name = name
        self.next = self


def count(person, first):
    if person.next is first:
        return 1
    return 1 + count(person.next, first)


ann, bob, cai, dee = Person("Ann"), Person("Bob"), Person("Cai"), Person("Dee")
ann.next, bob.next, cai.next, dee.next = bob, cai, dee, ann
print(count(ann, ann))
