//! Serving the page on loopback, to that page alone.
//!
//! Any site that the user visits can make the browser send requests here. A wrong `Host` gives away
//! one that has pointed its own name at this machine, and a wrong `Origin` any other.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};

use oxhttp::model::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN,
    X_CONTENT_TYPE_OPTIONS,
};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};
use oxhttp::{ListeningServer, Server};

use super::requests;

/// The largest request. A 100×100 tile puzzle with a target takes a tenth of it.
const MAX_BYTES: u64 = 1 << 20;
const MAX_CONNECTIONS: usize = 128;
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'";

type Refusal = (StatusCode, String);

/// Starts to serve `page` on `port`, or on any for 0, and says on which.
pub fn start(port: u16, page: &'static [u8]) -> io::Result<(u16, ListeningServer)> {
    // The server does not tell which port it was given, so a free one is found first.
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?;
    let port = address.port();
    let server = Server::new(move |request| {
        let answer = check_sender(request, port).and_then(|()| route(request, page));
        let (status, (body, media)) = match answer {
            Ok(content) => (StatusCode::OK, content),
            Err((status, reason)) => {
                hang_up(request);
                (status, (reason.into(), "text/plain"))
            }
        };
        let mut response = Response::builder()
            .status(status)
            .header(CONTENT_TYPE, format!("{media}; charset=utf-8"))
            .header(CONTENT_SECURITY_POLICY, POLICY)
            .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
            .header(CACHE_CONTROL, "no-store");
        if !status.is_success() {
            response = response.header(CONNECTION, "close");
        }
        response.body(body).expect("the headers are valid")
    });
    Ok((port, server.bind(address).with_max_concurrent_connections(MAX_CONNECTIONS).spawn()?))
}

fn check_sender(request: &Request<Body>, port: u16) -> Result<(), Refusal> {
    let header = |name| request.headers().get(name).map(HeaderValue::as_bytes);
    let is_ours = |host: &&[u8]| {
        ["127.0.0.1", "localhost"].iter().any(|name| {
            *host == format!("{name}:{port}").as_bytes() || (port == 80 && *host == name.as_bytes())
        })
    };
    let is_own = match (header(HOST).filter(is_ours), header(ORIGIN)) {
        (None, _) => false,
        (Some(host), Some(origin)) => origin.strip_prefix(b"http://") == Some(host),
        // A browser names the origin of every request that is not a plain GET.
        (Some(_), None) => request.method() == Method::GET,
    };
    match is_own {
        true => Ok(()),
        false => Err((StatusCode::FORBIDDEN, "slidegen answers only its own page".into())),
    }
}

/// The body of the answer, and its media type.
fn route(
    request: &mut Request<Body>,
    page: &'static [u8],
) -> Result<(Body, &'static str), Refusal> {
    let missing = || (StatusCode::NOT_FOUND, "there is no such page".to_owned());
    let ask: fn(&[u8], Option<requests::Ticket>) -> Result<String, String> =
        match (request.method(), request.uri().path()) {
            (&Method::GET, "/") => return Ok((page.into(), "text/html")),
            (&Method::GET, path) => {
                return slidegen::page::file(path)
                    .map(|(text, media)| (text.into(), media))
                    .ok_or_else(missing);
            }
            (&Method::POST, "/api/solve") => requests::solve,
            (&Method::POST, "/api/hint") => requests::hint,
            (&Method::POST, "/api/generate") => requests::generate,
            (&Method::POST, "/api/withdraw") => requests::withdraw,
            _ => return Err(missing()),
        };
    let ticket = request.uri().query().and_then(|it| it.strip_prefix("ticket=")?.parse().ok());
    let answer = ask(&read_body(request.body_mut())?, ticket);
    Ok((answer.map_err(|fault| (StatusCode::BAD_REQUEST, fault))?.into(), "application/json"))
}

fn read_body(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let too_large =
        || (StatusCode::PAYLOAD_TOO_LARGE, format!("a request may have {MAX_BYTES} bytes"));
    if body.len().is_some_and(|bytes| bytes > MAX_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = body.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Ends the connection after the answer, rather than read a refused body to its end. One that is only
/// somewhat too large is still read, since a sender that is cut off never hears the reason.
fn hang_up(request: &mut Request<Body>) {
    if request.body().len().is_none_or(|bytes| bytes > 16 * MAX_BYTES) {
        *request.body_mut() = Body::empty();
    }
    request.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
}
