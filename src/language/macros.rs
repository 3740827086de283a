//! The macros by which code names a message.

/// Returns a message in the current language: a `&'static str`, or a `String` if it has arguments.
macro_rules! tr {
    ($key:literal) => {
        phrase!($key).text()
    };
    ($key:literal, $($arguments:tt)+) => {
        message!($key, $($arguments)+).text()
    };
}

/// Returns a `Message`. Each argument is `name = value`, or the name of a variable.
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const KEY: &str = $crate::language::checked_key($key, &[$(stringify!($name)),*]);
        $crate::language::Message::of_key(KEY, vec![$(argument!($name $(= $value)?)),*])
    }};
}

/// Returns a `Phrase`. It can stand in a constant.
macro_rules! phrase {
    ($key:literal) => {{
        const PHRASE: $crate::language::Phrase =
            $crate::language::Phrase::of_key($crate::language::checked_key($key, &[]));
        PHRASE
    }};
}

/// Returns the name and the value of one of `message!`'s arguments.
macro_rules! argument {
    ($name:ident) => {
        argument!($name = &$name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), $crate::language::Value::from($value))
    };
}
