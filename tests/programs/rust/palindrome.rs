fn is_palindrome(letters: &[char]) -> bool {
    match letters {
        [first, middle @ .., last] => first == last && is_palindrome(middle),
        _ => true,
    }
}

fn main() {
    let letters: Vec<char> = "redivider".chars().collect();
    println!("{}", is_palindrome(&letters));
}
