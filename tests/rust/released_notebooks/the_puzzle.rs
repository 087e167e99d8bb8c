//! `1-the-puzzle.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&game(3));

    let mut board = Board::new(3)?;
    shows(&board);

    board = Board::new(3)?;
    board.play(A, C)?;
    board.play(A, B)?;
    shows(&board);

    let mut copy = board;
    match copy.play(A, C) {
        Ok(step) => println!("Allowed: {step}"),
        Err(reason) => println!("Refused: {reason}"),
    };

    {
        let moves = [(A, B)];

        says_not_yet(&exercise::moves(Puzzle::new(2)?, &moves));
    }

    let moves = [(A, B), (A, C), (B, C)];

    says_correct(&exercise::moves(Puzzle::new(2)?, &moves));

    {
        let moves = [(A, C), (A, B)];

        says_not_yet(&exercise::moves(Puzzle::new(3)?, &moves));
    }

    let moves = [(A, C), (A, B), (C, B), (A, C), (B, A), (B, C), (A, C)];

    says_correct(&exercise::moves(Puzzle::new(3)?, &moves));

    shows(&solve(3)?.strip(..));
    Ok(())
}
