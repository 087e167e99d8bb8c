//! What notebooks need: values that show themselves, and exercises that check an answer.

pub mod exercise;
mod output;
mod show;
mod table;

pub use output::Output;
pub use show::Show;
pub use table::Table;
