from dataclasses import dataclass


@dataclass
class Folder:
    name: str
    size: int
    children: list


def total_size(folder):
    return folder.size + sum(total_size(child) for child in folder.children)


photos = Folder("photos", 40, [Folder("cats", 25, []), Folder("trips", 60, [])])
home = Folder("home", 1, [photos, Folder("notes", 4, [])])
print(total_size(home))
