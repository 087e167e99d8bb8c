// Prints the moves for the number of disks given as the first argument.

/**
 * @param {number} n
 * @param {string} source
 * @param {string} target
 * @param {string} spare
 */
function hanoi(n, source, target, spare) { // @enter
  if (n === 0) {                           // @test @base
    return;                                // @base
  }
  hanoi(n - 1, source, spare, target);     // @first
  moveDisk(n, source, target);             // @move
  hanoi(n - 1, spare, target, source);     // @second
}                                          // @end

/** @type {(disk: number, from: string, to: string) => void} */
function moveDisk(disk, from, to) {
  console.log(`${disk} ${from} ${to}`);
}

hanoi(Number(process.argv[2]), "A", "C", "B");
