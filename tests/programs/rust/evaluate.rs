use Expression::{Add, Divide, Number};

#[derive(Debug)]
enum Expression {
    Number(i32),
    Add(Box<Expression>, Box<Expression>),
    Divide(Box<Expression>, Box<Expression>),
}

fn evaluate(expression: &Expression) -> Result<i32, String> {
    match expression {
        Number(value) => Ok(*value),
        Add(left, right) => Ok(evaluate(left)? + evaluate(right)?),
        Divide(left, right) => {
            let top = evaluate(left)?;
            let bottom = evaluate(right)?;
            if bottom == 0 {
                return Err("division by zero".to_string());
            }
            Ok(top / bottom)
        }
    }
}

fn main() {
    let zero = Add(Box::new(Number(2)), Box::new(Number(-2)));
    let quotient = Divide(Box::new(Number(8)), Box::new(zero));
    let sum = Add(Box::new(quotient), Box::new(Number(1)));
    println!("{:?}", evaluate(&sum));
}
