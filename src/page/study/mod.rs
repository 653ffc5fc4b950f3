//! Walking through a game and trying moves in it: the state that a board and its panels share.

mod controls;
mod engine;
mod export;
mod lookup;
mod move_list;
mod players;
mod stage;
mod verdict;

pub use controls::Controls;
pub use engine::EnginePanel;
use kibitz_core::{
    coach::{Coach, CoachLines, Comment},
    game::Game,
    live::{self, Request, View},
    review::{Review, Verdict},
    timeline::Timeline,
    timing::{self, MoveTime},
    tree::{Edit, Node, NodeId, Path, Tree},
};
use kibitz_web::calls::{SaveEdit, Subject};
use leptos::prelude::*;
pub use lookup::LookUps;
pub use move_list::MoveList;
use shakmaty::{Color, EnPassantMode, Move, fen::Fen, uci::UciMove};
pub use stage::Stage;
pub use verdict::VerdictCard;

use crate::{backend, playback::Playback};

#[derive(Clone, Copy)]
pub struct Study {
    pub tree: RwSignal<Tree>,
    pub review: RwSignal<Review>,
    pub lines: RwSignal<CoachLines>,
    pub orientation: RwSignal<Color>,
    /// What the engine says of the position on the board.
    pub live: Memo<View>,
    /// On the move that led here: the review's in the game, and an estimate elsewhere.
    pub verdict: Memo<Option<Verdict>>,
    pub comment: Memo<Option<Comment>>,
    /// The coach's line, which covers the board while it plays.
    pub playback: Playback,
    pub times: StoredValue<Vec<Option<MoveTime>>>,
    game: StoredValue<Game>,
    at: RwSignal<NodeId>,
    /// Until the user chooses, the engine runs wherever the review has nothing to say.
    engine_choice: RwSignal<Option<bool>>,
    engine_on: Memo<bool>,
    subject: StoredValue<Subject>,
}

impl Study {
    pub fn new(
        subject: Subject,
        tree: Tree,
        review: RwSignal<Review>,
        lines: RwSignal<CoachLines>,
        orientation: Color,
    ) -> Study {
        let game = StoredValue::new(tree.to_game());
        let times = StoredValue::new(timing::move_times(&game.read_value()));
        let (tree, at, engine_choice) = (RwSignal::new(tree), RwSignal::default(), RwSignal::new(None));
        let game_ply = Memo::new(move |_| tree.read().game_ply(at.get()));
        let is_board = matches!(subject, Subject::Board(_));
        let engine_on =
            Memo::new(move |_| engine_choice.get().unwrap_or_else(|| is_board || game_ply.get().is_none()));
        let live = crate::live::follow(move || {
            let (start, moves) = tree.read().history(at.get());
            let (depth, judge) = (engine_on.get().then_some(live::DEPTH), game_ply.get().is_none());
            (depth.is_some() || judge).then_some(Request { start, moves, depth, judge })
        });
        let verdict = Memo::new(move |_| match game_ply.get() {
            Some(ply) => review.read().verdict(ply.checked_sub(1)?).cloned(),
            None => live.read().verdict.clone().filter(|_| engine_on.get()),
        });
        let comment = Memo::new(move |_| match game_ply.get() {
            Some(ply) => {
                Coach::new(&game.read_value(), &review.read(), &lines.read()).comment(ply.checked_sub(1)?)
            }
            None => {
                let (start, moves) = tree.read().history(at.get());
                let last = moves.len().checked_sub(1)?;
                // The estimate may still be that of the last position looked at.
                let verdict = verdict.get().filter(|verdict| verdict.played.moves.first() == moves.last())?;
                Some(Comment::of(&Timeline::play(&start, moves), last, &verdict, &CoachLines::default()))
            }
        });
        let (orientation, subject) = (RwSignal::new(orientation), StoredValue::new(subject));
        Study {
            tree,
            review,
            lines,
            comment,
            game,
            playback: Playback::new(),
            times,
            orientation,
            live,
            verdict,
            at,
            engine_choice,
            engine_on,
            subject,
        }
    }

