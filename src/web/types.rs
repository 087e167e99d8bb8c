//! Holds `data.d.ts`, the script's types, equal to the data that Rust puts in pages.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

const HEADING: &str =
    "// Generated from the Rust types of the same names: UPDATE_GOLDEN=1 cargo test --lib script_types\n";

/// The declaration of each type that has been reached, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        let is_declared = T::output_path().is_some();
        if is_declared && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

#[test]
fn the_script_types_are_those_of_the_data() {
    let mut declarations = Declarations::default();
    declarations.visit::<super::player::LessonData>();
    declarations.visit::<super::explanation::ExplanationData>();
    declarations.visit::<super::game::GameData>();
    let types: String =
        declarations.0.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let expected = format!("{HEADING}{types}").replace(" \n", "\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/data.d.ts");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == expected,
        "data.d.ts is out of date; see its first line"
    );
}
