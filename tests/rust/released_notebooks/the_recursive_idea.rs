//! `2-the-recursive-idea.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&solve(5)?.strip(16..=16));

    {
        let answer = A;

        says_not_yet(&exercise::waiting_peg(B, A, answer));
    }

    let answer = C;

    says_correct(&exercise::waiting_peg(B, A, answer));

    fn move_one(source: Peg, target: Peg, _spare: Peg) {
        trace!(move_one(source, target, _spare));
        move_disk(1, source, target);
    }

    fn move_two(source: Peg, target: Peg, spare: Peg) {
        trace!(move_two(source, target, spare));
        move_one(source, spare, target);
        move_disk(2, source, target);
        move_one(spare, target, source);
    }

    shows(&watch(2, || move_two(A, C, B)));

    {
        fn move_three(source: Peg, target: Peg, spare: Peg) {
            trace!(move_three(source, target, spare));
            // Two disks out of the way, then the largest, then two disks on top.
        }

        says_not_yet(&exercise::tower(3, move_three));
    }

    fn move_three(source: Peg, target: Peg, spare: Peg) {
        trace!(move_three(source, target, spare));
        move_two(source, spare, target);
        move_disk(3, source, target);
        move_two(spare, target, source);
    }

    says_correct(&exercise::tower(3, move_three));

    fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n == 0 {
            return;
        }
        hanoi(n - 1, source, spare, target);
        move_disk(n, source, target);
        hanoi(n - 1, spare, target, source);
    }

    shows(&watch(4, || hanoi(4, A, C, B)));
    Ok(())
}
