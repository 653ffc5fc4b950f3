use sha2::{Digest, Sha256};

/// It follows the coach's words with their checksum, so that a later review knows them from anyone else's.
pub const SIGNATURE: &str = "[%coach ";
/// More words than the coach writes in one comment, a summary included.
const MOST_WORDS: usize = 600;

fn checksum(words: &[&str]) -> String {
    Sha256::digest(words.join(" ")).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

pub fn signed(text: &str) -> String {
    format!("{text} {SIGNATURE}{}]", checksum(&text.split_whitespace().collect::<Vec<_>>()))
}

/// Without the words that its last signature vouches for. Words that someone has edited are theirs, and stay.
pub fn unsigned(comment: &str) -> String {
    let parts =
        comment.rsplit_once(SIGNATURE).and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
    let Some((before, (sum, after))) = parts else { return comment.to_owned() };
    let words: Vec<&str> = before.split_whitespace().collect();
    let start = (words.len().saturating_sub(MOST_WORDS)..words.len())
        .rfind(|&start| checksum(&words[start..]) == sum);
    let kept = words[..start.unwrap_or(words.len())].iter().copied();
    kept.chain(after.split_whitespace()).collect::<Vec<_>>().join(" ")
}