    pub fn at(self) -> NodeId {
        self.at.get()
    }

    pub fn with_node<T>(self, read: impl FnOnce(&Node) -> T) -> T {
        read(self.tree.read().node(self.at()))
    }

    pub fn with_coach<T>(self, ask: impl FnOnce(&Coach) -> T) -> T {
        ask(&Coach::new(&self.game.read_value(), &self.review.read(), &self.lines.read()))
    }

    /// `None` in a side line.
    pub fn game_ply(self) -> Option<usize> {
        self.tree.read().game_ply(self.at())
    }

    pub fn fen(self) -> String {
        self.with_node(|node| Fen::from_position(&node.position, EnPassantMode::Legal).to_string())
    }

    /// Of the game's move that led here.
    pub fn move_time(self) -> Option<MoveTime> {
        *self.times.read_value().get(self.game_ply()?.checked_sub(1)?)?
    }

    /// Plays out what the verdict is about, or stops doing so.
    pub fn toggle_demonstration(self) -> Option<()> {
        if untrack(|| self.playback.is_on()) {
            self.playback.stop();
            return None;
        }
        let (tree, at) = (self.tree.read_untracked(), self.at.get_untracked());
        let line =
            self.comment.read_untracked().as_ref()?.demonstration(self.verdict.read_untracked().as_ref()?);
        self.playback.start(tree.node(tree.parent(at)?).position.clone(), line, tree.node(at).played());
        Some(())
    }

    pub fn has_game(self) -> bool {
        self.tree.read_untracked().game_plies() > 0
    }

    pub fn is_engine_on(self) -> bool {
        self.engine_on.get()
    }

    pub fn toggle_engine(self) {
        self.engine_choice.set(Some(!self.engine_on.get_untracked()));
    }

    pub fn go(self, node: NodeId) {
        self.playback.stop();
        if self.at.get_untracked() != node {
            self.at.set(node);
        }
    }

    pub fn go_by(self, find: impl FnOnce(&Tree, NodeId) -> Option<NodeId>) {
        let found = find(&self.tree.read_untracked(), self.at.get_untracked());
        found.into_iter().for_each(|node| self.go(node));
    }

    pub fn go_to_ply(self, ply: usize) {
        self.go_by(|tree, _| Some(tree.game_node(ply)));
    }

    pub fn back_to_game(self) {
        self.go_by(|tree, at| Some(tree.game_node(tree.branch_ply(at))));
    }

    pub fn flip(self) {
        self.orientation.update(|color| *color = !*color);
    }

    pub fn play(self, played: Move) {
        self.play_line(&[UciMove::from_chess960(played)]);
    }

    pub fn play_line(self, moves: &[UciMove]) {
        let mut at = self.at.get_untracked();
        self.tree.update(|tree| {
            for uci in moves {
                let Some(next) =
                    uci.to_move(&tree.node(at).position).ok().and_then(|played| tree.play(at, played))
                else {
                    break;
                };
                at = next;
            }
        });
        self.go(at);
        self.save(Edit::Play);
    }

    pub fn promote(self) {
        self.save(Edit::Promote);
        self.tree.update(|tree| tree.promote(self.at.get_untracked()));
    }

    /// Returns what undoes it, which works even after this page has closed.
    pub fn delete(self) -> impl Fn() + Send + Sync {
        let (subject, edit) =
            (self.subject.get_value(), Edit::Restore(Box::new(self.tree.read_untracked().to_game())));
        self.save(Edit::Delete);
        let parent = self.tree.write().delete(self.at.get_untracked());
        parent.into_iter().for_each(|parent| self.go(parent));
        move || {
            self.tree.try_update(|tree| tree.apply(&edit));
            backend::tell(SaveEdit { subject: subject.clone(), edit: edit.clone() });
        }
    }

    fn save(self, edit: fn(Path) -> Edit) {
        let (tree, at) = (self.tree.read_untracked(), self.at.get_untracked());
        if tree.game_ply(at).is_none() {
            backend::tell(SaveEdit { subject: self.subject.get_value(), edit: edit(tree.path(at)) });
        }
    }
}
