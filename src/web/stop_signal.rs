//! Ctrl-C or SIGTERM.

use std::io;

use crate::error::{Attempt, Result};

/// It catches them from the moment that this is made.
pub struct StopSignal {
    #[cfg(unix)]
    signals: [tokio::signal::unix::Signal; 2],
    #[cfg(windows)]
    signals: (tokio::signal::windows::CtrlC, tokio::signal::windows::CtrlClose),
}

impl StopSignal {
    pub fn catch() -> Result<Self> {
        let catch = || -> io::Result<_> {
            #[cfg(unix)]
            let signals = {
                use tokio::signal::unix::{SignalKind, signal};
                [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
            };
            #[cfg(windows)]
            let signals =
                (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
            Ok(Self { signals })
        };
        catch().or_say(|| msg!(cannot_catch_ctrl_c))
    }

    pub async fn arrives(&mut self) {
        #[cfg(unix)]
        let [interrupt, terminate] = &mut self.signals;
        #[cfg(windows)]
        let (interrupt, terminate) = &mut self.signals;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}
