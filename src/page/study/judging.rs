//! What the worker is asked about the move on the board: the engine's view, the coach's comment, its lines and its puzzle.

use kibitz_app::{
    analysis::calls::{Explain, ShowBest, ShowWhy},
    library::revisions::Subject,
    practice::{calls::Pose, exercise::Exercise, puzzle::Puzzle},
    screens::{place::Overlay, viewpoint::Viewpoint},
};
use kibitz_chess::{heading::Heading, score::Score};
use kibitz_coach::{
    commentary::Commentary,
    fact::{Comment, Explained},
    graded_move::GradedMove,
};
use kibitz_pgn::tree::{NodeId, Tree};
use kibitz_review::{
    grading::grade::Verdict,
    live::{self, Departure, Request, View},
};
use leptos::prelude::*;

use crate::{
    backend,
    memo::Memo,
    reactive::{answer_to, effect},
};

#[derive(Clone, Copy)]
pub(super) struct Inputs {
    pub viewpoint: RwSignal<Viewpoint>,
    pub subject: StoredValue<Subject>,
    pub tree: RwSignal<Tree>,
    pub at: Memo<NodeId>,
    pub overlay: Memo<Option<Overlay>>,
    pub commentary: Memo<Commentary>,
    pub engine_on: Memo<bool>,
    /// Whether the user may see this move's verdict.
    pub is_shown: Memo<bool>,
}

#[derive(Clone, Copy)]
pub struct Judging {
    /// What the engine says of the position on the board.
    pub live: Memo<View>,
    /// On the move that led here: the review's in the game, and an estimate elsewhere.
    pub explained: Memo<Option<Explained>>,
    pub verdict: Memo<Option<Verdict>>,
    /// What the review gives a move that leaves the game by one of its own lines.
    pub reviewed_score: Memo<Option<Score>>,
    pub is_line_coming: Memo<bool>,
    /// A puzzle takes the board's place, and its engine.
    pub is_drill: Memo<bool>,
    pub exercise: Memo<Option<Box<Exercise>>>,
}

impl Judging {
    pub(super) fn follow(inputs: Inputs) -> Judging {
        let Inputs { tree, at, engine_on, .. } = inputs;
        // The puzzle needs the engine's verdict, and the engine stops for the puzzle, so one of the two is a signal.
        let is_engine_lent = RwSignal::new(false);
        let known = Memo::new(move |_| inputs.departure(|own| own.score()));
        let live = crate::live::follow(move || {
            let (start, moves) = tree.read().history(at.get());
            let judge = tree.read().game_ply(at.get()).is_none() && known.get().is_none();
            let depth = engine_on.get().then_some(live::DEPTH);
            (!is_engine_lent.get() && (depth.is_some() || judge)).then_some(Request {
                start,
                moves,
                depth,
                judge,
            })
        });
        let explained = inputs.explained(live);
        let (is_drill, exercise) = inputs.exercise(explained);
        effect(move || is_engine_lent.try_set(is_drill.get()));
        Judging {
            live,
            explained,
            verdict: Memo::new(move |_| Some(explained.read().as_ref()?.verdict.clone())),
            reviewed_score: Memo::new(move |_| known.get().flatten()),
            is_line_coming: inputs.fill_line(explained),
            is_drill,
            exercise,
        }
    }
}

impl Inputs {
    /// `None` unless the move leaves the game at a position that the review has searched.
    fn departure<T>(self, read: impl FnOnce(Departure) -> T) -> Option<T> {
        let (tree, at) = (self.tree.read(), self.at.get());
        tree.game_ply(tree.parent(at)?).filter(|_| tree.game_ply(at).is_none())?;
        Departure::new(&self.commentary.read().review, &tree.timeline(at)).map(read)
    }

    /// `None` if the verdict is on another move, as an estimate is until the engine has caught up.
    fn graded(self, verdict: Verdict) -> Option<GradedMove> {
        let (start, mut earlier) = self.tree.read().history(self.at.get());
        (earlier.pop().as_ref() == verdict.played.moves.first()).then_some(GradedMove {
            start,
            earlier,
            verdict,
        })
    }

