def hanoi(disks, source, target, spare):
    if disks == 0:
        return
    hanoi(disks - 1, source, spare, target)
    print(f"Move disk {disks} from {source} to {target}")
    hanoi(disks - 1, spare, target, source)


size = int(input("How many disks? "))
hanoi(size, "A", "C", "B")
