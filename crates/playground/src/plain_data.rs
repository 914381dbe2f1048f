//! Plain data that the page reads.

/// Declares structs and enums that are `Clone`, `Debug` and `PartialEq` and, by feature, have serde
/// and TypeScript forms with JavaScript's spelling.
macro_rules! plain_data {
    (@declare $case:literal $($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = $case))]
        $($item)*
    };
    ($(#[$meta:meta])* pub struct $name:ident $body:tt $($rest:tt)*) => {
        plain_data!(@declare "camelCase" $(#[$meta])* pub struct $name $body);
        plain_data!($($rest)*);
    };
    ($(#[$meta:meta])* pub enum $name:ident $body:tt $($rest:tt)*) => {
        plain_data!(@declare "kebab-case" $(#[$meta])* pub enum $name $body);
        plain_data!($($rest)*);
    };
    () => {};
}
