use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::{Driver, Program, on_path};

/// Its toolbars would keep the window wider than a phone.
const BARE_WINDOW: &str =
    ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }";

pub fn try_start(folder: &Path) -> Option<Driver> {
    let profile = folder.join("profile");
    fs::create_dir_all(profile.join("chrome")).unwrap();
    fs::write(profile.join("chrome/userChrome.css"), BARE_WINDOW).unwrap();

    let mut command = Command::new(on_path(&["geckodriver"]));
    // With this, Firefox stops before it would connect to anything but this machine.
    command.args(["--port", "0"]).env("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1").env("HOME", folder);
    let (driver, address) =
        Program::saying(&mut command, |line| Some(line.split_once("Listening on ")?.1))?;
    // Under a driver, Firefox itself turns off its updates, telemetry and captive-portal checks.
    let capabilities = json!({ "moz:firefoxOptions": {
        "binary": on_path(&["firefox-esr", "firefox"]),
        "args": ["-headless", "-profile", profile],
        "prefs": {
            "network.dns.disabled": true,
            "network.proxy.type": 0,
            "toolkit.legacyUserProfileCustomizations.stylesheets": true,
            "browser.download.folderList": 2,
            "browser.download.dir": folder,
            "browser.download.alwaysOpenPanel": false,
            "dom.ipc.processPrelaunch.enabled": false,
            "media.volume_scale": "0.0",
        },
    }});
    Some(Driver { address, capabilities, _programs: vec![driver] })
}
