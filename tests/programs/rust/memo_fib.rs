use std::collections::BTreeMap;

fn fib(n: u64, known: &mut BTreeMap<u64, u64>) -> u64 {
    if let Some(&answer) = known.get(&n) {
        return answer;
    }
    let answer = if n < 2 { n } else { fib(n - 1, known) + fib(n - 2, known) };
    known.insert(n, answer);
    answer
}

fn main() {
    println!("{}", fib(7, &mut BTreeMap::new()));
}
