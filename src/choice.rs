//! Enums that users choose by name: on the command line, in files and in the page.

/// Declares an enum with `ALL`, `name`, `Display`, `FromStr` and serde, from one list of names.
macro_rules! choices {
    (
        $(#[$meta:meta])*
        pub enum $Type:ident ($what:literal) { $($(#[$doc:meta])* $Variant:ident = $name:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String")]
        pub enum $Type { $($(#[$doc])* #[serde(rename = $name)] $Variant,)+ }

        impl $Type {
            /// Every choice, in order.
            pub const ALL: &[$Type] = &[$($Type::$Variant),+];

            /// The name that users type.
            pub fn name(self) -> &'static str {
                match self { $($Type::$Variant => $name,)+ }
            }
        }

        impl std::fmt::Display for $Type {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.pad(self.name())
            }
        }

        impl std::str::FromStr for $Type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                let found = Self::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| {
                    $crate::Error::Input(format!("there is no {} {text:?}; choose from {}", $what, [$($name),+].join(", ")))
                })
            }
        }

        impl TryFrom<String> for $Type {
            type Error = $crate::Error;

            fn try_from(text: String) -> $crate::Result<Self> {
                text.parse()
            }
        }
    };
}
pub(crate) use choices;
