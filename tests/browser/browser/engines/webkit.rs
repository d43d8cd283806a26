//! WebKitGTK's own small browser, which has no updates or telemetry, and no headless mode.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::{Driver, Program, on_path, screenshot_folder};

/// Its toolbar would keep the window wider than a phone.
const NARROW_TOOLBAR: &str = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px }";

pub fn try_start(folder: &Path) -> Option<Driver> {
    // A screen each, as only one window on a screen has the keyboard.
    let (screen, display) = Program::saying(
        Command::new(on_path(&["Xvfb"]))
            .args("-displayfd 1 -nolisten tcp -screen 0 1280x1024x24".split(' ')),
        |line| Some(line),
    )?;
    let settings = folder.join(".config/gtk-3.0");
    fs::create_dir_all(&settings).unwrap();
    fs::write(settings.join("gtk.css"), NARROW_TOOLBAR).unwrap();

    // This driver cannot pick a port itself.
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut command = Command::new(on_path(&["WebKitWebDriver"]));
    command.args(["--host=127.0.0.1", &format!("--port={}", address.port())]);
    // Nothing of the desktop's: no proxy, no settings and no session bus.
    command.env_clear().env("HOME", folder).env("DISPLAY", format!(":{display}")).envs([
        ("LANG", "C.UTF-8"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("GIO_USE_PROXY_RESOLVER", "dummy"),
        ("GSETTINGS_BACKEND", "memory"),
        ("NO_AT_BRIDGE", "1"),
    ]);
    // With no graphics card, compositing is slow. A screenshot needs it, though.
    if screenshot_folder().is_none() {
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
    let mut driver = Program(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    while TcpStream::connect(address).is_err() {
        if driver.0.try_wait().unwrap().is_some() {
            return None;
        }
        thread::sleep(Duration::from_millis(10));
    }
    let _programs = vec![driver, screen];
    Some(Driver { address: address.to_string(), capabilities: json!({}), _programs })
}
