use kibitz_chess::{ply::Ply, timeline::Timeline};
use kibitz_review::grading::Review;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

use crate::{
    fact::{Comment, Explained},
    summary::{GameSummary, Story, Theory},
};

/// A review with all that the coach says of it. The page, the deck, the insights, the export and the command line all read this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commentary {
    pub review: Review,
    comments: Vec<Option<Comment>>,
    /// One for each side, once the review is complete.
    summaries: Vec<GameSummary>,
}

impl Commentary {
    pub(crate) fn new(
        timeline: &Timeline,
        review: Review,
        comments: Vec<Option<Comment>>,
        theory: Option<Theory>,
    ) -> Commentary {
        let story = Story { timeline, review: &review, comments: &comments };
        let summaries =
            Color::ALL.into_iter().filter_map(|side| story.summary(side, theory.clone())).collect();
        Commentary { review, comments, summaries }
    }

    /// `None` until the move has its verdict.
    pub fn comment(&self, ply: Ply) -> Option<&Comment> {
        self.comments.get(ply.index())?.as_ref()
    }

    pub fn explained(&self, ply: Ply) -> Option<Explained> {
        Some(Explained { verdict: self.review.verdict(ply)?.clone(), comment: self.comment(ply)?.clone() })
    }

    /// `None` until the review is complete, and for a game without moves.
    pub fn summary(&self, side: Color) -> Option<&GameSummary> {
        self.summaries.iter().find(|summary| summary.side == side)
    }
}
