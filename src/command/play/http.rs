//! As much of HTTP/1.1 as one request and its response take.

use std::borrow::Cow;
use std::io::{self, BufRead, ErrorKind, Read, Write};

/// The largest body. A 100×100 tile puzzle with a target takes a tenth of it.
pub const MAX_BYTES: u64 = 1 << 20;
/// A browser sends along the cookies of every other server on this machine.
const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_HEADERS: usize = 100;
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'";

#[derive(Clone, Copy)]
pub enum Code {
    Ok,
    BadRequest,
    Forbidden,
    NotFound,
    TooLarge,
    ServerError,
}

pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    headers: Vec<(String, Vec<u8>)>,
    pub body: Vec<u8>,
}

pub struct Response {
    code: Code,
    media: &'static str,
    body: Cow<'static, str>,
}

impl Request {
    /// A request, or the response that refuses it. It is an error if the client stalls or hangs up.
    pub fn read(
        from: &mut impl BufRead,
        to: &mut impl Write,
    ) -> io::Result<Result<Self, Response>> {
        let whole = Self::read_head(from).and_then(|mut request| {
            request.check_headers()?;
            request.body = request.read_body(from, to)?;
            Ok(request)
        });
        whole.map(Ok).or_else(|error| match error.kind() {
            ErrorKind::InvalidData => Ok(Err(Response::refusal(Code::BadRequest, error))),
            ErrorKind::FileTooLarge => Ok(Err(Response::refusal(Code::TooLarge, error))),
            _ => Err(error),
        })
    }

    /// The value of the first header with this name.
    pub fn header(&self, name: &str) -> Option<&[u8]> {
        self.values(name).first().copied()
    }

    fn values(&self, name: &str) -> Vec<&[u8]> {
        let named = self.headers.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| &value[..]).collect()
    }

    /// Refuses headers that could be read in two ways, as RFC 9112 asks.
    fn check_headers(&self) -> io::Result<()> {
        let lengths = self.values("Content-Length");
        let single = ["Host", "Origin", "Transfer-Encoding"];
        if let Some(name) = single.iter().find(|name| self.values(name).len() > 1) {
            Err(malformed(format_args!("it has more than one {name} header")))
        } else if self.header("Host").is_none() {
            Err(malformed("it has no Host header"))
        } else if lengths.iter().any(|length| *length != lengths[0]) {
            Err(malformed("its Content-Length headers differ"))
        } else {
            Ok(())
        }
    }

    fn read_head(from: &mut impl BufRead) -> io::Result<Self> {
        let mut bytes = Vec::new();
        loop {
            read_line(from, &mut bytes)?;
            let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
            let mut head = httparse::Request::new(&mut headers);
            if head.parse(&bytes).map_err(malformed)?.is_complete() {
                let target = head.path.unwrap_or_default();
                let (path, query) = target.split_once('?').unwrap_or((target, ""));
                let headers = head.headers.iter().map(|it| (it.name.into(), it.value.into()));
                return Ok(Self {
                    method: head.method.unwrap_or_default().into(),
                    path: path.into(),
                    query: query.into(),
                    headers: headers.collect(),
                    body: Vec::new(),
                });
            }
        }
    }

    fn read_body(&self, from: &mut impl BufRead, to: &mut impl Write) -> io::Result<Vec<u8>> {
        let length = self.header("content-length").map(|text| {
            // Rust would also take a leading plus sign, which HTTP does not.
            let digits = str::from_utf8(text).ok().filter(|text| !text.starts_with('+'));
            let length = digits.and_then(|digits| digits.parse::<u64>().ok());
            length.ok_or_else(|| malformed("its Content-Length is no number"))
        });
        let (length, mut body) = (length.transpose()?, Vec::new());
        let expects = |it: &[u8]| it.eq_ignore_ascii_case(b"100-continue");
        if self.header("expect").is_some_and(expects) && length <= Some(MAX_BYTES) {
            to.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        match (self.header("transfer-encoding"), length) {
            (None, length) => read_exactly(from, length.unwrap_or(0), &mut body)?,
            (Some(coding), None) if coding.eq_ignore_ascii_case(b"chunked") => loop {
                let mut line = Vec::new();
                read_line(from, &mut line)?;
                match httparse::parse_chunk_size(&line) {
                    Ok(httparse::Status::Complete((_, 0))) => break,
                    Ok(httparse::Status::Complete((_, size))) => {
                        read_exactly(from, size, &mut body)?
                    }
                    _ => return Err(malformed("a chunk has no size")),
                }
                read_line(from, &mut line)?;
            },
            _ => return Err(malformed("its Transfer-Encoding is not supported")),
        }
        Ok(body)
    }
}

/// Adds one line to `head`.
fn read_line(from: &mut impl BufRead, head: &mut Vec<u8>) -> io::Result<()> {
    let read = from.take(MAX_HEAD_BYTES - head.len() as u64).read_until(b'\n', head)?;
    match head.last() {
        Some(b'\n') if read > 0 => Ok(()),
        _ if head.len() as u64 == MAX_HEAD_BYTES => Err(malformed("its headers are too long")),
        _ => Err(ErrorKind::UnexpectedEof.into()),
    }
}

/// Adds so many bytes to `body`.
fn read_exactly(from: &mut impl Read, length: u64, body: &mut Vec<u8>) -> io::Result<()> {
    if length > MAX_BYTES - body.len() as u64 {
        let reason = format!("a request may have {MAX_BYTES} bytes");
        return Err(io::Error::new(ErrorKind::FileTooLarge, reason));
    }
    match from.take(length).read_to_end(body)? as u64 == length {
        true => Ok(()),
        false => Err(ErrorKind::UnexpectedEof.into()),
    }
}

fn malformed(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("the request is malformed: {cause}"))
}

impl Response {
    pub fn ok(body: impl Into<Cow<'static, str>>, media: &'static str) -> Self {
        Self { code: Code::Ok, media, body: body.into() }
    }

    pub fn refusal(code: Code, reason: impl ToString) -> Self {
        Self { code, media: "text/plain", body: reason.to_string().into() }
    }

    pub fn write(&self, to: &mut impl Write) -> io::Result<()> {
        let status = match self.code {
            Code::Ok => "200 OK",
            Code::BadRequest => "400 Bad Request",
            Code::Forbidden => "403 Forbidden",
            Code::NotFound => "404 Not Found",
            Code::TooLarge => "413 Content Too Large",
            Code::ServerError => "500 Internal Server Error",
        };
        let (media, length) = (self.media, self.body.len());
        let head = format!(
            "HTTP/1.1 {status}\r\n\
             content-type: {media}; charset=utf-8\r\n\
             content-length: {length}\r\n\
             content-security-policy: {POLICY}\r\n\
             x-content-type-options: nosniff\r\n\
             cache-control: no-store\r\n\
             connection: close\r\n\r\n"
        );
        to.write_all(head.as_bytes())?;
        to.write_all(self.body.as_bytes())
    }
}
