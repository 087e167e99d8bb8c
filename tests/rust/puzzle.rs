use hanoi_lab::*;

#[test]
fn each_illegal_move_names_its_rule_and_changes_nothing() {
    let start: Board = "A:3,2 B:1".parse().unwrap();
    let cases = [
        (start, (2, A, B), "disk 2 cannot go on disk 1 at peg B"),
        (start, (1, C, A), "peg C is empty"),
        (start, (3, A, C), "disk 3 is not on top of peg A: disk 2 is"),
        (start, (2, A, A), "starts and ends on peg A"),
        (start, (2, A, D), "no peg D"),
        (start.with_rules(Rules::Cyclic).unwrap(), (1, B, A), "cyclic rules allow no move from B to A"),
        (start.with_rules(Rules::Adjacent).unwrap(), (2, A, C), "adjacent rules allow no move from A to C"),
    ];
    for (before, (disk, from, to), reason) in cases {
        let mut board = before;
        let message = board.apply(Move { disk, from, to }).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
        assert_eq!(board, before);
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    for text in ["A:3,2 B:1", "a:3,2  b:1 c:", "A: 3, 2; B: 1", "B:1 A:3 2"] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "A:3,2 B:1", "{text}");
    }
}

#[test]
fn impossible_positions_are_refused_with_the_reason() {
    let cases = [
        ("A:1,2", "disk 2 would rest on the smaller disk 1"),
        ("A:3,1", "disk 2 is missing"),
        ("A:2,1 B:1", "disk 1 is listed 2 times"),
        ("A:0", "no disk 0"),
        ("A:65", "0 to 64 disks"),
        ("Z:1", "cannot read \"Z\""),
        ("3,2,1", "cannot read \"3\""),
    ];
    for (text, reason) in cases {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn any_integer_counts_disks_within_the_limit() {
    assert_eq!(Board::new(64_usize).unwrap().disks(), 64);
    for wrong in [-1_i64, 65, 256, i64::MAX] {
        assert_eq!(solve(wrong).unwrap_err().to_string(), format!("a puzzle has 0 to 64 disks, not {wrong}"));
    }
}

#[test]
fn boards_survive_json_and_illegal_ones_do_not_get_in() {
    let board: Board = "A:3 C:2,1".parse().unwrap();
    let json = serde_json::to_string(&board).unwrap();
    assert_eq!(json, r#"{"pegs":[[3],[],[2,1]],"rules":"classic"}"#);
    assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
    assert!(serde_json::from_str::<Board>(r#"{"pegs":[[1,2],[],[]]}"#).is_err());
}
