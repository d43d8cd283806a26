use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::{Driver, Program, on_path};

pub fn try_start(folder: &Path) -> Option<Driver> {
    let (driver, port) =
        Program::saying(Command::new(on_path(&["chromedriver"])).arg("--port=0"), |line| {
            Some(line.split_once("successfully on port ")?.1.trim_end_matches('.'))
        })?;
    let profile = format!("--user-data-dir={}", folder.join("profile").display());
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // Some of its services heed none of those.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-dev-shm-usage",
        "--mute-audio",
        &profile,
    ];
    flags.extend(is_root(folder).then_some("--no-sandbox"));
    let capabilities = json!({ "goog:chromeOptions": {
        "binary": on_path(&["chromium", "chromium-browser", "google-chrome"]),
        "args": flags,
        "mobileEmulation": { "deviceMetrics": { "width": 390, "height": 720, "touch": false, "mobile": false } },
        "prefs": {
            "download.default_directory": folder,
            "credentials_enable_service": false,
            "profile.password_manager_leak_detection": false,
        },
    }});
    Some(Driver { address: format!("127.0.0.1:{port}"), capabilities, _programs: vec![driver] })
}

/// Chromium refuses to start its sandbox as root.
#[cfg(unix)]
fn is_root(own_folder: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&own_folder.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
