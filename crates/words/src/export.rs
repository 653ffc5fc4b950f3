//! A game with the coach's words written into it, in place of any that it held.

use kibitz_chess::{game::Game, ply::Ply, timeline::Timeline};
use kibitz_coach::commentary::Commentary;
use kibitz_pgn::signature::unsigned;
use kibitz_review::{
    annotate::{self, Unremarked, annotate},
    grading::Review,
};
use shakmaty::Color;

use crate::{Words, msg, unsigned_remarks};

/// Which moves of an exported game get a comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commented {
    /// Errors, fine moves, and whatever gives something away.
    #[default]
    KeyMoves,
    AllMoves,
}

fn unremark(comment: &str) -> Unremarked {
    let own = unsigned_remarks::without_remarks(&unsigned(comment));
    Unremarked { glyph: unsigned_remarks::glyph_named(comment, &own), comment: own }
}

/// An export of Kibitz's without what its review added, so that none of that is taken for the user's.
pub fn without_review(game: &Game) -> Game {
    annotate::without_review(game, unremark)
}

impl Words {
    /// The comment on the game's move at `ply`, after its class if that is one to stop at.
    pub fn graded_comment(&self, timeline: &Timeline, commentary: &Commentary, ply: Ply) -> Option<String> {
        let class = commentary.review.verdict(ply)?.class;
        let text = self.comment(timeline.position(ply), timeline.move_at(ply)?, commentary.comment(ply)?);
        Some(if class.is_notable() {
            self.with(msg::EXPORT_GRADED, &[("class", self.class(class).into()), ("comment", text.into())])
        } else {
            text
        })
    }

    /// Both sides' summaries, with what they share said once.
    pub fn story(&self, timeline: &Timeline, commentary: &Commentary) -> Vec<String> {
        let summaries = Color::ALL.into_iter().filter_map(|side| commentary.summary(side));
        let mut story: Vec<String> = Vec::new();
        for sentence in summaries.flat_map(|own| self.summary(timeline, own, None)).map(|point| point.text())
        {
            if !story.contains(&sentence) {
                story.push(sentence);
            }
        }
        story
    }

    /// Says how far a review has got, unless it is complete or there is none.
    pub fn partial_note(&self, review: &Review) -> Option<String> {
        let (graded, total) = (review.verdicts.iter().flatten().count(), review.verdicts.len());
        (review.report.is_none() && total > 0)
            .then(|| self.with(msg::EXPORT_PARTIAL, &[("graded", graded.into()), ("total", total.into())]))
    }

    /// `game` has the moves that were reviewed.
    pub fn annotated(&self, game: &Game, commentary: &Commentary, commented: Commented) -> Game {
        let timeline = Timeline::of(game);
        let mut summary = self.story(&timeline, commentary);
        summary.extend(self.partial_note(&commentary.review));
        let summary = Some(summary.join(" ")).filter(|summary| !summary.is_empty());
        let cleared = without_review(game).with_comments(|_, comment| unremark(comment).comment);
        annotate(&cleared, &commentary.review, summary.as_deref(), |ply, verdict| {
            let is_key = || {
                verdict.class.is_notable()
                    || commentary.comment(ply).is_some_and(|comment| comment.is_remarkable())
            };
            (commented == Commented::AllMoves || is_key())
                .then(|| self.graded_comment(&timeline, commentary, ply))?
        })
    }
}
