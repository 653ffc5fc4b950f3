//! Dates in a query, respelt as lists hold them.

const MONTHS: [[&str; 2]; 12] = [
    ["january", "janeiro"],
    ["february", "fevereiro"],
    ["march", "marco"],
    ["april", "abril"],
    ["may", "maio"],
    ["june", "junho"],
    ["july", "julho"],
    ["august", "agosto"],
    ["september", "setembro"],
    ["october", "outubro"],
    ["november", "novembro"],
    ["december", "dezembro"],
];

/// As in `9 de maio de 2024`.
const MOST_WORDS: usize = 5;

/// The query's words, once for each date that some of them can mean.
pub(super) fn readings(words: &[&str]) -> Vec<Vec<String>> {
    let spans = (1..=MOST_WORDS).rev().flat_map(|length| words.windows(length).enumerate());
    let mut found = spans.map(|(start, span)| (start, start + span.len(), meanings(span)));
    let Some((start, end, dates)) = found.find(|(.., dates)| !dates.is_empty()) else { return Vec::new() };
    let others = || words[..start].iter().chain(&words[end..]).map(|word| (*word).to_owned());
    dates.into_iter().map(|date| others().chain([date]).collect()).collect()
}

fn month(part: &str) -> Option<u8> {
    let index = MONTHS.iter().position(|names| names.iter().any(|name| name.starts_with(part)));
    index.filter(|_| part.len() >= 3).map(|index| index as u8 + 1).or_else(|| part.parse().ok())
}

fn day(part: &str) -> Option<u8> {
    ["st", "nd", "rd", "th", "º"].iter().find_map(|end| part.strip_suffix(end)).unwrap_or(part).parse().ok()
}

/// Where the year comes last, day and month could be either way round.
fn meanings(words: &[&str]) -> Vec<String> {
    let parts = words.iter().flat_map(|word| word.split(['.', '/', '-']));
    let parts: Vec<&str> = parts.filter(|part| !["", "de", "of", "??"].contains(part)).collect();
    let is_year = |part: &str| part.len() == 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    let whole = |year: &str, m: &str, d: &str| Some(format!("{year}-{:02}-{:02}", month(m)?, day(d)?));
    let dates = match parts[..] {
        [year, m, d] if is_year(year) => vec![whole(year, m, d)],
        [one, other, year] if is_year(year) => vec![whole(year, one, other), whole(year, other, one)],
        [year, m] | [m, year] if is_year(year) => vec![month(m).map(|month| format!("{year}-{month:02}"))],
        _ => Vec::new(),
    };
    dates.into_iter().flatten().collect()
}
