//! `9-changing-the-rules.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&Lesson::from(Puzzle::new(2)?.with_rules(Rules::Adjacent)?.solve()?).game());

    {
        fn across(n: u32, source: Peg, target: Peg, middle: Peg) {
            trace!(across(n, source, target, middle));
            if n > 0 {
                across(n - 1, source, target, middle);
                move_disk(n, source, middle);
                // Three more lines.
            }
        }

        says_not_yet(&exercise::adjacent_solver(across));
    }

    fn across(n: u32, source: Peg, target: Peg, middle: Peg) {
        trace!(across(n, source, target, middle));
        if n > 0 {
            across(n - 1, source, target, middle);
            move_disk(n, source, middle);
            across(n - 1, target, source, middle);
            move_disk(n, middle, target);
            across(n - 1, source, target, middle);
        }
    }

    says_correct(&exercise::adjacent_solver(across));

    {
        fn moves(n: u32) -> u32 {
            2_u32.pow(n) - 1
        }

        says_not_yet(&exercise::adjacent_move_count(moves));
    }

    fn moves(n: u32) -> u32 {
        3_u32.pow(n) - 1
    }

    says_correct(&exercise::adjacent_move_count(moves));

    shows(&Lesson::from(Puzzle::new(5)?.with_rules(Rules::Adjacent)?.solve()?).graph(None));

    shows(&Puzzle::new(3)?.with_rules(Rules::Cyclic)?.solve());

    shows(&Puzzle::new(6)?.with_pegs(4)?.solve());

    let classic = Puzzle::new(20)?;
    let cyclic = classic.with_rules(Rules::Cyclic)?;
    let adjacent = classic.with_rules(Rules::Adjacent)?;
    shows(&Plot::compare(&[classic, cyclic, adjacent, classic.with_pegs(4)?])?.log());

    let swap = Puzzle::from_boards("A:3 B:2,1".parse()?, "A:2,1 B:3".parse()?)?;
    shows(&swap);

    {
        let list = [(B, A), (B, C), (A, C), (A, B), (C, B), (C, A), (B, A)];

        says_not_yet(&exercise::moves(swap, &list));
    }

    let list = [(A, C), (B, C), (B, A), (C, A), (C, B)];

    says_correct(&exercise::moves(swap, &list));
    Ok(())
}
