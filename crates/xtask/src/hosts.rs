//! The headers that a host may send, in the formats of the common ones.

use anyhow::{Context, Result};
use serde_json::json;

use crate::files::Files;

/// With them the faster engine runs from the first visit, in every browser.
const ISOLATION: [(&str, &str); 2] =
    [("Cross-Origin-Opener-Policy", "same-origin"), ("Cross-Origin-Embedder-Policy", "require-corp")];
const FOREVER: &str = "public, max-age=31536000, immutable";

/// For every file. The page's own policy does not bind its workers, and as a header it does.
pub fn headers(files: &Files) -> Result<Vec<(&'static str, &str)>> {
    let page = str::from_utf8(files.get("index.html").context("index.html is missing")?)?;
    let policy =
        page.split('"').find(|value| value.starts_with("default-src ")).context("the page has no policy")?;
    Ok(ISOLATION.into_iter().chain([("Content-Security-Policy", policy)]).collect())
}

/// Those at the root are read by their hosts, and ignored by others. Those in `hosts/` have to be put in place,
/// since a server that forbids a directive fails on it.
pub fn files(site: &Files, release: &str) -> Result<Files> {
    let headers = headers(site)?;
    let lines = |line: fn(&str, &str) -> String| {
        String::from_iter(headers.iter().map(|(name, value)| line(name, value)))
    };
    let pairs = Vec::from_iter(headers.iter().map(|(key, value)| json!({ "key": key, "value": value })));
    let rules = |all: &str, lasting: &str| {
        json!([
            { "source": all, "headers": pairs },
            { "source": format!("/{release}/{lasting}"), "headers": [{ "key": "Cache-Control", "value": FOREVER }] },
        ])
    };
    let pages = format!(
        "/*\n{}/{release}/*\n  Cache-Control: {FOREVER}\n",
        lines(|name, value| format!("  {name}: {value}\n"))
    );
    let apache = format!(
        "AddType application/wasm .wasm\n<IfModule mod_headers.c>\n{}</IfModule>\n",
        lines(|name, value| format!("  Header always set {name} \"{value}\"\n"))
    );
    let all = [
        ("_headers", pages),
        ("vercel.json", format!("{:#}\n", json!({ "headers": rules("/(.*)", "(.*)") }))),
        (
            "hosts/firebase.json",
            format!("{:#}\n", json!({ "hosting": { "public": "dist", "headers": rules("**", "**") } })),
        ),
        ("hosts/apache.htaccess", apache),
        ("hosts/nginx.conf", lines(|name, value| format!("add_header {name} \"{value}\" always;\n"))),
        ("hosts/Caddyfile", lines(|name, value| format!("header {name} \"{value}\"\n"))),
    ];
    Ok(all.into_iter().map(|(path, text)| (path.to_owned(), text.into_bytes())).collect())
}
