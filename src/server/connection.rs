//! Connections: how many, for how long, and how they end.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{Interest, Ready};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use super::App;
use super::body::BodyWasRead;
use super::pace::PacedStream;

/// While others wait to connect, a client that has done nothing for this long loses its place.
pub(super) const CROWDED_PATIENCE: Duration = Duration::from_secs(1);
/// Bounds a request's headers, and what a connection holds outside the memory budget.
const READ_BUFFER_BYTES: usize = 32 << 10;
/// How often a request that is still running looks whether its client is there.
const LEAVING_NOTICE: Duration = Duration::from_millis(40);
/// Accepting fails while the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

pub(super) async fn accept(listener: TcpListener, router: Router, app: Arc<App>) {
    let places = Arc::new(Semaphore::new(app.config.max_connections));
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        app.is_crowded.store(places.available_permits() == 0, Relaxed);
        let place = Arc::clone(&places).acquire_owned().await;
        // Once room has been made, the system's queue refills it at once if more are waiting.
        app.is_crowded.store(false, Relaxed);
        let connection = serve(stream, router.clone(), Arc::clone(&app));
        app.connections.spawn(async move {
            connection.await;
            drop(place);
        });
    }
}

#[derive(Default)]
struct Activity {
    /// Rises when a request begins and when it is answered, so it is odd in between.
    phase: AtomicU64,
    has_backlog: AtomicBool,
    has_unread_body: AtomicBool,
}

async fn serve(mut stream: TcpStream, router: Router, app: Arc<App>) {
    // It fails only if the client has already gone.
    drop(tune(&stream));
    let (activity, read_timeout) = (Activity::default(), app.config.read_timeout);
    {
        let (reader, writer) = stream.split();
        let socket = writer.as_ref();
        let paced = PacedStream::new(reader, socket, read_timeout, &activity.has_backlog);
        let service = service_fn(async |request| {
            tokio::select! {
                biased;
                response = answer(request, router.clone(), &activity, &app) => Ok(response),
                () = client_leaves(socket) => Err(io::Error::from(io::ErrorKind::ConnectionAborted)),
            }
        });
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            .header_read_timeout(read_timeout)
            .max_buf_size(READ_BUFFER_BYTES);
        let mut connection = pin!(builder.serve_connection(TokioIo::new(paced), service));
        tokio::select! {
            biased;
            _ = &mut connection => {}
            () = loses_its_place(&activity, &app) => return,
            () = app.closing.cancelled() => {
                if activity.is_idle() && !activity.has_unread_body.load(Relaxed) {
                    return;
                }
                connection.as_mut().graceful_shutdown();
                drop(connection.await);
            }
        }
    }
    // Closing with bytes unread resets the connection, and the client would never see its error.
    if activity.has_unread_body.load(Relaxed) {
        let mut nowhere = tokio::io::sink();
        tokio::select! {
            _ = timeout(read_timeout, tokio::io::copy(&mut stream, &mut nowhere)) => {}
            () = loses_its_place(&activity, &app) => {}
        }
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    // Linux would take megabytes of an answer at once, and then seem stalled until most had left.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(stream).set_tcp_notsent_lowat(128 << 10)?;
    stream.set_nodelay(true)
}

/// hyper notices this by itself, but not while it holds bytes that came after the request.
async fn client_leaves(socket: &TcpStream) {
    loop {
        sleep(LEAVING_NOTICE).await;
        let state = socket.ready(Interest::READABLE | Interest::WRITABLE).await;
        if state.map_or(true, Ready::is_read_closed) {
            return;
        }
    }
}

async fn answer(
    request: Request<Incoming>,
    router: Router,
    activity: &Activity,
    app: &App,
) -> Response {
    let has_body = !request.body().is_end_stream();
    activity.phase.fetch_add(1, Relaxed);
    let Ok(mut response) = router.oneshot(request).await;
    activity.phase.fetch_add(1, Relaxed);

    let has_unread_body = has_body && response.extensions().get::<BodyWasRead>().is_none();
    activity.has_unread_body.store(has_unread_body, Relaxed);
    if has_unread_body || app.is_crowded.load(Relaxed) || app.is_stopping() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

impl Activity {
    /// Between requests, or in the middle of one's headers.
    fn is_idle(&self) -> bool {
        self.phase.load(Relaxed).is_multiple_of(2) && !self.has_backlog.load(Relaxed)
    }
}

async fn loses_its_place(activity: &Activity, app: &App) {
    loop {
        let phase = activity.phase.load(Relaxed);
        sleep(CROWDED_PATIENCE).await;
        let has_stalled = activity.is_idle() && activity.phase.load(Relaxed) == phase;
        if has_stalled && app.is_crowded.load(Relaxed) {
            return;
        }
    }
}
