/** Prints the moves for the number of disks given as the first argument. */
class Hanoi {
    static void hanoi(int n, char source,    // @enter
            char target, char spare) {       // @enter
        if (n == 0) {                        // @test @base
            return;                          // @base
        }
        hanoi(n - 1, source, spare, target); // @first
        moveDisk(n, source, target);         // @move
        hanoi(n - 1, spare, target, source); // @second
    }                                        // @end

    static void moveDisk(int disk, char from, char to) {
        System.out.println(disk + " " + from + " " + to);
    }

    public static void main(String[] arguments) {
        hanoi(Integer.parseInt(arguments[0]), 'A', 'C', 'B');
    }
}
