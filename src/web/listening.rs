//! Taking a port, and saying what to do if it cannot be had.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, SockRef, Socket, Type};
use tokio::net::{TcpListener, TcpSocket};

use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};

#[derive(Clone, Copy, Debug)]
pub enum Port {
    Plain,
    Tls,
    Redirect,
}

/// In IPv4 and, if this machine has it, IPv6.
pub fn every_address() -> IpAddr {
    match Socket::new(Domain::IPV6, Type::STREAM, None) {
        Ok(_) => Ipv6Addr::UNSPECIFIED.into(),
        Err(_) => Ipv4Addr::UNSPECIFIED.into(),
    }
}

pub fn listen(address: SocketAddr, port: Port) -> Result<TcpListener> {
    let attempt = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        if address.ip() == Ipv6Addr::UNSPECIFIED {
            // Systems differ in whether that takes in IPv4, and some cannot be told to.
            let _ = SockRef::from(&socket).set_only_v6(false);
        }
        // On Windows this would let a second server take the same port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(1024)
    };
    attempt().map_err(|error: io::Error| {
        let port = Arg::variant(port);
        let hint = match error.kind() {
            ErrorKind::AddrInUse => msg!(port_in_use, port),
            ErrorKind::PermissionDenied => msg!(port_reserved, port),
            _ => msg!(address_not_ours, port),
        };
        let (address, cause) = (address.to_string(), error.to_string());
        Error::new(Code::Io, msg!(cannot_listen, address, cause)).hint(hint)
    })
}
