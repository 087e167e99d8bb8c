//! `6-the-same-idea-elsewhere.ipynb`

use super::*;

#[test]
fn every_cell_and_solution_works() -> Result<()> {
    fn factorial(n: u64) -> u64 {
        trace!(factorial(n));
        if n == 0 { 1 } else { n * factorial(n - 1) }
    }

    shows(&record(|| factorial(4)));

    {
        fn digit_sum(n: u64) -> u64 {
            trace!(digit_sum(n));
            0
        }

        says_not_yet(&exercise::digit_sum(digit_sum));
    }

    fn digit_sum(n: u64) -> u64 {
        trace!(digit_sum(n));
        if n < 10 { n } else { n % 10 + digit_sum(n / 10) }
    }

    says_correct(&exercise::digit_sum(digit_sum));

    fn merge(mut left: Vec<i32>, mut right: Vec<i32>) -> Vec<i32> {
        let mut merged = vec![];
        while !left.is_empty() && !right.is_empty() {
            merged.push(if left[0] <= right[0] { left.remove(0) } else { right.remove(0) });
        }
        [merged, left, right].concat()
    }

    fn sort(list: &[i32]) -> Vec<i32> {
        trace!(sort(list));
        if list.len() <= 1 {
            return list.to_vec();
        }
        let (left, right) = list.split_at(list.len() / 2);
        merge(sort(left), sort(right))
    }

    shows(&record(|| sort(&[5, 2, 8, 1])).tree());

    {
        fn power(n: u32) -> u64 {
            trace!(power(n));
            if n == 0 { 1 } else { 2 * power(n - 1) }
        }

        says_not_yet(&exercise::fast_power(power));
    }

    fn power(n: u32) -> u64 {
        trace!(power(n));
        if n == 0 {
            return 1;
        }
        let half = power(n / 2);
        if n % 2 == 0 { half * half } else { 2 * half * half }
    }

    says_correct(&exercise::fast_power(power));

    fn is_even(n: u32) -> bool {
        trace!(is_even(n));
        if n == 0 { true } else { is_odd(n - 1) }
    }

    fn is_odd(n: u32) -> bool {
        trace!(is_odd(n));
        if n == 0 { false } else { is_even(n - 1) }
    }

    shows(&record(|| is_even(3)).tree());

    fn fib(n: u64) -> u64 {
        trace!(fib(n));
        if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
    }

    shows(&record(|| fib(5)).tree());

    use std::collections::HashMap;

    fn quick(n: u64, known: &mut HashMap<u64, u64>) -> u64 {
        trace!(quick(n, known));
        if !known.contains_key(&n) {
            let answer = if n < 2 { n } else { quick(n - 1, known) + quick(n - 2, known) };
            known.insert(n, answer);
        }
        known[&n]
    }

    println!("fib: {} calls", record(|| fib(20)).call_count());
    println!("quick: {} calls", record(|| quick(20, &mut HashMap::new())).call_count());

    shows(
        &Plot::empty("Calls for Fibonacci number n", "n", "calls")
            .with_counts("fib", (0..=20).map(|n| record(|| fib(n)).call_count()))?
            .with_counts("quick", (0..=20).map(|n| record(|| quick(n, &mut HashMap::new())).call_count())),
    );
    Ok(())
}
