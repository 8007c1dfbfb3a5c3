//! Listening sockets that exist only in memory, and the dispatch sources that watch them.
//!
//! Nothing here reaches the host's network: the only caller is [`Runtime::converse`].

use std::collections::{BTreeMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};

use crate::objc::{Address, Block, Library, Result, Runtime};

/// Above the descriptors of files.
const FIRST_DESCRIPTOR: i32 = 1 << 16;
const AF_INET: i32 = 2;
const SOCK_STREAM: i32 = 1;

#[derive(Default)]
struct Sockets {
    open: BTreeMap<i32, Socket>,
    made: i32,
    /// What the caller has sent and the app has not read.
    request: VecDeque<u8>,
    reply: Vec<u8>,
    /// The listener that has a caller waiting.
    ringing: Option<i32>,
}

#[derive(Default)]
struct Socket {
    address: Option<SocketAddrV4>,
    is_listening: bool,
    is_connected: bool,
    on_readable: Block,
}

pub(super) fn define(library: &mut Library) {
    library.function("socket", |rt, (domain, kind): (i32, i32)| {
        let is_tcp = (domain, kind) == (AF_INET, SOCK_STREAM);
        if !is_tcp {
            rt.note_gap("socket, for other than TCP over IPv4");
            return Ok(-1);
        }
        Ok(rt.global::<Sockets>().add(Socket::default()))
    });
    library.function("close", |rt, socket: i32| {
        Ok(rt.global::<Sockets>().open.remove(&socket).map_or(-1, |_| 0))
    });
    library.function("setsockopt", |rt, socket: i32| Ok(change(rt, socket, |_| {})));
    library.function("bind", |rt, (socket, address): (i32, Address)| {
        // A `sockaddr_in`: its length, its family, and then the port and host in network order.
        let port = (rt.memory.integer(address + 2, 2)? as u16).swap_bytes();
        let host = Ipv4Addr::from((rt.memory.integer(address + 4, 4)? as u32).swap_bytes());
        Ok(change(rt, socket, |socket| socket.address = Some(SocketAddrV4::new(host, port))))
    });
    library
        .function("listen", |rt, socket: i32| Ok(change(rt, socket, |it| it.is_listening = true)));
    library.function("accept", |rt, listener: i32| {
        let sockets = rt.global::<Sockets>();
        let is_called = sockets.ringing.take_if(|ringing| *ringing == listener).is_some();
        Ok(if is_called {
            sockets.add(Socket { is_connected: true, ..Socket::default() })
        } else {
            -1
        })
    });
    library.function("recv", |rt, (socket, buffer, room): (i32, Address, usize)| {
        let Some(sockets) = connected(rt, socket) else { return Ok(-1) };
        let bytes: Vec<u8> = sockets.request.drain(..room.min(sockets.request.len())).collect();
        rt.memory.write(buffer, &bytes)?;
        Ok(bytes.len() as i64)
    });
    library.function("send", |rt, (socket, buffer, length): (i32, Address, u64)| {
        rt.reserve(length)?;
        let bytes = rt.memory.bytes(buffer, length)?.to_vec();
        let Some(sockets) = connected(rt, socket) else { return Ok(-1) };
        sockets.reply.extend(bytes);
        Ok(length as i64)
    });
}

impl Runtime {
    /// Connects to the socket that listens at exactly `address`, sends `request`, and gives what
    /// the app sends back at once. `None` if nothing listens there.
    pub fn converse(&mut self, address: SocketAddrV4, request: &[u8]) -> Result<Option<Vec<u8>>> {
        let sockets = self.global::<Sockets>();
        let listens = |(_, it): &(&i32, &Socket)| it.is_listening && it.address == Some(address);
        let Some((&listener, socket)) = sockets.open.iter().find(listens) else { return Ok(None) };
        let on_readable = socket.on_readable.clone();
        (sockets.ringing, sockets.request) = (Some(listener), request.iter().copied().collect());
        self.turn(|rt| rt.on_any_thread(|rt| on_readable.call::<()>(rt, ())))?;
        Ok(Some(std::mem::take(&mut self.global::<Sockets>().reply)))
    }
}

/// For a dispatch source that reads `descriptor`.
pub fn watch_socket(rt: &mut Runtime, descriptor: i32, handler: Block) {
    change(rt, descriptor, |socket| socket.on_readable = handler);
}

impl Sockets {
    fn add(&mut self, socket: Socket) -> i32 {
        self.made += 1;
        self.open.insert(FIRST_DESCRIPTOR + self.made, socket);
        FIRST_DESCRIPTOR + self.made
    }
}

/// Gives a system call's result: 0, or -1 if there is no such socket.
fn change(rt: &mut Runtime, descriptor: i32, change: impl FnOnce(&mut Socket)) -> i32 {
    rt.global::<Sockets>().open.get_mut(&descriptor).map(change).map_or(-1, |()| 0)
}

fn connected(rt: &mut Runtime, descriptor: i32) -> Option<&mut Sockets> {
    let sockets = rt.global::<Sockets>();
    sockets.open.get(&descriptor)?.is_connected.then_some(sockets)
}
