fn reverse(text: &str) -> String {
    let Some(first) = text.chars().next() else {
        return String::new();
    };
    let mut reversed = reverse(&text[first.len_utf8()..]);
    reversed.push(first);
    reversed
}

fn main() {
    println!("{}", reverse("stressed"));
}
