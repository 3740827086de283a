//! Canine Contagion's cities, moves and states as text.

mod built_in;
mod level_file;
mod level_info;
mod notation;
mod sketching;
mod state_json;
#[cfg(test)]
mod tests;
