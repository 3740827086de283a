//! What the player needs of a browser.

/// The browser that shows the page.
pub(super) trait Browser {
    /// Returns the text that is stored under a key, if there is one.
    fn load(&self, key: &str) -> Result<Option<String>, StorageRefused>;

    /// Stores a text under a key, for later visits.
    fn store(&self, key: &str, text: &str) -> Result<(), StorageRefused>;

    /// Gives the user a file with this name and text.
    fn download(&self, name: &str, text: &str);

    /// Shows the licences that the page carries.
    fn show_licences(&self);

    /// Plays a sound, given as the samples of one channel and their number in a second.
    fn play_samples(&self, samples: &[f32], sample_rate: usize);

    /// Returns whether a finger is the main way to point.
    fn is_touch_device(&self) -> bool;

    /// Returns whether the user has asked their system for less animation.
    fn prefers_reduced_motion(&self) -> bool;

    /// Returns the tags of the languages that its user reads, best first.
    fn languages(&self) -> Vec<String>;
}

/// The failure of a browser whose storage is turned off or full.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("page-storage-refused"))]
pub(super) struct StorageRefused;