    fn explained(self, live: Memo<View>) -> Memo<Option<Explained>> {
        let game_ply = Memo::new(move |_| self.tree.read().game_ply(self.at.get()));
        let estimate = Memo::new(move |_| {
            game_ply.get().is_none().then_some(())?;
            let live = if self.engine_on.get() { live.get() } else { View::default() };
            self.graded(self.departure(|own| own.verdict(&live)).unwrap_or(live.verdict)?)
        });
        let comment =
            answer_to(estimate, async |graded| backend::ask(Explain { graded: Box::new(graded) }).await);
        // While a deeper verdict on the same move is being explained, the last one stays.
        let latest = Memo::new(move |last: Option<&Option<(GradedMove, Comment)>>| {
            let graded = estimate.get()?;
            match comment.get() {
                Some(comment) => Some((graded, comment)),
                None => last?.clone().filter(|(old, _)| old.timeline() == graded.timeline()),
            }
        });
        Memo::new(move |_| match game_ply.get() {
            _ if !self.is_shown.get() => None,
            Some(ply) => self.commentary.read().explained(ply.checked_sub(1)?),
            None => latest.get().map(|(GradedMove { verdict, .. }, comment)| Explained { verdict, comment }),
        })
    }

    /// Gives whether the line is on its way.
    fn fill_line(self, explained: Memo<Option<Explained>>) -> Memo<bool> {
        let question = Memo::new(move |_| {
            let is_done = self.commentary.read().review.report.is_some();
            let overlay = self.viewpoint.read().wanted_line(&self.tree.read(), is_done)?;
            let Explained { verdict, comment } = explained.get()?;
            Some((overlay, Box::new(self.graded(verdict)?), comment))
        });
        let variation = answer_to(question, async |(overlay, graded, comment)| match overlay {
            Overlay::Why => backend::ask(ShowWhy { graded, comment }).await,
            _ => backend::ask(ShowBest { graded, comment }).await,
        });
        effect(move || {
            let (variation, basis) = (variation.get()?, explained.get_untracked()?);
            self.viewpoint
                .try_update(|viewpoint| viewpoint.show_line(&self.tree.read_untracked(), variation, basis))
        });
        Memo::new(move |_| question.read().is_some())
    }

    fn puzzle(self, overlay: Overlay, explained: Memo<Option<Explained>>) -> Option<(Box<Puzzle>, Comment)> {
        let Subject::Game(game) = self.subject.get_value() else { return None };
        let (tree, at) = (self.tree.read(), self.at.get());
        let (before, Explained { verdict, comment }) = match overlay {
            Overlay::Guess => (at, self.commentary.read().explained(tree.game_ply(at)?)?),
            _ => (tree.parent(at)?, explained.get()?),
        };
        let ((start, moves), has_answer) = (tree.history(before), !verdict.best.moves.is_empty());
        has_answer.then(|| {
            (Box::new(Puzzle { game, heading: Heading::of(tree.tags()), start, moves, verdict }), comment)
        })
    }

    /// Whether there is a puzzle, and the puzzle once the worker has posed it.
    fn exercise(self, explained: Memo<Option<Explained>>) -> (Memo<bool>, Memo<Option<Box<Exercise>>>) {
        // It is made once, as soon as its verdict is there, so that a deeper search changes nothing under the user.
        let made = Memo::new(move |last: Option<&Option<(Overlay, NodeId, _)>>| {
            let (overlay, at) = (
                self.overlay.get().filter(|overlay| matches!(overlay, Overlay::Retry | Overlay::Guess))?,
                self.at.get(),
            );
            let kept = last.cloned().flatten().filter(|(of, on, _)| (*of, *on) == (overlay, at));
            kept.or_else(|| Some((overlay, at, self.puzzle(overlay, explained)?)))
        });
        let posed =
            answer_to(made, async |(.., (puzzle, comment))| backend::ask(Pose { puzzle, comment }).await);
        let is_drill = Memo::new(move |_| made.read().is_some());
        // From one guess to the next, the last stays on the screen.
        (
            is_drill,
            Memo::new(move |last: Option<&Option<_>>| {
                is_drill.get().then(|| posed.get().or_else(|| last?.clone()))?
            }),
        )
    }
}
