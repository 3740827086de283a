//! What the build does differently for each system that it builds for.

use std::env;

/// Returns one of the target's settings, such as `OS` or `ARCH`.
fn target(setting: &str) -> String {
    env::var(format!("CARGO_CFG_TARGET_{setting}")).unwrap_or_default()
}

/// Returns whether a feature is on. Its name is given in capitals.
fn has_feature(name: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{name}")).is_some()
}

/// Sets a `cfg` for each kind of device that this build can use. That takes both a feature and a
/// target for which `Cargo.toml` has the library.
pub fn declare_devices() {
    let system = target("OS");
    let is_desktop = matches!(system.as_str(), "linux" | "macos" | "windows");
    let has_maudio =
        target("ENV") == "gnu" && matches!(target("ARCH").as_str(), "x86_64" | "aarch64");
    if has_feature("SOUND") && is_desktop && (system != "linux" || has_maudio) {
        println!("cargo::rustc-cfg=has_sound");
    }
    if has_feature("GAMEPAD") && is_desktop {
        println!("cargo::rustc-cfg=has_gamepads");
    }
}

/// Gives the Windows program its icon, its manifest and the details that Explorer shows.
pub fn embed_windows_resources() {
    if target("OS") != "windows" {
        return;
    }
    let (icon, manifest) =
        ("assets/windows/ghostwright.ico", "assets/windows/ghostwright.manifest");
    println!("cargo::rerun-if-changed=assets/windows");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(icon).set_manifest_file(manifest);
    resources.set("ProductName", "Ghostwright").set("FileDescription", "Ghostwright");
    // The program works without them, so a missing resource compiler does not stop the build.
    if let Err(error) = resources.compile_for("ghostwright") {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}
