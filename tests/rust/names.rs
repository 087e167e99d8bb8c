//! Enums that users choose by name.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use hanoi_lab::{
    Column, Error, Exercise, FrameFormat, Language, ListFormat, Method, Mistake, Pane, Paper, Peg, Rules,
    Settings, Step, Theme, Verdict,
};

fn check_names<T>(all: &[T], name: fn(T) -> &'static str)
where
    T: Copy + Debug + Display + PartialEq + FromStr<Err = Error> + serde::Serialize,
{
    for &choice in all {
        assert_eq!(choice.to_string(), name(choice));
        // A choice that holds a value, as `Step::Call` does its depth, has its name as that value's key.
        let data = serde_json::json!(choice);
        let key = data.as_object().and_then(|fields| fields.keys().next());
        assert_eq!(key.map(String::as_str).or(data.as_str()), Some(name(choice)));
        assert_eq!(format!(" {} ", name(choice).to_uppercase()).parse::<T>().unwrap(), choice);
    }
    let Err(Error::UnknownName { choices, .. }) = "?".parse::<T>() else { panic!("? is no name") };
    assert_eq!(choices, all.iter().copied().map(name).collect::<Vec<_>>());
}

#[test]
fn a_choice_has_one_name_in_text_and_in_data() {
    check_names(Column::ALL, Column::name);
    check_names(Exercise::ALL, Exercise::name);
    check_names(FrameFormat::ALL, FrameFormat::name);
    check_names(Language::ALL, Language::name);
    check_names(ListFormat::ALL, ListFormat::name);
    check_names(Method::ALL, Method::name);
    check_names(Mistake::ALL, Mistake::name);
    check_names(Pane::ALL, Pane::name);
    check_names(Paper::ALL, Paper::name);
    check_names(Peg::ALL, Peg::name);
    check_names(Rules::ALL, Rules::name);
    check_names(Step::ALL, Step::name);
    check_names(Theme::ALL, Theme::name);
    check_names(Verdict::ALL, Verdict::name);
}

#[test]
fn every_name_in_a_lesson_file_may_be_in_any_letter_case() {
    let text = r#"
        from = "b"
        to = "a"
        rules = "cyclic"
        method = "recursive"
        step = "line"
        code = "javascript"
        panes = ["board", "tree"]
        theme = "dark"
        paper = "a4"
    "#;
    assert_eq!(Settings::from_toml(text).unwrap(), Settings::from_toml(&text.to_uppercase()).unwrap());
}
