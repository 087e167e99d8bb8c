fn brackets(text: String, open: u32, close: u32) {
    if open == 0 && close == 0 {
        println!("{text}");
    }
    if open > 0 {
        brackets(text.clone() + "(", open - 1, close + 1);
    }
    if close > 0 {
        brackets(text + ")", open, close - 1);
    }
}

fn main() {
    brackets(String::new(), 3, 0);
}
