//! Faults in the sending of the outbox. No message may be lost, and only the one that was under way
//! may arrive twice, with the same ID.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use crate::failing_writes::assert_names_the_disk;
use crate::fault::{Fault, Tally};
use crate::folder::{Files, files_of, laid_out};
use crate::harness::{Run, User, admin, piped};
use crate::power_cuts::cut;
use crate::record::{RECORDING, Record};
use crate::server::wait_until;
use crate::smtp::Smtp;
use crate::steps::SERVE;
use crate::strace::{log, traced, traced_from_aside};
use crate::trial::must_recover;

const SEND: &str = "--format json mail send";
const MESSAGES: usize = 3;

struct Outbox {
    smtp: Smtp,
    files: Files,
    /// Of a command that sends it all.
    record: Record,
    ids: BTreeSet<String>,
}

fn arrivals(smtp: &Smtp) -> Vec<String> {
    smtp.take().iter().map(|message| message.header("Message-ID")).collect()
}

fn sending(mut command: Command, smtp: &Smtp) -> Child {
    piped(command.env("CIRCOLO_MAIL_URL", smtp.url()))
}

impl Outbox {
    fn full() -> Self {
        let (ada, smtp) = (admin(), Smtp::start());
        for n in 0..MESSAGES {
            ada.ok(&format!("member add m{n} --name 'Member {n}' --email m{n}@example.org"));
        }
        ada.ok("settings mail-from club@example.org");
        ada.ok("--yes announce 'The hall is closed'");
        let files = files_of(&ada);
        Run::of(sending(traced(&ada, RECORDING, SEND), &smtp)).ok();
        let (record, ids) = (Record::of_a_command(&ada, files.clone()), arrivals(&smtp));
        assert_eq!(ids.len(), MESSAGES);
        Self { smtp, files, record, ids: ids.into_iter().collect() }
    }

    /// Sends what is left, once any pause after a try is over. Gives how many that was.
    fn finish(&self, ada: &User, mut arrived: Vec<String>, fault: &str) -> usize {
        must_recover(ada, fault);
        Run::of(sending(ada.at("2027-04-01 13:00").command(SEND), &self.smtp)).ok();
        let rest = arrivals(&self.smtp);
        arrived.extend(rest.iter().cloned());
        assert!(arrived.len() <= MESSAGES + 1, "{fault}: {arrived:?}");
        assert_eq!(BTreeSet::from_iter(arrived), self.ids, "{fault}");
        assert_eq!(sent(ada), MESSAGES, "{fault}");
        rest.len()
    }
}

fn sent(ada: &User) -> usize {
    let query = "SELECT count(*) FROM outbox WHERE status = 'sent'";
    ada.database().query_row(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize
}

#[test]
fn a_command_that_meets_a_fault_loses_no_mail() {
    let (outbox, mut tally) = (Outbox::full(), Tally::default());
    for fault in Fault::sample(&outbox.record, 6, "mail send") {
        let ada = laid_out(&outbox.files);
        let run = Run::of(sending(traced(&ada, &fault.options(), SEND), &outbox.smtp));
        let left = outbox.finish(&ada, arrivals(&outbox.smtp), &format!("{fault:?}"));
        tally.add(fault, run.status == Some(0));
        match run.status {
            Some(0) => assert_eq!(left, 0, "{fault:?}"),
            Some(_) => assert_names_the_disk(run),
            None => assert!(fault.kind.is_a_kill()),
        }
    }
    tally.report("mail send");
}

#[test]
fn a_server_that_meets_a_fault_loses_no_mail() {
    let (outbox, mut tally) = (Outbox::full(), Tally::default());
    for fault in Fault::sample(&outbox.record, 6, "the server's mail") {
        let ada = laid_out(&outbox.files);
        // Only the sender writes to the log, so the server's start meets no fault.
        let options = format!("{} -P {}", fault.options(), ada.path("club.db-wal").display());
        let mut command = traced_from_aside(&ada, &options, SERVE);
        command.env("CIRCOLO_MAIL_URL", outbox.smtp.url());
        let said = ada.path("server.log");
        command.stdout(Stdio::null()).stderr(File::create(&said).unwrap());
        let mut server = command.spawn().unwrap();
        let has_said = |words| fs::read_to_string(&said).unwrap().contains(words);
        wait_until(|| {
            has_said("mailed") || has_said("mail waits") || log(&ada).contains("SIGKILL")
        });
        server.kill().unwrap();
        server.wait().unwrap();
        assert!(!has_said("panicked") && has_said("mail waits") == has_said("disk"), "{fault:?}");
        let left = outbox.finish(&ada, arrivals(&outbox.smtp), &format!("{fault:?}"));
        assert!(left == 0 || !has_said("mailed"), "{fault:?}");
        tally.add(fault, has_said("mailed"));
    }
    tally.report("the server's mail");
}

#[test]
fn a_power_cut_loses_no_mail() {
    let (outbox, mut cuts) = (Outbox::full(), 0);
    cut(&outbox.record, 9, "mail", |moment, files| {
        let said = outbox.record.said_by(moment);
        let handed_over = outbox.ids.iter().filter(|id| said.contains(*id)).cloned().collect();
        let fault = format!("power cut after call {moment}");
        let left = outbox.finish(&laid_out(files), handed_over, &fault);
        assert!(left == 0 || !said.contains("\"sent\""), "{fault}: confirmed, then lost");
        cuts += 1;
    });
    println!("{cuts} power cuts in sending mail");
}
