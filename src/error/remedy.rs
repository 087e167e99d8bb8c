//! Ways round an error. The library words them for a programmer, and a front end in its own terms.

/// Something to ask for instead. See [`Error::remedies`](super::Error::remedies).
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its wording")]
pub enum Remedy {
    #[strum(to_string = "choose a shorter range of moves")]
    FewerMoves,
    #[strum(to_string = "try again with fewer disks")]
    FewerDisks,
    #[strum(to_string = "choose a shorter range of n")]
    FewerPoints,
    #[strum(to_string = "give the program a smaller input")]
    SmallerInput,
    #[strum(to_string = "only count the moves")]
    CountMoves,
    #[strum(to_string = "fold the tree to a smaller depth")]
    FoldTree,
    #[strum(to_string = "make a walkthrough page")]
    MakePage,
    #[strum(to_string = "write .svg or .pdf")]
    VectorFormat,
    #[strum(to_string = "give the settings a `seed`")]
    GiveSeed,
    #[strum(to_string = "begin with the text of `Settings::starter`")]
    UseStarter,
}

/// The remedies as one clause, each in the given wording.
pub fn either(remedies: &[Remedy], wording: fn(Remedy) -> &'static str) -> String {
    remedies.iter().copied().map(wording).collect::<Vec<_>>().join(", or ")
}
