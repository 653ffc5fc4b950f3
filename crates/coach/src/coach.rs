//! The coach of one game.

use kibitz_chess::{
    book::Book,
    game::{Game, tags::Tags},
    ply::Ply,
    timeline::Timeline,
};
use kibitz_review::{analysis::plan::Analysis, grading::Review};

use crate::{
    commentary::Commentary,
    early_end::EarlyEnd,
    fact::{Comment, Fact},
    lines::CoachLines,
    summary::Theory,
    theory,
};

/// Comments on the moves of one game, and sums it up.
pub struct Coach<'a> {
    tags: &'a Tags,
    timeline: Timeline,
    review: &'a Review,
    lines: &'a CoachLines,
    /// With the game's last position that theory knows.
    book: Option<(&'a Book, Option<Ply>)>,
}

impl<'a> Coach<'a> {
    pub fn new(game: &'a Game, review: &'a Review, lines: &'a CoachLines) -> Coach<'a> {
        Coach { tags: &game.tags, timeline: Timeline::of(game), review, lines, book: None }
    }

    /// Without one, it says nothing of where theory ends.
    pub fn with_book(self, book: Option<&'a Book>) -> Coach<'a> {
        Coach { book: book.map(|book| (book, theory::last_known(&self.timeline, book))), ..self }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn review(&self) -> &'a Review {
        self.review
    }

    /// `None` until the move has its verdict.
    pub fn comment(&self, ply: Ply) -> Option<Comment> {
        let mut comment = Comment::of(&self.timeline, ply, self.review.verdict(ply)?, self.lines);
        if let Some((book, _)) = self.book.filter(|(_, last)| *last == Some(ply)) {
            comment.facts.push(theory::remark(self.timeline.position(ply), book));
        }
        if ply + 1 == self.timeline.end() {
            comment.facts.extend(self.early_end().map(Fact::EarlyEnd));
        }
        Some(comment)
    }

    pub fn commentary(&self) -> Commentary {
        self.sum_up(self.timeline.move_plies().map(|ply| self.comment(ply)).collect())
    }

    /// For a caller that has made the `comments` a few at a time.
    pub fn sum_up(&self, comments: Vec<Option<Comment>>) -> Commentary {
        Commentary::new(&self.timeline, self.review.clone(), comments, self.theory())
    }

    fn theory(&self) -> Option<Theory> {
        let (last, opening) = (self.timeline.end().checked_sub(1)?, self.review.opening.clone());
        Some(match self.book?.1 {
            Some(ply) if ply > last => Theory::Kept(last, opening),
            Some(ply) => Theory::Left(ply, opening),
            None => Theory::Unknown,
        })
    }

    fn early_end(&self) -> Option<EarlyEnd> {
        let end = self.timeline.end();
        let last = self.review.verdict(end.checked_sub(1)?)?;
        EarlyEnd::find(self.tags, &self.timeline, last, self.review.point(end)?.score, self.lines.playout())
    }
}

impl Commentary {
    pub fn of(game: &Game, analysis: &Analysis, book: &Book) -> Commentary {
        Coach::new(game, &analysis.review(), &CoachLines::of(analysis)).with_book(Some(book)).commentary()
    }
}
