//! What a login was made with: just enough for its member to know it again.

use crate::catalogue::{Arg, Message};

named! {
    Program {
        Terminal = "terminal",
        Firefox = "firefox",
        Edge = "edge",
        Opera = "opera",
        Samsung = "samsung",
        Chrome = "chrome",
        Safari = "safari",
        Browser = "browser",
        Script = "script",
    }
}

named! {
    System {
        Android = "android",
        Iphone = "iphone",
        Ipad = "ipad",
        Chromebook = "chromebook",
        Windows = "windows",
        Mac = "mac",
        Linux = "linux",
    }
}

/// The first that fits counts, since each browser also names those that came before it.
const PROGRAMS: [(&str, Program); 12] = [
    ("circolo/", Program::Terminal),
    ("Firefox/", Program::Firefox),
    ("FxiOS/", Program::Firefox),
    ("Edg/", Program::Edge),
    ("EdgA/", Program::Edge),
    ("EdgiOS/", Program::Edge),
    ("OPR/", Program::Opera),
    ("SamsungBrowser/", Program::Samsung),
    ("Chrome/", Program::Chrome),
    ("CriOS/", Program::Chrome),
    ("Safari/", Program::Safari),
    ("Mozilla/", Program::Browser),
];
const SYSTEMS: [(&str, System); 7] = [
    ("Android", System::Android),
    ("iPhone", System::Iphone),
    ("iPad", System::Ipad),
    ("CrOS", System::Chromebook),
    ("Windows", System::Windows),
    ("Macintosh", System::Mac),
    ("Linux", System::Linux),
];

/// Nothing is known of a login from before format 2.
#[derive(Clone, Copy, Default)]
pub struct Device {
    pub program: Option<Program>,
    pub system: Option<System>,
}

impl Device {
    pub const TERMINAL: Self = Self { program: Some(Program::Terminal), system: None };

    pub fn of_user_agent(agent: &str) -> Self {
        fn first<T: Copy>(agent: &str, marks: &[(&str, T)]) -> Option<T> {
            marks.iter().find(|(mark, _)| agent.contains(mark)).map(|(_, found)| *found)
        }
        let program = first(agent, &PROGRAMS).unwrap_or(Program::Script);
        Self { program: Some(program), system: first(agent, &SYSTEMS) }
    }

    pub fn title(self) -> Message {
        let Some(program) = self.program.map(Arg::variant) else { return msg!(device_unknown) };
        let program = msg!(device_program, program);
        match self.system.map(Arg::variant) {
            Some(system) => msg!(device_on_system, program, system),
            None => program,
        }
    }
}
