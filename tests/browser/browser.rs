//! A member at a phone-sized Chromium. Every step waits until it can be done.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::{Element, ElementRef};
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::harness::{PASSWORD, workbook_text};
use crate::server::Server;

mod fingers;

pub use fingers::DOUBLE_TAPS;

const PATIENCE: Duration = Duration::from_secs(45);
const GLANCE: Duration = Duration::from_millis(25);
/// WebDriver's name for the ID in an element's JSON.
const ELEMENT_ID: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Browser {
    /// Where the driver passes commands on to Chromium itself.
    devtools_url: String,
    runtime: Runtime,
    client: Client,
    folder: TempDir,
    _driver: Driver,
}

struct Driver(Child);

fn on_path(names: &[&str]) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let in_folder = |folder: PathBuf| {
        names.iter().map(move |name| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
    };
    let found = env::split_paths(&path).flat_map(in_folder).find(|program| program.is_file());
    found.unwrap_or_else(|| panic!("the browser tests need {} on PATH", names[0]))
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

impl Driver {
    /// Gives its address too. On a busy machine, it now and then ends without taking a port.
    fn start() -> (Driver, String) {
        (0..3).find_map(|_| Self::try_start()).expect("chromedriver did not start")
    }

    fn try_start() -> Option<(Driver, String)> {
        let mut command = Command::new(on_path(&["chromedriver"]));
        command.arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut driver = Driver(command.spawn().unwrap());
        let mut lines =
            BufReader::new(driver.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        thread::spawn(move || lines.for_each(drop));
        Some((driver, format!("http://127.0.0.1:{}", port?)))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn capabilities(folder: &Path) -> Value {
    let profile = format!("--user-data-dir={}", folder.join("profile").display());
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--mute-audio",
        &profile,
    ];
    flags.extend(is_root(folder).then_some("--no-sandbox"));
    json!({ "goog:chromeOptions": {
        "binary": on_path(&["chromium", "chromium-browser", "google-chrome"]),
        "args": flags,
        "mobileEmulation": { "deviceMetrics": { "width": 390, "height": 720, "touch": false, "mobile": false } },
        "prefs": {
            "download.default_directory": folder,
            "credentials_enable_service": false,
            "profile.password_manager_leak_detection": false,
        },
    }})
}

impl Browser {
    pub fn at(url: &str) -> Browser {
        let (driver, address) = Driver::start();
        let folder = TempDir::new().unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities(folder.path()).as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&address)).unwrap();
        let session = runtime.block_on(client.session_id()).unwrap().unwrap();
        let devtools_url = format!("{address}/session/{session}/goog/cdp/execute");
        let browser = Browser { devtools_url, runtime, client, folder, _driver: driver };
        browser.open(url);
        browser
    }

    pub fn open(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    /// Logs in, and goes on to a page such as `#/puzzle`.
    #[track_caller]
    pub fn of(id: &str, server: &Server, page: &str) -> Browser {
        let browser = Browser::at(&format!("{}/{page}", server.url));
        browser.log_in(id, PASSWORD);
        browser.until("document.querySelector('#sections a')");
        browser
    }

    #[track_caller]
    pub fn log_in(&self, id: &str, password: &str) {
        self.submit(&[("ID", id), ("Password", password)], "Log in");
    }

    #[track_caller]
    pub fn visit(&self, page: &str) {
        self.eval(&format!(
            "new Promise((done) => {{ addEventListener('hashchange', () => done()); location.hash = {} }})",
            json!(page)
        ));
    }

    /// From a page that asks first, with the words of the answer.
    #[track_caller]
    pub fn leave_for(&self, page: &str, answer: &str) {
        self.eval(&format!("location.hash = {}", json!(page)));
        self.click(answer);
        self.until(&format!("decodeURI(location.hash) === {}", json!(page)));
    }

    #[track_caller]
    pub fn reload(&self) {
        self.must_be_faultless();
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    fn try_eval(&self, expression: &str) -> Result<Value, String> {
        let script =
            format!("(() => {{ {} }})(); return {expression};", include_str!("browser/probe.js"));
        self.runtime
            .block_on(self.client.execute(&script, Vec::new()))
            .map_err(|error| error.to_string())
    }

    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.try_eval(expression).unwrap()
    }

    #[track_caller]
    fn patiently<T>(&self, wanted: &str, attempt: impl Fn() -> Result<T, String>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match attempt() {
                Ok(done) => return done,
                Err(_) if Instant::now() < deadline => thread::sleep(GLANCE),
                Err(why) => panic!(
                    "waited in vain for {wanted}: {why}\n{:?}\n{}",
                    self.try_eval("probe.faults"),
                    self.text()
                ),
            }
        }
    }

    fn truthy(&self, expression: &str) -> Result<Value, String> {
        let value = self.try_eval(&format!("({expression}) || null"))?;
        if value.is_null() { Err("not so".to_owned()) } else { Ok(value) }
    }

    /// The value of an expression, once it is truthy.
    #[track_caller]
    pub fn until(&self, expression: &str) -> Value {
        self.patiently(expression, || self.truthy(expression))
    }

    pub fn text(&self) -> String {
        self.eval("document.body.innerText").as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.until(&format!(
            "document.body.innerText.replace(/\\s+/g, ' ').includes({})",
            json!(text)
        ));
    }

    /// A button or a link whose words, or whose label, start so. An open dialog hides all others.
    #[track_caller]
    pub fn offers(&self, name: &str) {
        self.until(&format!("probe.control({})", json!(name)));
    }

    #[track_caller]
    fn with_element(
        &self,
        expression: &str,
        act: impl AsyncFn(Element) -> Result<(), fantoccini::error::CmdError>,
    ) {
        self.patiently(expression, || {
            let id = self.truthy(&format!("probe.inView(probe.pressable({expression}))"))?
                [ELEMENT_ID]
                .as_str()
                .unwrap()
                .to_owned();
            let element = Element::from_element_id(self.client.clone(), ElementRef::from(id));
            self.runtime.block_on(act(element)).map_err(|error| error.to_string())
        });
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.with_element(&format!("probe.control({})", json!(name)), async |it| it.click().await);
    }

    #[track_caller]
    pub fn click_first(&self, selector: &str) {
        let first = format!("document.querySelector({})", json!(selector));
        self.with_element(&first, async |it| it.click().await);
    }

    #[track_caller]
    pub fn tick(&self, label: &str) {
        self.with_element(&field(label), async |it| it.click().await);
    }

    /// Types into a field, picks a choice's value, or gives a file's path.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        match self.until(&format!("({} || {{}}).type", field(label))).as_str().unwrap() {
            "select-one" => {
                self.with_element(&field(label), async |it| it.select_by_value(text).await)
            }
            // What is typed into these depends on the machine's locale.
            "date" | "time" => {
                // A live event may start the page loading at any time, which hides its fields.
                let (field, text) = (field(label), json!(text));
                self.until(&format!("{field} && ({field}.value = {text}) !== null"));
            }
            _ => self.with_element(&field(label), async |it| {
                it.clear().await?;
                it.send_keys(text).await
            }),
        }
    }

    #[track_caller]
    pub fn submit(&self, fields: &[(&str, &str)], button: &str) {
        for (label, text) in fields {
            self.fill(label, text);
        }
        self.click(button);
    }

    /// As fast as the browser takes them.
    pub fn keys(&self, keys: impl IntoIterator<Item = char>) {
        self.until("probe.pressable(document.activeElement)");
        let press = |all: KeyActions, value| {
            all.then(KeyAction::Down { value }).then(KeyAction::Up { value })
        };
        let actions = keys.into_iter().fold(KeyActions::new("keyboard".to_owned()), press);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }

    /// The file's text, or a workbook's cells.
    #[track_caller]
    pub fn download(&self, button: &str, name: &str) -> String {
        self.click(button);
        let file = self.folder.path().join(name);
        // Chromium holds the name with an empty file until the download is whole.
        let read = || fs::read(&file).ok().filter(|bytes| !bytes.is_empty());
        let bytes = self.patiently(name, || read().ok_or_else(|| "not downloaded".to_owned()));
        if name.ends_with(".xlsx") {
            workbook_text(&bytes)
        } else {
            String::from_utf8(bytes).unwrap()
        }
    }

    /// Follows a link that opens a new tab, and gives that tab's text.
    #[track_caller]
    pub fn read_new_tab(&self, link: &str) -> String {
        let (client, runtime) = (&self.client, &self.runtime);
        let first = runtime.block_on(client.window()).unwrap();
        self.click(link);
        let other =
            || runtime.block_on(client.windows()).unwrap().into_iter().find(|tab| *tab != first);
        let tab = self.patiently("a new tab", || other().ok_or_else(|| "not open".to_owned()));
        runtime.block_on(client.switch_to_window(tab)).unwrap();
        let text = self.until("document.readyState === 'complete' && document.body.innerText");
        runtime.block_on(client.close_window()).unwrap();
        runtime.block_on(client.switch_to_window(first)).unwrap();
        text.as_str().unwrap().to_owned()
    }

    /// Does something in a second tab of the same browser, and comes back.
    pub fn in_another_tab(&self, url: &str, act: impl FnOnce()) {
        let (client, runtime) = (&self.client, &self.runtime);
        let first = runtime.block_on(client.window()).unwrap();
        let tab = runtime.block_on(client.new_window(true)).unwrap().handle;
        runtime.block_on(client.switch_to_window(tab)).unwrap();
        self.open(url);
        act();
        runtime.block_on(client.switch_to_window(first)).unwrap();
    }

    /// Waits until no request is out, and the page takes presses.
    #[track_caller]
    pub fn settle(&self) {
        self.until("probe.isAtRest()");
    }

    /// The next writes reach the server, and their replies do not come back.
    pub fn lose_replies(&self, count: usize) {
        self.eval(&format!("probe.toLose = {count}"));
    }

    pub fn resize(&self, width: u32) {
        self.resize_to(width, 720);
    }

    pub fn resize_to(&self, width: u32, height: u32) {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    /// The words in these elements that are split over two lines.
    pub fn broken_words(&self, selector: &str) -> Vec<String> {
        serde_json::from_value(self.eval(&format!("probe.brokenWords({})", json!(selector))))
            .unwrap()
    }

    /// A command of the Chrome DevTools Protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let request = json!({ "cmd": command, "params": parameters }).to_string();
        let reply = agent.post(&self.devtools_url).send(request).unwrap();
        serde_json::from_reader::<_, Value>(reply.into_body().into_reader()).unwrap()["value"]
            .take()
    }

    #[track_caller]
    fn must_be_faultless(&self) {
        assert_eq!(self.eval("probe.faults"), json!([]), "the page's scripts met faults");
    }
}

fn field(label: &str) -> String {
    format!("probe.field({})", json!(label))
}

impl Drop for Browser {
    fn drop(&mut self) {
        let faults = self.try_eval("probe.faults");
        let _ = self.runtime.block_on(self.client.clone().close());
        if !thread::panicking() {
            assert_eq!(faults, Ok(json!([])), "the page's scripts met faults");
        }
    }
}
