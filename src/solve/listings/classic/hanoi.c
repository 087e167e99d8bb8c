/* Prints the moves for the number of disks given as the first argument. */
#include <stdio.h>
#include <stdlib.h>

void move_disk(int disk, char from, char to) {
    printf("%d %c %c\n", disk, from, to);
}

void hanoi(int n, char source,           // @enter
           char target, char spare) {    // @enter
    if (n == 0) {                        // @test @base
        return;                          // @base
    }
    hanoi(n - 1, source, spare, target); // @first
    move_disk(n, source, target);        // @move
    hanoi(n - 1, spare, target, source); // @second
}                                        // @end

int main(int count, char **arguments) {
    if (count != 2) return 2;
    hanoi(atoi(arguments[1]), 'A', 'C', 'B');
}
