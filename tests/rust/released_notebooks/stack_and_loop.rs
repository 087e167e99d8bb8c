//! `7-stack-and-loop.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&Puzzle::new(3)?.solve_by(Method::Iterative));

    fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
        trace!(hanoi(n, source, target, spare));
        if n > 0 {
            hanoi(n - 1, source, spare, target);
            move_disk(n, source, target);
            hanoi(n - 1, spare, target, source);
        }
    }

    {
        fn half_loop(mut n: u32, mut source: Peg, target: Peg, mut spare: Peg) {
            trace!(half_loop(n, source, target, spare));
            while n > 0 {
                half_loop(n - 1, source, spare, target);
                move_disk(n, source, target);
                (n, source, spare) = (n - 1, source, spare); // What did the second call pass?
            }
        }

        says_not_yet(&exercise::solver(5, half_loop));
    }

    fn half_loop(mut n: u32, mut source: Peg, target: Peg, mut spare: Peg) {
        trace!(half_loop(n, source, target, spare));
        while n > 0 {
            half_loop(n - 1, source, spare, target);
            move_disk(n, source, target);
            (n, source, spare) = (n - 1, spare, source);
        }
    }

    says_correct(&exercise::solver(5, half_loop));

    shows(&watch(4, || hanoi(4, A, C, B))?.tree().beside(&watch(4, || half_loop(4, A, C, B))?.tree()));

    {
        fn by_stack(n: u32, source: Peg, target: Peg, spare: Peg) {
            let mut jobs = vec![(n, source, target, spare, false)];
            while let Some((n, source, target, spare, is_free)) = jobs.pop() {
                if n == 1 || is_free {
                    move_disk(n, source, target);
                } else if n > 1 {
                    jobs.push((n - 1, source, spare, target, false));
                    jobs.push((n, source, target, spare, true));
                    jobs.push((n - 1, spare, target, source, false));
                }
            }
        }

        says_not_yet(&exercise::solver(5, by_stack));
    }

    fn by_stack(n: u32, source: Peg, target: Peg, spare: Peg) {
        let mut jobs = vec![(n, source, target, spare, false)];
        while let Some((n, source, target, spare, is_free)) = jobs.pop() {
            if n == 1 || is_free {
                move_disk(n, source, target);
            } else if n > 1 {
                jobs.push((n - 1, spare, target, source, false));
                jobs.push((n, source, target, spare, true));
                jobs.push((n - 1, source, spare, target, false));
            }
        }
    }

    says_correct(&exercise::solver(5, by_stack));

    shows(&Plot::depth(&solve(4)?));

    fn by_counting(n: u32, source: Peg, target: Peg, spare: Peg) {
        let pegs = if n % 2 == 1 { [source, spare, target] } else { [source, target, spare] };
        for count in 1..2_usize.pow(n) {
            let (from, to) = ((count & (count - 1)) % 3, ((count | (count - 1)) + 1) % 3);
            move_disk(count.trailing_zeros() + 1, pegs[from], pegs[to]);
        }
    }

    says_correct(&exercise::solver(8, by_counting));
    Ok(())
}
