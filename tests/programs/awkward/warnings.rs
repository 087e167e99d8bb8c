//! Warnings that tracing must not hide, repeat or add.

fn unused_parameter(n: u8) {}

fn unused_part((a, b): (u8, u8)) -> u8 {
    a
}

fn unused_local(n: u8) -> u8 {
    let half = n / 2;
    let half = n / 3;
    half
}

fn unused_binding(list: Option<u8>) {
    if let Some(head) = list {}
}

fn needless_mut(mut n: u8) -> u8 {
    n
}

fn never_read(n: u8) -> u8 {
    let mut answer = 0;
    if n > 0 {
        answer = 1;
    } else {
        answer = 2;
    }
    answer
}

fn last_value_never_read(mut n: u8) {
    println!("{n}");
    n -= 1;
}

fn unreachable(n: u8) -> u8 {
    return n;
    n + 1
}

fn ignored_result(text: &str) {
    text.parse::<u8>();
}

fn needless_parentheses(n: u8) -> u8 {
    if (n > 1) { 1 } else { 0 }
}

fn excused_drop(list: Option<u8>) {
    match list {
        Some(head) => drop(head),
        None => drop(&list),
    }
}

fn never_called() {}

fn main() {
    unused_parameter(unused_part((1, 2)) + unused_local(3));
    unused_binding(Some(needless_mut(1) + never_read(1)));
    last_value_never_read(unreachable(1) + needless_parentheses(1));
    ignored_result("1");
    excused_drop(None);
}
