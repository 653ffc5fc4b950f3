//! What `dist/` has for each folder of `locales/`.

use std::{collections::BTreeMap, fs};

use anyhow::{Context, Result};

use crate::{
    files::{Files, read_folder},
    shell::root,
};

const ENGLISH: &str = "en";

/// All of each language's messages, by its tag.
fn sources() -> Result<BTreeMap<String, String>> {
    let mut sources = BTreeMap::<String, String>::new();
    for (path, bytes) in read_folder(&root().join("locales"))? {
        if let Some((tag, _)) = path.split_once('/').filter(|_| path.ends_with(".ftl")) {
            *sources.entry(tag.to_owned()).or_default() += &(String::from_utf8(bytes)? + "\n");
        }
    }
    Ok(sources)
}

/// The page fetches these. Each begins with the English that is not compiled in, for whatever the language lacks.
pub fn catalogues() -> Result<Files> {
    let later = read_folder(&root().join("locales").join(ENGLISH).join("later"))?;
    let later = String::from_utf8(Vec::from_iter(later.into_values()).join(&b'\n'))?;
    let file = |(tag, own): (String, String)| {
        let text = if tag == ENGLISH { later.clone() } else { format!("{later}\n{own}") };
        (format!("words-{tag}.txt"), text.into_bytes())
    };
    Ok(sources()?.into_iter().map(file).collect())
}

/// The splash holds every language, and shows the page's.
pub fn splash_styles() -> Result<String> {
    let rule = |tag| format!(":root:not([lang='{tag}']) .splash > [lang='{tag}'] {{ display: none; }}\n");
    Ok(sources()?.keys().map(rule).collect())
}

/// `index.html`, with what stands between `{{each language}}` and `{{end}}` filled in once for each.
pub fn index() -> Result<String> {
    let (sources, template) = (sources()?, fs::read_to_string(root().join("index.html"))?);
    // Trunk's directives mean nothing to a browser.
    let template: String =
        template.split_inclusive('\n').filter(|line| !line.contains("<link data-trunk ")).collect();
    let template = template.replace("{{languages}}", &Vec::from_iter(sources.keys().cloned()).join(" "));
    let english = sources.get(ENGLISH).context("the English catalogue is missing")?;

    let mut parts = template.split("{{each language}}");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (repeated, rest) = part.split_once("{{end}}").context("index.html lacks an {{end}}")?;
        page.extend(
            sources
                .iter()
                .map(|(tag, own)| filled(&filled(repeated, own), english).replace("{{language}}", tag)),
        );
        page += rest;
    }
    Ok(page)
}

fn filled(template: &str, messages: &str) -> String {
    messages.lines().filter_map(|line| line.split_once(" = ")).fold(
        template.to_owned(),
        |page, (id, text)| {
            page.replace(&format!("{{{{{id}}}}}"), &text.replace('&', "&amp;").replace('<', "&lt;"))
        },
    )
}
