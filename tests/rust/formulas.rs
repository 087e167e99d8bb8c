//! Formulas beside a plot's counts, against Rust's own arithmetic.

use hanoi_lab::*;

use crate::growth::column;
use crate::plots::assert_says;

fn at(n: u32, formulas: &str) -> Result<Plot> {
    Plot::empty("Mine", "n", "count").with_points("one", [(n, 1)])?.against(formulas)
}

#[test]
fn whole_numbers_stay_exact() -> Result<()> {
    let both = plot(64)?.against("2^n - 1")?;
    assert_eq!(column(&both, 2), column(&both, 1));
    assert_says(&both, "2ⁿ − 1: exactly the same as moves");
    assert!(!plot(64)?.against("2^n")?.picture().svg().contains("exactly"));
    assert_eq!(column(&at(34, "n!")?, 2), [(1..=34).product::<u128>().to_string()]);
    Ok(())
}

#[test]
fn formulas_mean_what_they_do_in_a_book() -> Result<()> {
    let n = 6_f64;
    let meanings = [
        ("2n", 2.0 * n),
        ("N^2", n * n),
        ("n**3", n * n * n),
        ("2ⁿ⁺¹ − n²", 128.0 - 36.0),
        ("n(n+1)/2", 21.0),
        ("100 + -n^2", 64.0),
        ("2^2^3", 256.0),
        ("2^-n", 1.0 / 64.0),
        ("(2n)!/(n!(n+1)!)", 132.0),
        ("n log2(n)", n * n.log2()),
        ("log2(n)^2", n.log2().powi(2)),
        ("n^2 ln(n)", n * n * n.ln()),
        ("n/log10(n)", n / n.log10()),
        ("phi^n/sqrt(5)", ((1.0 + 5_f64.sqrt()) / 2.0).powf(n) / 5_f64.sqrt()),
        ("floor(log2(n)) + 1", 3.0),
        ("n^1.585", n.powf(1.585)),
        ("n^100", n.powi(100)),
    ];
    for (formula, meaning) in meanings {
        let value: f64 = column(&at(6, formula)?, 2)[0].parse().expect(formula);
        assert!((value / meaning - 1.0).abs() < 1e-6, "{formula} gives {value}");
    }
    Ok(())
}

#[test]
fn a_legend_raises_powers_and_can_be_read_back() -> Result<()> {
    let table = at(6, "2^n-1,n*log2(n), 2^(n+1) ,n^1.5,2^2^n,3n^2 ln(n),2^n!/2^700")?.table();
    assert_eq!(table[0][2..], ["2ⁿ − 1", "n·log₂(n)", "2ⁿ⁺¹", "n^1.5", "2^2ⁿ", "3n²ln(n)", "2^n!/2⁷⁰⁰"]);
    assert_eq!(at(6, &table[0][2..].join(","))?.table(), table);
    Ok(())
}

#[test]
fn a_point_with_no_value_is_a_gap() -> Result<()> {
    let gaps = [
        (0, "log2(n)", "has no value"),
        (0, "1/n", "has no value"),
        (0, "sqrt(n - 1)", "has no value"),
        (0, "n - 1", "below zero"),
        (200, "n!", "too large"),
        (64, "2^2^n", "too large"),
    ];
    for (n, formula, cause) in gaps {
        assert_eq!(column(&at(n, formula)?, 2), [""], "{formula}");
        assert_says(&at(n, formula)?, cause);
    }
    Ok(())
}

#[test]
fn a_formula_that_cannot_be_read_is_quoted_with_its_fault() {
    let faults = [
        ("", "there is no formula"),
        ("n, m^2", "\"m^2\": m is unknown"),
        ("log(n)", "log is unknown; use n, e, pi, phi, log2, log10, ln"),
        ("sqrt(n, 2), n", "\"sqrt(n, 2)\": ',' has no meaning"),
        ("log2 n", "log2 needs brackets"),
        ("(n + 1", "a ( has no )"),
        ("n + 1)", "a ) has no ("),
        ("n 2", "missing before 2"),
        ("n +", "is missing"),
        ("n^^2", "is missing"),
    ];
    for (formulas, fault) in faults {
        let message = at(6, formulas).unwrap_err().to_string();
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn a_closure_may_give_floats() -> Result<()> {
    let plot = plot(3)?.with_formula("n log n", |n| f64::from(n) * f64::from(n).log2())?;
    assert_eq!(column(&plot, 2), ["", "0", "2", "4.754888"]);
    // Its last digits are not known, so they are not written.
    assert_eq!(column(&plot.with_formula("big", |_| 2_f64.powi(64))?, 3)[0], "1.844674e19");
    Ok(())
}
