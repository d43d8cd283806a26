//! A member at a phone-sized browser. Every step waits until it can be done.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use std::{fs, thread};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::{Element, ElementRef};
use fantoccini::error::CmdError;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::harness::{PASSWORD, workbook_text};
use crate::server::Server;

mod audit;
mod engines;
mod fingers;

pub use audit::MAIN_PATHS;
use engines::{Driver, Engine};
pub use fingers::DOUBLE_TAPS;

const PATIENCE: Duration = Duration::from_secs(45);
const GLANCE: Duration = Duration::from_millis(25);
/// WebDriver's name for the ID in an element's JSON.
const ELEMENT_ID: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Browser {
    engine: Engine,
    is_audited: bool,
    findings: RefCell<Vec<String>>,
    /// Where the driver passes commands on to Chromium itself.
    devtools_url: String,
    runtime: Runtime,
    client: Client,
    _driver: Driver,
    folder: TempDir,
}

impl Browser {
    pub fn at(url: &str) -> Browser {
        let (engine, folder) = (Engine::chosen(), TempDir::new().unwrap());
        let driver = engine.start(folder.path());
        let address = format!("http://{}", driver.address);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(driver.capabilities.as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&address)).unwrap();
        let session = runtime.block_on(client.session_id()).unwrap().unwrap();
        let devtools_url = format!("{address}/session/{session}/goog/cdp/execute");
        let browser = Browser {
            engine,
            is_audited: audit::is_on_a_main_path(),
            findings: RefCell::default(),
            devtools_url,
            runtime,
            client,
            _driver: driver,
            folder,
        };
        if engine != Engine::Chromium {
            browser.resize(390);
        }
        browser.open(url);
        browser
    }

    /// A driver that never answers fails the test, and does not hang it.
    fn wait<T>(&self, command: impl Future<Output = Result<T, CmdError>>) -> Result<T, String> {
        let answer = self.runtime.block_on(async { timeout(PATIENCE, command).await });
        answer.map_err(|_| "the driver did not answer")?.map_err(|error| error.to_string())
    }

    pub fn open(&self, url: &str) {
        self.wait(self.client.goto(url)).unwrap();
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
        self.before_acting();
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
        self.before_acting();
        self.must_be_faultless();
        if self.engine == Engine::Firefox {
            // Its driver's own reload is a forced one, which passes the service worker by.
            self.eval("(probe.isLeaving = true, setTimeout(() => location.reload()))");
            self.until("!probe.isLeaving && document.readyState === 'complete'");
        } else {
            self.wait(self.client.refresh()).unwrap();
        }
    }

    fn try_eval(&self, expression: &str) -> Result<Value, String> {
        let script =
            format!("(() => {{ {} }})(); return {expression};", include_str!("browser/probe.js"));
        self.wait(self.client.execute(&script, Vec::new()))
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
    fn with_element(&self, expression: &str, act: impl AsyncFn(Element) -> Result<(), CmdError>) {
        self.patiently(expression, || {
            let id = self.truthy(&format!("probe.inView(probe.pressable({expression}))"))?
                [ELEMENT_ID]
                .as_str()
                .unwrap()
                .to_owned();
            let element = Element::from_element_id(self.client.clone(), ElementRef::from(id));
            self.wait(act(element))
        });
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.offers(name);
        self.before_acting();
        self.with_element(&format!("probe.control({})", json!(name)), async |it| it.click().await);
    }

    #[track_caller]
    pub fn click_first(&self, selector: &str) {
        let first = format!("document.querySelector({})", json!(selector));
        self.until(&first);
        self.before_acting();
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
        self.before_acting();
        let press = |all: KeyActions, value| {
            all.then(KeyAction::Down { value }).then(KeyAction::Up { value })
        };
        let actions = keys.into_iter().fold(KeyActions::new("keyboard".to_owned()), press);
        self.wait(self.client.perform_actions(actions)).unwrap();
    }

    /// The file's text, or a workbook's cells.
    #[track_caller]
    pub fn download(&self, button: &str, name: &str) -> String {
        // WebKit's test browser would ask where to save it, in a window that no driver reaches.
        let bytes = if self.engine == Engine::WebKit {
            self.eval("probe.catchDownloads()");
            self.click(button);
            serde_json::from_value(self.until(&format!("probe.downloads[{}]", json!(name))))
                .unwrap()
        } else {
            self.click(button);
            let file = self.folder.path().join(name);
            // The name is held with an empty file until the download is whole.
            let read = || fs::read(&file).ok().filter(|bytes| !bytes.is_empty());
            self.patiently(name, || read().ok_or_else(|| "not downloaded".to_owned()))
        };
        if name.ends_with(".xlsx") {
            workbook_text(&bytes)
        } else {
            String::from_utf8(bytes).unwrap()
        }
    }

    /// Follows a link that opens a new tab, and gives that tab's text.
    #[track_caller]
    pub fn read_new_tab(&self, link: &str) -> String {
        let client = &self.client;
        let first = self.wait(client.window()).unwrap();
        self.click(link);
        let other = || self.wait(client.windows()).unwrap().into_iter().find(|tab| *tab != first);
        let tab = self.patiently("a new tab", || other().ok_or_else(|| "not open".to_owned()));
        self.wait(client.switch_to_window(tab)).unwrap();
        let text = self.until("document.readyState === 'complete' && document.body.innerText");
        self.before_acting();
        self.wait(client.close_window()).unwrap();
        self.wait(client.switch_to_window(first)).unwrap();
        text.as_str().unwrap().to_owned()
    }

    /// Does something in a second tab of the same browser, and comes back.
    pub fn in_another_tab(&self, url: &str, act: impl FnOnce()) {
        let client = &self.client;
        let first = self.wait(client.window()).unwrap();
        let tab = self.wait(client.new_window(true)).unwrap().handle;
        self.wait(client.switch_to_window(tab)).unwrap();
        self.open(url);
        act();
        self.wait(client.switch_to_window(first)).unwrap();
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
        if self.engine != Engine::Chromium {
            return self.fit_window(width, height);
        }
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Sizes the window so that the page within it has this size.
    fn fit_window(&self, width: u32, height: u32) {
        let frame = self.eval("[outerWidth - innerWidth, outerHeight - innerHeight]");
        let [across, down]: [u32; 2] = serde_json::from_value(frame).unwrap();
        self.wait(self.client.set_window_size(width + across, height + down)).unwrap();
        self.until(&format!("innerWidth === {width} && innerHeight === {height}"));
    }

    /// The words in these elements that are split over two lines.
    pub fn broken_words(&self, selector: &str) -> Vec<String> {
        serde_json::from_value(self.eval(&format!("probe.brokenWords({})", json!(selector))))
            .unwrap()
    }

    /// By its button, which reloads the page.
    #[track_caller]
    pub fn pick_language(&self, code: &str) {
        self.click_first(&format!(".languages [lang={code}]"));
        self.speaks(code);
    }

    #[track_caller]
    pub fn speaks(&self, code: &str) {
        self.until(&format!(
            "document.documentElement.lang === '{code}' && document.querySelector('h1')"
        ));
    }

    /// A command of the Chrome DevTools Protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        assert_eq!(self.engine, Engine::Chromium, "only Chromium has {command}");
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
        // The browser is closed even if its last audit fails.
        let was_audited =
            !thread::panicking() && catch_unwind(AssertUnwindSafe(|| self.before_acting())).is_ok();
        let faults = self.try_eval("probe.faults");
        let _ = self.wait(self.client.clone().close());
        if !thread::panicking() {
            assert_eq!(faults, Ok(json!([])), "the page's scripts met faults");
            assert!(was_audited, "the last view could not be audited");
            let findings = self.findings.take();
            assert!(findings.is_empty(), "axe found:\n{}", findings.join("\n"));
        }
    }
}
