//! `8-binary-and-sierpinski.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    shows(&Plot::disks(&solve(5)?));

    for (number, step) in (1..).zip(solve(4)?.moves()) {
        println!("{number:04b}   disk {}", step.disk);
    }

    let panes = [Pane::Board, Pane::Caption, Pane::Counter];
    shows(&solve(4)?.with(Look { panes: Some(panes.to_vec()), ..Look::default() }));

    {
        fn disk_of(number: u64) -> u32 {
            trace!(disk_of(number));
            1
        }

        says_not_yet(&exercise::disk_of_move(disk_of));
    }

    fn disk_of(number: u64) -> u32 {
        trace!(disk_of(number));
        if number % 2 == 1 { 1 } else { 1 + disk_of(number / 2) }
    }

    says_correct(&exercise::disk_of_move(disk_of));

    {
        fn positions(n: u32) -> u32 {
            2_u32.pow(n)
        }

        says_not_yet(&exercise::position_count(positions));
    }

    fn positions(n: u32) -> u32 {
        3_u32.pow(n)
    }

    says_correct(&exercise::position_count(positions));

    shows(&Lesson::from(solve(1)?).graph(None).beside(&Lesson::from(solve(2)?).graph(None)));

    shows(&Lesson::from(solve(3)?).graph(None));

    shows(&game(3));
    Ok(())
}
