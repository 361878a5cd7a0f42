//! The socket: where it listens, what address players are given, and its connections.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;

use crate::native::error::{Error, Result};

/// The most connections at once. Further ones wait their turn.
const MOST_CONNECTIONS: usize = 8192;

/// How long a connection may sit without finishing a request's headers.
const IDLE: Duration = Duration::from_secs(60);

/// A bound socket that is not yet served.
pub struct Listener {
    runtime: Runtime,
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Starts to listen.
    pub fn bind(address: SocketAddr) -> Result<Self> {
        // The usual 1,024 open files are too few for an assembly. Where this fails, there is less room.
        let _ = rlimit::increase_nofile_limit(MOST_CONNECTIONS as u64 + 100);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(8)
            .build()?;
        let bind = || {
            let _inside = runtime.enter();
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Unix this lets a restart have the port at once. On Windows it would share it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            socket.listen(4096)
        };
        let socket = bind().map_err(|cause| Error::CannotListen(address, cause))?;
        Ok(Self { address: socket.local_addr()?, runtime, socket })
    }

    /// The port that was taken.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Whether only this computer can connect.
    pub fn is_loopback(&self) -> bool {
        self.address.ip().is_loopback()
    }

    /// The start of a URL, with `any` in place of an address that stands for them all.
    fn origin(&self, any: impl FnOnce() -> Option<IpAddr>) -> String {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified()).or_else(any);
        format!("http://{}", SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.port()))
    }

    /// The start of the host's URLs, which stay on this computer if they can.
    pub fn host_origin(&self) -> String {
        self.origin(|| None)
    }

    /// The start of the players' URLs. Of several addresses, the likeliest to be the school's
    /// network is taken: containers and tunnels mostly use 172.x.
    pub fn players_origin(&self) -> String {
        self.origin(|| {
            let usable = |ip: &Ipv4Addr| !ip.is_loopback() && !ip.is_link_local();
            let interfaces = if_addrs::get_if_addrs().ok()?;
            let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
                IpAddr::V4(ip) => Some(ip).filter(usable),
                IpAddr::V6(_) => None,
            });
            addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] == 172)).map(IpAddr::V4)
        })
    }

    /// Answers requests for ever. Each carries its sender's [`IpAddr`] as an extension.
    pub(super) fn run(self, routes: Router) -> Result<()> {
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        self.runtime.block_on(async {
            loop {
                let place = places.clone().acquire_owned().await.map_err(std::io::Error::other)?;
                let Ok((stream, peer)) = self.socket.accept().await else {
                    // Out of files, most likely: some will close.
                    tokio::time::sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let routes = TowerToHyperService::new(routes.clone());
                let service = service_fn(move |mut request| {
                    request.extensions_mut().insert(peer.ip());
                    routes.call(request)
                });
                tokio::spawn(async move {
                    let _place = place;
                    // A connection that fails concerns only its own browser.
                    let _ = stream.set_nodelay(true);
                    let mut http = http1::Builder::new();
                    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(64 * 1024);
                    let _ = http.serve_connection(TokioIo::new(stream), service).await;
                });
            }
        })
    }
}
