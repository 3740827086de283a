//! The editor, the playtest and the statistics, driven through their real widgets.

mod clipboard;
mod editor;
mod end_card;
mod ending;
mod help;
mod languages;
mod many_records;
mod pack;
mod pins;
mod play;
mod start;
mod statistics;
mod support;
mod verdict;
