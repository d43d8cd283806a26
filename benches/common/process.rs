//! What a whole process costs.

use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

pub struct Usage {
    pub seconds: f64,
    /// Not measured on every platform.
    pub peak_mib: Option<f64>,
}

impl Usage {
    pub fn peak(&self) -> String {
        self.peak_mib.map_or("?".to_owned(), |peak| format!("{peak:.0}"))
    }
}

pub fn measure(mut command: Command) -> Result<Usage> {
    let started = Instant::now();
    let (has_succeeded, peak_mib) =
        wait(command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?)?;
    ensure!(has_succeeded, "{command:?} failed");
    Ok(Usage { seconds: started.elapsed().as_secs_f64(), peak_mib })
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn wait(child: Child) -> Result<(bool, Option<f64>)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    #[allow(unsafe_code)]
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage), usage)
    };
    ensure!(waited > 0, std::io::Error::last_os_error());
    Ok((status == 0, Some(usage.ru_maxrss as f64 / 1024.0)))
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn wait(mut child: Child) -> Result<(bool, Option<f64>)> {
    Ok((child.wait()?.success(), None))
}
