//! `4-write-your-own.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&Puzzle::new(3));

    {
        fn small(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(small(n, source, target, spare));
            // Your code here.
        }

        says_not_yet(&exercise::solver(1, small));
    }

    fn small(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(small(n, source, target, spare));
        if n == 0 {
            return;
        }
        move_disk(n, source, target);
    }

    says_correct(&exercise::solver(1, small));

    {
        fn larger(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(larger(n, source, target, spare));
            // Your code here. It calls `small` twice.
        }

        says_not_yet(&exercise::solver(2, larger));
    }

    fn larger(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(larger(n, source, target, spare));
        if n == 0 {
            return;
        }
        small(n - 1, source, spare, target);
        move_disk(n, source, target);
        small(n - 1, spare, target, source);
    }

    says_correct(&exercise::solver(2, larger));

    {
        fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(hanoi(n, source, target, spare));
            // Your code here.
        }

        says_not_yet(&exercise::solver(6, hanoi));
    }

    fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n == 0 {
            return;
        }
        hanoi(n - 1, source, spare, target);
        move_disk(n, source, target);
        hanoi(n - 1, spare, target, source);
    }

    says_correct(&exercise::solver(6, hanoi));

    shows(&watch(3, || hanoi(3, A, C, B)));

    {
        fn first(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(first(n, source, target, spare));
            if n > 0 {
                first(n - 1, source, target, spare);
                move_disk(n, source, target);
                first(n - 1, spare, target, source);
            }
        }

        says_not_yet(&exercise::solver(5, first));
    }

    fn first(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(first(n, source, target, spare));
        if n > 0 {
            first(n - 1, source, spare, target);
            move_disk(n, source, target);
            first(n - 1, spare, target, source);
        }
    }

    says_correct(&exercise::solver(5, first));

    {
        fn second(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(second(n, source, target, spare));
            if n > 0 {
                second(n - 1, source, spare, target);
                second(n - 1, spare, target, source);
                move_disk(n, source, target);
            }
        }

        says_not_yet(&exercise::solver(5, second));
    }

    fn second(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(second(n, source, target, spare));
        if n > 0 {
            second(n - 1, source, spare, target);
            move_disk(n, source, target);
            second(n - 1, spare, target, source);
        }
    }

    says_correct(&exercise::solver(5, second));

    {
        fn third(n: u32, source: Peg, target: Peg, spare: Peg) {
            trace!(third(n, source, target, spare));
            if n > 0 {
                third(n, source, spare, target);
                move_disk(n, source, target);
                third(n, spare, target, source);
            }
        }

        says_not_yet(&exercise::solver(5, third));
    }

    fn third(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(third(n, source, target, spare));
        if n > 0 {
            third(n - 1, source, spare, target);
            move_disk(n, source, target);
            third(n - 1, spare, target, source);
        }
    }

    says_correct(&exercise::solver(5, third));
    Ok(())
}
