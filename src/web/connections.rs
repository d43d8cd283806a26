//! Accepting connections, dropping those that only take up room, and stopping in good order.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::future::pending;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::{self, AbortHandle, JoinSet};
use tokio::time;

use super::conversation::{Host, converse};
use super::peer::Line;
use super::stop_signal::StopSignal;

/// With the database's files, this stays under the usual limit of 1,024 open files.
const MOST_CONNECTIONS: usize = 900;
/// Those connections, and the club's own files.
pub const FILES_FOR_REQUESTS: u64 = MOST_CONNECTIONS as u64 + 80;
/// For a client to send a request's head, to send its body, or to take a reply and ask again.
const PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE_WHEN_STOPPING: Duration = Duration::from_secs(5);
const ROUND_OF_CHECKS: Duration = Duration::from_millis(500);

pub struct Entrance {
    pub listener: TcpListener,
    pub host: Host,
}

#[derive(Default)]
struct Connections {
    tasks: JoinSet<()>,
    lines: HashMap<task::Id, (Arc<Line>, AbortHandle)>,
}

impl Connections {
    /// Whether there is room for one more, if need be by dropping the one awaited longest.
    fn make_room(&mut self) -> bool {
        let requests = self.lines.values().filter(|(line, _)| !line.is_watching());
        self.lines.len() < MOST_CONNECTIONS
            || requests.count() < MOST_CONNECTIONS
            || self.drop_longest_awaited()
    }

    fn drop_longest_awaited(&mut self) -> bool {
        let waits =
            self.lines.iter().filter_map(|(id, (line, _))| Some((line.awaited_for()?, *id)));
        let longest =
            waits.max_by_key(|(wait, _)| *wait).and_then(|(_, id)| self.lines.remove(&id));
        longest.map(|(_, task)| task.abort()).is_some()
    }

    fn drop_those_awaited_for(&self, patience: Duration) {
        let slow = self.lines.values().filter(|(line, _)| line.awaited_for() > Some(patience));
        slow.for_each(|(_, task)| task.abort());
    }

    /// HTTP/2 has many requests on a connection, and each may hold as much memory as one of HTTP/1.
    fn drop_those_that_hold_up_most(&self) {
        let mut held = Vec::from_iter(self.lines.values().map(|it| (it.0.count_awaited(), &it.1)));
        held.retain(|(count, _)| *count > 1);
        let mut in_all: usize = held.iter().map(|(count, _)| count).sum();
        held.sort_unstable_by_key(|(count, _)| Reverse(*count));
        for (count, task) in held {
            if in_all <= MOST_CONNECTIONS {
                break;
            }
            task.abort();
            in_all -= count;
        }
    }

    /// `None` when there is none left to end.
    async fn one_ends(&mut self) -> Option<()> {
        let ended = self.tasks.join_next_with_id().await?;
        self.lines.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
        Some(())
    }
}

async fn accept<'a>(
    main: &'a Entrance,
    side: Option<&'a Entrance>,
) -> (io::Result<(TcpStream, SocketAddr)>, &'a Host) {
    let at = |entrance: Option<&'a Entrance>| async move {
        let Some(Entrance { listener, host }) = entrance else { return pending().await };
        (listener.accept().await, host)
    };
    tokio::select! {
        accepted = at(Some(main)) => accepted,
        accepted = at(side) => accepted,
    }
}

/// `end_streams` is called when it is time to stop.
pub async fn serve(
    main: Entrance,
    side: Option<Entrance>,
    mut stop: StopSignal,
    end_streams: impl FnOnce(),
) {
    let (announce_stop, stopping) = watch::channel(());
    let mut open = Connections::default();
    let mut checks = time::interval(ROUND_OF_CHECKS);
    loop {
        tokio::select! {
            () = stop.arrives() => break,
            Some(()) = open.one_ends() => {}
            _ = checks.tick() => {
                open.drop_those_awaited_for(PATIENCE);
                open.drop_those_that_hold_up_most();
            }
            (accepted, host) = accept(&main, side.as_ref()) => match accepted {
                Ok((stream, address)) if open.make_room() => {
                    let line = Line::to(address.ip());
                    let task = open.tasks.spawn(converse(stream, Arc::clone(&line), host.clone(), stopping.clone()));
                    open.lines.insert(task.id(), (line, task));
                }
                Ok(_) => tracing::warn!("a connection is refused, because all {MOST_CONNECTIONS} are busy"),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                // Most likely the system allows fewer open files than there may be connections.
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    open.drop_longest_awaited();
                    time::sleep(Duration::from_millis(5)).await;
                }
            }
        }
    }
    drop((main, side));
    tracing::info!("stopping once the requests in flight are answered");
    announce_stop.send_replace(());
    end_streams();
    loop {
        tokio::select! {
            () = stop.arrives() => break,
            ended = open.one_ends() => if ended.is_none() { break },
            _ = checks.tick() => open.drop_those_awaited_for(PATIENCE_WHEN_STOPPING),
        }
    }
}
