//! Very large counts, written so that people and programs can read them.

/// `1234567` as `1,234,567`.
pub fn grouped(count: u128) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Exact below ten million, then rounded, as in `1.8×10¹⁹`.
pub fn short(count: u128) -> String {
    if count < 10_000_000 { grouped(count) } else { scientific(count as f64) }
}

/// For a table: six decimal places, or a form such as `1.234567e20`, which spreadsheets read.
pub fn decimal(value: f64) -> String {
    if (1e-3..1e10).contains(&value) { to_places(value, 6) } else { format!("{value:.6e}") }
}

/// As [`short`], for a number that need not be whole.
pub fn short_decimal(value: f64) -> String {
    match value {
        0.0 | 1e-3..1e3 => to_places(value, 3),
        1e3..1e7 => grouped(value.round() as u128),
        _ => scientific(value),
    }
}

/// With no zeros at the end.
fn to_places(value: f64, places: usize) -> String {
    format!("{value:.places$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// Two significant digits and a power of ten.
pub fn scientific(value: f64) -> String {
    let text = format!("{value:.1e}");
    let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
    match digits.trim_end_matches(".0") {
        "1" => format!("10{}", raised(power)),
        digits => format!("{digits}×10{}", raised(power)),
    }
}

/// Digits as superscripts.
pub fn raised(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    digits.chars().map(|digit| digit.to_digit(10).map_or('⁻', |value| RAISED[value as usize])).collect()
}

/// "1 move", "2 moves".
pub fn counted(count: u128, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// For `#[serde(with)]`: JSON readers round numbers past 2^53, so counts travel as strings.
pub mod text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(count: &u128, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(count)
    }

    /// People who write a file by hand use plain numbers too.
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a whole number, from 0")]
    enum Written {
        Number(u64),
        Text(String),
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u128, D::Error> {
        match Written::deserialize(deserializer)? {
            Written::Number(number) => Ok(number.into()),
            Written::Text(text) => text.parse().map_err(D::Error::custom),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_well() {
        assert_eq!([0, 999, 1_000].map(grouped), ["0", "999", "1,000"]);
        assert_eq!(grouped(u64::MAX.into()), "18,446,744,073,709,551,615");
        assert_eq!([9_999_999, 10_000_000, u64::MAX.into()].map(short), ["9,999,999", "10⁷", "1.8×10¹⁹"]);
    }
}
