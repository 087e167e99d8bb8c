//! Cutting a user's text to length.

/// At most `letters` letters, the last of them an ellipsis if any were cut.
pub fn shortened(text: &str, letters: usize) -> String {
    if text.chars().nth(letters).is_none() {
        return text.into();
    }
    text.chars().take(letters.saturating_sub(1)).chain(['…']).collect()
}
