//! `3-inside-the-machine.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&solve(3)?.after_move(1));

    shows(&solve(2));

    {
        let answer = 0;

        says_not_yet(&exercise::deepest_stack(5, answer));
    }

    let answer = 6;

    says_correct(&exercise::deepest_stack(5, answer));

    let run = solve(3)?;
    shows(&run.tree().beside(&run.table(..)));

    shows(&solve(4)?.tree());

    {
        let answer = "hanoi(4, A, C, B)";

        says_not_yet(&exercise::call_that_moves(4, 6, answer));
    }

    let answer = "hanoi(2, C, B, A)";

    says_correct(&exercise::call_that_moves(4, 6, answer));

    shows(&solve(3)?.quiz());
    Ok(())
}
