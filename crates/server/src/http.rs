//! Takes connections, and routes their requests.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use crate::gate::Gate;
use crate::hall::Hall;
use crate::limits::{FRAME_BYTES, LONGEST_DOWNLOAD, PATIENCE};
use crate::{connection, site};

/// The library's own is 128 KiB, which three thousand sockets cannot afford.
const READ_BUFFER_BYTES: usize = 512;

#[derive(Clone)]
struct Front {
    hall: Arc<Hall>,
    gate: Arc<Gate>,
}

pub(crate) async fn serve(listener: TcpListener, hall: Hall) {
    let (services, hall) = (hall.services.clone(), Arc::new(hall));
    let config = &services.config;
    let gate = Arc::new(Gate::new(config.max_per_address));
    let front = Front {
        hall,
        gate: gate.clone(),
    };
    let router = Router::new()
        .route("/health", get("ok\n"))
        .route("/ws", get(open_socket))
        .fallback_service(site::router(config))
        .with_state(front);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Mostly the process has run out of files, and some will be closed soon.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let allowance = gate.allowance(peer.into());
        let permit = allowance.admit_connection();
        if permit.is_none() && config.proxy != Some(peer) {
            continue;
        }
        let _ = stream.set_nodelay(true);
        let service = router.clone().map_request(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer);
            request
        });
        tokio::spawn(async move {
            let requests = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(PATIENCE)
                .max_buf_size(4 * FRAME_BYTES)
                .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
                .with_upgrades();
            let _ = timeout(LONGEST_DOWNLOAD, requests).await;
            drop((permit, allowance));
        });
    }
}

async fn open_socket(
    State(Front { hall, gate }): State<Front>,
    Extension(peer): Extension<IpAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_the_proxy = hall.services.config.proxy == Some(peer);
    let client = forwarded_for(&headers).filter(|_| is_the_proxy);
    let allowance = gate.allowance(client.unwrap_or(peer).into());
    let Some(permit) = allowance.admit_socket() else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    (upgrade.max_message_size(FRAME_BYTES))
        .max_frame_size(FRAME_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(|socket| async move {
            let visitors = hall.services.visitors.clone();
            visitors.fetch_add(1, Relaxed);
            connection::serve(socket, hall, allowance).await;
            visitors.fetch_sub(1, Relaxed);
            drop(permit);
        })
}

/// The last entry is the proxy's own. Those before it are whatever the client claimed.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    header
        .to_str()
        .ok()?
        .rsplit(',')
        .next()?
        .trim()
        .parse()
        .ok()
}
