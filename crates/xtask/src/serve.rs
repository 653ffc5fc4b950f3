use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::{files::read_folder, hosts};

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    // Served from memory, so no request can name a file outside the folder.
    let files = read_folder(folder)?;
    let headers = hosts::headers(&files)?;
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); choose another with --port"))?;
    println!("Kibitz is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { "index.html" } else { path };
        let response = match (files.get(path), Header::from_bytes("Content-Type", content_type(path))) {
            (Some(bytes), Ok(header)) => Response::from_data(bytes.clone()).with_header(header),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        let headers = headers.iter().flat_map(|(name, value)| Header::from_bytes(*name, *value));
        let response = headers.fold(response, Response::with_header);
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("webmanifest") => "application/manifest+json",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
