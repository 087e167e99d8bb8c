//! `5-how-fast-it-grows.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&solve(2)?.tree().beside(&solve(3)?.tree()));

    for n in 0..=8 {
        println!("disks: {n}   moves: {}", solve(n)?.move_count());
    }

    {
        fn next_count(smaller: u32) -> u32 {
            smaller + 2
        }

        says_not_yet(&exercise::recurrence(next_count));
    }

    fn next_count(smaller: u32) -> u32 {
        2 * smaller + 1
    }

    says_correct(&exercise::recurrence(next_count));

    shows(&plot(7)?.with_formula("my guess", |n| n * n));

    {
        fn moves(n: u32) -> u32 {
            3_u32.pow(n)
        }

        says_not_yet(&exercise::move_count(moves));
    }

    fn moves(n: u32) -> u32 {
        2_u32.pow(n) - 1
    }

    says_correct(&exercise::move_count(moves));

    shows(&plot(20));

    shows(&plot(64)?.log());

    shows(&plot_calls(64)?.log());
    Ok(())
}
