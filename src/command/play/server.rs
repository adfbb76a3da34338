//! Serving the page on loopback, to that page alone.
//!
//! Any site that the user visits can make the browser send requests here. A wrong `Host` gives away
//! one that has pointed its own name at this machine, and a wrong `Origin` any other.

use slidegen::Skin;
use slidegen::page::{self, Bench};

use super::http::{Code, Request, Response};
use super::requests;

/// What is served.
pub enum Site {
    /// This page, for playing, and its skin. Nothing is written.
    Player(&'static str, Option<Skin>),
    /// The bench for a pack's folder, and the page for playing that pack.
    Bench(Bench),
}

/// The response of the server on `port`.
pub fn answer(request: &Request, site: &Site, port: u16) -> Response {
    if let Err(reason) = check_sender(request, port) {
        return Response::refusal(Code::Forbidden, reason);
    }
    let found = match request.method.as_str() {
        "GET" => get(&request.path, site),
        "POST" => post(request, site),
        _ => None,
    };
    found.unwrap_or_else(|| Response::refusal(Code::NotFound, "there is no such page"))
}

/// Says why a request is not from the page that is served on `port`, if it is not.
fn check_sender(request: &Request, port: u16) -> Result<(), String> {
    let text =
        |name| request.header(name).map(|it| String::from_utf8_lossy(it).to_ascii_lowercase());
    let host = text("host").unwrap_or_default();
    let (name, asked) = host.split_once(':').unwrap_or((&host, "80"));
    let is_own_origin = match text("origin") {
        Some(origin) => origin == format!("http://{host}"),
        // A browser names the origin of every request that is not a plain GET.
        None => request.method == "GET",
    };
    if !["127.0.0.1", "localhost"].contains(&name) || !is_own_origin {
        return Err(format!("slidegen answers only its own page, at http://127.0.0.1:{port}/"));
    }
    if asked != port.to_string() {
        return Err(format!(
            "slidegen serves on port {port}, but this request names another, as one through a \
             forwarded port does. It answers only its own address, to keep other sites out. \
             Forward port {port} to port {port}, or start it with --port set to the port that the \
             browser uses."
        ));
    }
    Ok(())
}

fn get(path: &str, site: &Site) -> Option<Response> {
    let file = |(text, media): (&'static str, _)| Response::ok(text, media);
    match (site, path) {
        (Site::Player(page, _), "/") => Some(Response::ok(*page, "text/html")),
        (Site::Player(..), _) => page::file(path).map(file),
        (Site::Bench(bench), "/") => Some(Response::ok(bench.page(), "text/html")),
        (Site::Bench(bench), "/play") => Some(match bench.playing_page() {
            Ok(page) => Response::ok(page, "text/html"),
            Err(error) => Response::refusal(Code::ServerError, error),
        }),
        (Site::Bench(_), _) => Bench::file(path).map(file),
    }
}

fn post(Request { path, query, body, .. }: &Request, site: &Site) -> Option<Response> {
    let ticket = query.strip_prefix("ticket=").and_then(|it| it.parse().ok());
    let answer = match (site, path.as_str()) {
        (_, "/api/solve") => requests::solve(body, ticket),
        (_, "/api/hint") => requests::hint(body, ticket),
        (_, "/api/generate") => requests::generate(body, ticket),
        (Site::Player(_, skin) | Site::Bench(Bench { skin, .. }), "/api/art") => {
            page::art(body, skin.as_ref()).map_err(|it| it.to_string())
        }
        (_, "/api/withdraw") => requests::withdraw(ticket),
        (Site::Bench(bench), "/api/bench/pack") => bench.pack(body).map_err(|it| it.to_string()),
        (Site::Bench(bench), "/api/bench/level") => bench.level(body).map_err(|it| it.to_string()),
        (Site::Bench(bench), "/api/bench/measure") => requests::measure(bench, body, ticket),
        (Site::Bench(bench), "/api/bench/variants") => requests::variants(bench, body, ticket),
        (Site::Bench(bench), "/api/bench/edit") => requests::edit(bench, body, ticket),
        _ => return None,
    };
    Some(match answer {
        Ok(json) => Response::ok(json, "application/json"),
        Err(fault) => Response::refusal(Code::BadRequest, fault),
    })
}
