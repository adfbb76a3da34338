//! The server of `slidegen play`, and `export --to html`. `player/tests` plays the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::scratch::Scratch;

struct Served {
    child: Child,
    /// As in `127.0.0.1:7533`.
    host: String,
    scratch: Scratch,
}

impl Served {
    fn new() -> Self {
        Self::with(Scratch::with("secret.txt", "the user's"), "")
    }

    /// Serves a folder `pack` of four levels.
    fn pack(flags: &str) -> Self {
        let scratch = Scratch::with("secret.txt", "the user's");
        scratch.run("generate --size 4x4 --count 4 --seed 1 --out pack").exits(0);
        Self::with(scratch, &format!("pack {flags}"))
    }

    fn with(scratch: Scratch, input: &str) -> Self {
        let mut command = scratch.command(&format!("play {input} --port 0 --no-open"));
        let mut child = command.spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let host = address.trim().strip_prefix("http://").unwrap().trim_end_matches('/').into();
        Self { child, host, scratch }
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path} HTTP/1.1\nHost: HOST"), "")
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.scratch.path("pack/pack.json")).unwrap()
    }

    /// The request for a `change` to the pack as it now is.
    fn asking(&self, change: Value) -> Value {
        json!({"version": self.ask("/api/bench/pack", &json!({}))["version"], "change": change})
    }

    /// Sends a request that starts with `head`, and gives the status and the body of the answer.
    fn send(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = head.replace("HOST", &self.host).replace('\n', "\r\n");
        write!(stream, "{head}\r\nConnection: close\r\n\r\n{body}").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn post(&self, route: &str, body: &str) -> (u16, String) {
        let length = body.len();
        self.send(
            &format!(
                "POST {route} HTTP/1.1\nHost: HOST\nOrigin: http://HOST\nContent-Length: {length}"
            ),
            body,
        )
    }

    fn ask(&self, route: &str, request: &Value) -> Value {
        let (status, body) = self.post(route, &request.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let served = Served::new();
    let status = |head: &str| served.send(head, "").0;
    let port = served.host.split_once(':').unwrap().1;
    assert_eq!(status("GET / HTTP/1.1\nHost: HOST"), 200);
    assert_eq!(status(&format!("GET / HTTP/1.1\nHost: localhost:{port}")), 200);
    for head in [
        &format!("GET / HTTP/1.1\nHost: rebound.example:{port}"),
        "GET / HTTP/1.1\nHost: HOST.rebound.example",
        "GET /src/main.js HTTP/1.1\nHost: HOST\nOrigin: http://other.example",
        "POST /api/solve HTTP/1.1\nHost: HOST",
        "POST /api/withdraw?ticket=1 HTTP/1.1\nHost: HOST",
        "POST /api/solve HTTP/1.1\nHost: HOST\nOrigin: null",
        "POST /api/generate HTTP/1.1\nHost: HOST\nOrigin: http://127.0.0.1:1",
    ] {
        assert!([400, 403].contains(&status(head)), "{head}");
    }
    assert_eq!(status("POST /api/solve HTTP/1.1\nHost: HOST\nOrigin: https://HOST"), 403);
}

#[test]
fn it_reads_no_path_that_a_request_names() {
    let served = Served::new();
    let get = |path: &str| served.get(path).0;
    assert_eq!(get("/src/main.js"), 200);
    for path in ["/secret.txt", "/src/../secret.txt", "/%2e%2e/secret.txt", "/src", "/api/solve"] {
        assert_eq!(get(path), 404, "{path}");
    }
    assert_eq!(served.post("/api/solve", "secret.txt").0, 400);
    assert_eq!(
        served.post("/api/generate", r#"{"preset": "ruby", "recipe": "secret.txt"}"#).0,
        400
    );
}

#[test]
fn a_request_that_is_too_large_is_refused_without_being_awaited() {
    let served = Served::new();
    assert_eq!(served.post("/api/solve", &" ".repeat(2_000_000)).0, 413);
    let head =
        "POST /api/solve HTTP/1.1\nHost: HOST\nOrigin: http://HOST\nContent-Length: 99999999999";
    assert_eq!(served.send(head, "").0, 413);
}

#[test]
fn a_level_is_solved_whatever_it_claims() {
    let served = Served::new();
    let solve = |tiles: [u16; 4]| {
        served.ask(
            "/api/solve",
            &json!({"kind": "tiles", "width": 2, "height": 2, "tiles": tiles, "par": 9}),
        )
    };
    let level = &solve([1, 2, 0, 3])["level"];
    assert_eq!((&level["par"], &level["moves"]), (&json!(1), &json!("L")));
    assert_eq!(solve([2, 1, 3, 0])["status"], "unsolvable");
    assert_eq!(
        solve([1, 1, 3, 0]),
        json!({"status": "invalid", "reason": "tile 1 is repeated, and tile 2 is missing."})
    );
    assert_eq!(served.post("/api/solve", r#"{"format": 1, "levels": []}"#).0, 400);
}

#[test]
fn an_unfinished_board_is_drawn_and_a_faulty_one_spoils_no_other() {
    let board = |x: u8| {
        let pieces = json!([{"id": "a", "type": "diamond", "cells": [{"x": x, "y": 0}]}]);
        json!({"kind": "blocks", "width": 2, "height": 1, "metric": "step", "pieces": pieces, "goals": []})
    };
    let tiles = json!({"kind": "tiles", "width": 2, "height": 2, "tiles": [1, 2, 3, 0]});
    let levels = json!({"levels": [board(1), board(255), tiles, 7]});
    let art = Served::new().ask("/api/art", &levels);
    let is_drawn = [0, 1, 2, 3].map(|index| art["levels"][index].is_object());
    assert_eq!(is_drawn, [true, false, true, false]);
}

#[test]
fn a_withdrawn_request_is_not_worked_on() {
    let served = Served::new();
    let level = json!({"kind": "tiles", "width": 2, "height": 2, "tiles": [1, 2, 0, 3]});
    served.ask("/api/withdraw?ticket=7", &json!({}));
    assert_eq!(served.ask("/api/solve?ticket=7", &level)["status"], "failed");
    assert_eq!(served.ask("/api/solve?ticket=8", &level)["status"], "solved");
    assert_eq!(served.post("/api/withdraw", "").0, 400);
}

#[test]
fn each_preset_makes_a_level_of_the_grade_asked_for() {
    let served = Served::new();
    for preset in ["ruby", "klotski", "rush", "tiles", "sudoku"] {
        let made = served.ask("/api/generate", &json!({"preset": preset, "grade": "medium"}));
        assert_eq!(served.ask("/api/solve", &made["level"])["level"]["grade"], "medium", "{made}");
    }
}

#[test]
fn a_taken_port_or_an_empty_pack_is_refused() {
    let scratch = Scratch::with("empty.json", r#"{"format": 1, "levels": []}"#);
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    scratch.run(&format!("play --port {port} --no-open")).refuses("choose another --port");
    scratch.run("play empty.json --no-open").refuses("no levels to play");
    scratch.run("play --from json --no-open").refuses("INPUT");
}

#[test]
fn an_exported_page_is_one_file_in_which_no_name_is_markup() {
    let level = json!({"kind": "tiles", "name": "</script><b>", "width": 2, "height": 2, "tiles": [1, 2, 0, 3]});
    let scratch = Scratch::with("level.json", level);
    scratch.run("export level.json --to html --out game.html").exits(0);
    assert_eq!(scratch.list(""), [".slidegen-written", "game.html", "level.json"]);
    let page = fs::read_to_string(scratch.path("game.html")).unwrap();
    assert!(page.contains(r#""name":"\u003c/script>\u003cb>""#) && page.contains(r#""par":1"#));
    assert!(!page.contains("<b>") && !page.contains(r#"src="/"#));
    assert!(!page.contains("src/bench/") && !page.contains(".inspector"));
}

#[test]
fn stalled_connections_block_nothing_and_are_dropped_without_a_word() {
    let mut served = Served::new();
    let connect = |number: usize| {
        let mut stream = TcpStream::connect(&served.host).unwrap();
        let starts = [
            "",
            "GET / HT",
            "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
        ];
        stream.write_all(starts[number % 3].as_bytes()).unwrap();
        stream
    };
    let stalled = Vec::from_iter((0..130).map(connect));
    assert_eq!(served.get("/").0, 200);
    // The answer did not wait for their time to be up.
    let mut newest = stalled.last().unwrap();
    newest.set_read_timeout(Some(Duration::from_millis(1))).unwrap();
    assert!(newest.read(&mut [0]).is_err());

    let mut dribbling = connect(1);
    dribbling.write_all(b"TP/1.1\r\nCookie: ").unwrap();
    dribbling.set_read_timeout(Some(Duration::from_millis(100))).unwrap();
    // It sends a byte whenever it has waited in vain for the server to hang up.
    let is_dropped = (0..300)
        .any(|_| matches!(dribbling.read(&mut [0]), Ok(0)) || dribbling.write_all(b"a").is_err());
    assert!(is_dropped);
    for mut stream in stalled {
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }

    served.child.kill().unwrap();
    let mut said = String::new();
    served.child.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    assert_eq!(said.trim(), "Serving the page until Ctrl-C.");
}

#[test]
fn a_burst_of_requests_is_answered_in_full() {
    let served = Served::new();
    thread::scope(|scope| {
        for _ in 0..150 {
            scope.spawn(|| assert_eq!(served.get("/src/main.js").0, 200));
        }
    });
}

#[test]
fn a_body_may_come_in_chunks_and_a_malformed_request_is_refused() {
    let served = Served::new();
    let post = |header: &str, body: &str| {
        let head = "POST /api/generate HTTP/1.1\nHost: HOST\nOrigin: http://HOST";
        served.send(&format!("{head}\n{header}"), body).0
    };
    let chunked = "Transfer-Encoding: chunked";
    assert_eq!(post(chunked, "a\r\n{\"preset\":\r\n9\r\n\"sudoku\"}\r\n0\r\n\r\n"), 200);
    assert_eq!(post(chunked, "ffffff\r\n"), 413);
    assert_eq!(post(chunked, "many\r\n"), 400);
    assert_eq!(post("Content-Length: many", ""), 400);
    assert_eq!(post(&format!("Cookie: {}", "a".repeat(70_000)), ""), 400);
    assert_eq!(served.send("nonsense", "").0, 400);
}

#[test]
fn headers_that_could_be_read_in_two_ways_are_a_bad_request() {
    let served = Served::new();
    let status = |headers: &str| served.send(&format!("GET / HTTP/1.1\n{headers}"), "").0;
    assert_eq!(status("Host: HOST\nContent-Length: 0\nContent-Length: 0"), 200);
    for headers in [
        "Accept: */*",
        "Host: HOST\nhost: HOST",
        "Host: HOST\nContent-Length: 0\nContent-Length: 5",
        "Host: HOST\nContent-Length: +0",
        "Host: HOST\nOrigin: http://HOST\nOrigin: null",
    ] {
        assert_eq!(status(headers), 400, "{headers}");
    }
}

#[test]
fn a_host_name_may_be_in_capitals_and_a_forwarded_port_is_told_why_not() {
    let served = Served::new();
    let port = served.host.split_once(':').unwrap().1;
    // The name has a small letter, since `send` fills in the word HOST.
    let head = format!("GET / HTTP/1.1\nHost: LOCALHOsT:{port}\nOrigin: http://localhost:{port}");
    assert_eq!(served.send(&head, "").0, 200);
    let (status, reason) = served.send("GET / HTTP/1.1\nHost: localhost:1", "");
    assert!(status == 403 && reason.contains(&format!("Forward port {port}")), "{reason}");
}

const BENCH_ROUTES: [&str; 5] = [
    "/api/bench/pack",
    "/api/bench/level",
    "/api/bench/measure",
    "/api/bench/variants",
    "/api/bench/edit",
];

#[test]
fn there_is_no_bench_without_the_flag() {
    let served = Served::pack("");
    for route in BENCH_ROUTES {
        assert_eq!(served.post(route, "{}").0, 404, "{route}");
    }
    for path in ["/play", "/src/bench/main.js", "/styles/bench.css"] {
        assert_eq!(served.get(path).0, 404, "{path}");
    }
    assert!(!served.get("/").1.to_lowercase().contains("bench"));
}

#[test]
fn the_bench_takes_only_a_packs_folder() {
    let scratch = Scratch::with("level.txt", "Raa/b#./..*");
    scratch.run("play --edit --no-open").refuses("INPUT");
    for input in ["level.txt", ".", "missing", "-"] {
        scratch.run(&format!("play {input} --edit --no-open")).refuses("not a pack's folder");
    }
}

#[test]
fn the_bench_answers_only_its_own_page_and_takes_no_file() {
    let served = Served::pack("--edit");
    let (before, removal) =
        (served.saved(), served.asking(json!({"action": "remove", "levels": [1]})));
    let body = removal.to_string();
    for route in BENCH_ROUTES {
        for sender in [
            "Host: HOST",
            "Host: HOST\nOrigin: http://other.example",
            "Host: other.example\nOrigin: http://other.example",
        ] {
            let head = format!("POST {route} HTTP/1.1\n{sender}\nContent-Length: {}", body.len());
            assert_eq!(served.send(&head, &body).0, 403, "{head}");
        }
        assert_eq!(served.get(route).0, 404);
    }
    assert_eq!(served.send("GET /play HTTP/1.1\nHost: other.example", "").0, 403);
    assert_eq!(served.get("/pack.json").0, 404);

    let edit = |change| served.post("/api/bench/edit", &served.asking(change).to_string());
    assert_eq!(edit(json!({"action": "replace", "levels": [1], "template": "secret.txt"})).0, 400);
    assert!(
        edit(json!({"action": "insert", "levels": [1], "puzzle": "secret.txt"}))
            .1
            .contains("refused")
    );
    assert!(edit(json!({"action": "remove", "levels": [5]})).1.contains("no level 5"));
    assert!(edit(json!({"action": "remove", "levels": [0]})).1.contains("no level 0"));
    assert!(edit(json!({"action": "undo"})).1.contains("no edit to undo"));
    assert_eq!(served.saved(), before);
}

#[test]
fn an_edit_is_made_once_and_only_to_the_pack_that_it_was_meant_for() {
    let served = Served::pack("--edit");
    let removal = served.asking(json!({"action": "remove", "levels": [1]}));
    let mut answers = thread::scope(|scope| {
        let tabs = [(); 4].map(|()| scope.spawn(|| served.ask("/api/bench/edit", &removal)));
        tabs.map(|tab| tab.join().unwrap())
    });
    answers.sort_by_key(|answer| answer["status"].to_string());
    assert_eq!(answers.each_ref().map(|it| &it["status"]), ["done", "stale", "stale", "stale"]);
    // A level that the page has already is sent as its index there.
    assert_eq!(answers[0]["pack"]["levels"], json!([1, 2, 3]));
    assert_eq!(answers[3]["pack"]["levels"].as_array().unwrap().len(), 3);

    // The folder is not locked between edits, and the playing page follows it.
    let undo = served.asking(json!({"action": "undo"}));
    served.scratch.run("edit pack --rename 2 --name Outside").exits(0);
    let changed = served.saved();
    assert_eq!(served.ask("/api/bench/edit", &undo)["status"], "stale");
    for route in ["/api/bench/measure", "/api/bench/variants"] {
        let asked = json!({"version": undo["version"], "level": 1});
        assert_eq!(served.ask(route, &asked)["status"], "stale");
    }
    assert_eq!(served.saved(), changed);
    let page = served.get("/play").1;
    assert!(page.contains("Outside") && page.contains(r#""hasBench":true"#));
    assert!(!page.contains("bench/"));
}

#[test]
fn no_variant_is_in_the_pack_or_has_been_removed_from_it() {
    let served = Served::pack("--edit");
    let variants = || {
        let version = &served.ask("/api/bench/pack", &json!({}))["version"];
        let answer = served.ask("/api/bench/variants", &json!({"version": version, "level": 1}));
        answer["levels"].as_array().unwrap().clone()
    };
    let edit = |change| served.ask("/api/bench/edit", &served.asking(change));
    let mut seen = Vec::new();
    for _ in 0..3 {
        for puzzle in variants() {
            assert!(!seen.contains(&puzzle["id"]));
            seen.push(puzzle["id"].clone());
            let inserted = edit(json!({"action": "insert", "levels": [1], "puzzle": puzzle}));
            assert_eq!(inserted["numbers"], json!([2]), "{inserted}");
            edit(json!({"action": "remove", "levels": [2]}));
        }
    }
    assert!(!seen.is_empty());
}

#[test]
fn a_runtime_that_is_not_slidegens_module_is_refused() {
    let scratch = Scratch::new();
    for (module, to, cause) in [
        ("<html>", "html", "module.wasm: this is not WebAssembly"),
        ("\0asm\x01\0\0\0\x01\x7f", "html", "cut short"),
        ("\0asm\x01\0\0\0", "html", "not slidegen's"),
        ("\0asm\x01\0\0\0\0\x0d\x0bslidegen.js;", "json", "--runtime is only for --to html"),
    ] {
        scratch.write("module.wasm", module);
        scratch
            .run(&format!("export R.* --to {to} --out game --runtime module.wasm"))
            .refuses(cause);
    }
    assert_eq!(scratch.list(""), ["module.wasm"]);
}
