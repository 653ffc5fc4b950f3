//! A game with the coach's words written into it, in place of any that it held.

use kibitz_core::{annotate::annotate, coach::Coach, game::Game};
use sha2::{Digest, Sha256};
use shakmaty::Color;

use crate::{Words, compat};

/// It follows the coach's words with their checksum, so that a later review knows them from anyone else's.
const SIGNATURE: &str = "[%coach ";
/// More words than the coach writes in one comment, a summary included.
const MOST_WORDS: usize = 600;

/// Which moves of an exported game get a comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Commented {
    /// Errors, fine moves, and whatever gives something away.
    #[default]
    KeyMoves,
    AllMoves,
}

impl Words {
    /// The comment on the game's move at `ply`, after its class if that is one to stop at.
    pub fn graded_comment(&self, coach: &Coach, ply: usize) -> Option<String> {
        let (timeline, class) = (coach.timeline(), coach.review().verdict(ply)?.class);
        let text = self.comment(timeline.position(ply), *timeline.moves().get(ply)?, &coach.comment(ply)?);
        Some(if class.is_notable() { format!("{}. {text}", self.class(class)) } else { text })
    }

    /// `game` is the coach's, perhaps with more side lines.
    pub fn annotated(&self, game: &Game, coach: &Coach, commented: Commented) -> Game {
        let sentences = Color::ALL.into_iter().filter_map(|side| coach.summary(side));
        let mut summary: Vec<String> = Vec::new();
        for (_, sentence) in sentences.flat_map(|own| self.summary(coach.timeline(), &own)) {
            if !summary.contains(&sentence) {
                summary.push(sentence);
            }
        }
        let introduction = (!summary.is_empty()).then(|| signed(&summary.join(" ")));
        let cleared = game.with_comments(|ply, comment| {
            let own = compat::without_released_remark(&unsigned(comment));
            let parts = [Some(own), introduction.clone().filter(|_| ply.is_none())];
            parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        });
        annotate(&cleared, coach.review(), |ply, verdict| {
            let is_key = || {
                verdict.class.is_notable()
                    || coach.comment(ply).is_some_and(|comment| comment.is_remarkable())
            };
            (commented == Commented::AllMoves || is_key())
                .then(|| Some(signed(&self.graded_comment(coach, ply)?)))?
        })
    }
}

fn checksum(words: &[&str]) -> String {
    Sha256::digest(words.join(" ")).iter().take(4).map(|byte| format!("{byte:02x}")).collect()
}

fn signed(text: &str) -> String {
    format!("{text} {SIGNATURE}{}]", checksum(&text.split_whitespace().collect::<Vec<_>>()))
}

/// Without the words that its last signature vouches for. Words that someone has edited are theirs, and stay.
fn unsigned(comment: &str) -> String {
    let parts =
        comment.rsplit_once(SIGNATURE).and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
    let Some((before, (sum, after))) = parts else { return comment.to_owned() };
    let words: Vec<&str> = before.split_whitespace().collect();
    let start = (words.len().saturating_sub(MOST_WORDS)..words.len())
        .rfind(|&start| checksum(&words[start..]) == sum);
    let kept = words[..start.unwrap_or(words.len())].iter().copied();
    kept.chain(after.split_whitespace()).collect::<Vec<_>>().join(" ")
}
