//! What every picture is made of: shapes, text, colours and the sheet around them.

pub mod picture;
pub mod rich_text;
pub mod shapes;
pub mod template;
pub mod text;
pub mod text_block;
pub mod theme;
