//! Every way to get from one statement to another.

macro_rules! give_up_unless {
    ($test:expr) => {
        if !$test {
            return None;
        }
    };
}

fn labels(rows: &[[u8; 2]]) -> u8 {
    let mut total = 0;
    'rows: for row in rows {
        let mut cells = row.iter();
        while let Some(&cell) = cells.next() {
            match cell {
                0 => continue,
                1 => continue 'rows,
                9 => break 'rows,
                small @ (2 | 3) if small < total => total += small,
                _ => total += 1,
            }
        }
    }
    let bonus = 'search: {
        if total > 100 {
            break 'search 0;
        }
        loop {
            break 7;
        }
    };
    total + bonus
}

fn hidden_return(text: Option<&str>) -> Option<usize> {
    let Some(text) = text else {
        return None;
    };
    give_up_unless!(text.is_ascii());
    let text = text.len();
    Some(text)
}

fn items_inside(n: u8) -> u8 {
    static CALLS: std::sync::atomic::AtomicU8 = std::sync::atomic::AtomicU8::new(0);
    fn helper(n: u8) -> u8 {
        n + 1
    }
    let cells = [n; {
        const TWO: usize = 2;
        TWO
    }];
    let early = |n: u8| {
        if n > 0 {
            return helper(n);
        }
        print!("zero ");
        0
    };
    early(cells[1]) + CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) * 0
}

fn conditional(#[allow(unused_mut)] mut n: u8) -> u8 {
    #[cfg(any())]
    let n = missing();
    #[cfg(all())]
    let step = 2;
    #[cfg(any())]
    {
        let gone = Vec::new();
        missing(gone);
    }
    match n {
        #[cfg(any())]
        other => missing(other),
        _ => n + step,
    }
}

fn printing(mut count: u8) {
    let mut next = || {
        count += 1;
        count
    };
    let (name, width) = ("name", 6);
    println!("{} {name:>width$} {last}", next(), last = next());
    std::print!(concat!("a", "{}"), 1,);
    println!();
    (0..2).for_each(|n| println!("{n}"));
}

fn swaps(mut a: u8, mut b: u8) -> u8 {
    while {
        (a, b) = (b, a % b);
        b > 0
    } {}
    a
}

fn main() {
    println!("{}", labels(&[[0, 5], [1, 5], [5, 5], [2, 9], [5, 5]]));
    println!("{:?}", [None, Some("é"), Some("ab")].map(hidden_return));
    println!("{} {} {}", items_inside(0), items_inside(4), conditional(1));
    printing(0);
    println!("{}", swaps(12, 18));
}
