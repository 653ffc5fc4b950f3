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
use kibitz_app::{
    calls::{SaveEdit, ViewLines},
    replies::Subject,
};
use kibitz_core::{
    coach::{Coach, CoachLines, Comment},
    game::Game,
    live::{self, Request, View},
    review::{Review, Verdict},
    timeline::Timeline,
    timing::{self, MoveTime},
    tree::{Edit, Node, NodeId, Path, Tree},
};
use leptos::prelude::*;
pub use lookup::LookUps;
pub use move_list::MoveList;
use shakmaty::{Color, EnPassantMode, Move, fen::Fen, uci::UciMove};
pub use stage::Stage;
pub use verdict::VerdictCard;

use crate::{
    follow::{Followed, follow},
    playback::Playback,
    reactive::effect,
    status::Status,
    words::words,
};

#[derive(Clone, Copy)]
pub struct Study {
    pub tree: RwSignal<Tree>,
    pub review: Memo<Review>,
    pub lines: Memo<CoachLines>,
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
    stored: Followed<Option<Box<Game>>>,
    status: Status,
}

fn tree_of(subject: &Subject, game: &Game) -> Tree {
    match subject {
        Subject::Game(_) => Tree::of_game(game),
        Subject::Board(_) => Tree::of_board(game),
    }
}

impl Study {
    pub fn new(
        subject: Subject,
        game: &Game,
        review: Memo<Review>,
        lines: Memo<CoachLines>,
        orientation: Color,
    ) -> Study {
        let (tree, game) = (tree_of(&subject, game), StoredValue::new(game.clone()));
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
        let stored = follow(move || Some(ViewLines { subject: subject.get_value() }));
        let study = Study {
            stored,
            status: Status::get(),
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
        };
        effect(move || stored.value.read().as_ref()?.as_ref().map(|game| untrack(|| study.catch_up(game))));
        study
    }

    /// Takes the stored lines where they differ from those shown, and stays at the move or as near it as is left.
    fn catch_up(self, stored: &Game) {
        if self.tree.read().to_game().line() != stored.line() {
            let (mut path, tree) =
                (self.tree.read().path(self.at()), tree_of(&self.subject.read_value(), stored));
            while tree.follow(&path).is_none() && path.pop().is_some() {}
            let at = tree.follow(&path).unwrap_or(NodeId::ROOT);
            self.at.set(NodeId::ROOT);
            self.tree.set(tree);
            self.at.set(at);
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

    /// Offers to undo it, which works even after this page has closed.
    pub fn delete(self) {
        let (Study { stored, status, .. }, subject) = (self, self.subject.get_value());
        let (tree, at) = (self.tree.get_untracked(), self.at.get_untracked());
        let put_back = SaveEdit { subject: subject.clone(), edit: Edit::Restore(Box::new(tree.to_game())) };
        let undo = move || {
            stored.edit(put_back.clone(), move |saved| {
                saved.unwrap_or_else(|refused| status.say_refused(refused))
            })
        };
        let Some(parent) = self.tree.write().delete(at) else { return };
        self.go(parent);
        stored.edit(SaveEdit { subject, edit: Edit::Delete(tree.path(at)) }, move |saved| match saved {
            Ok(()) => status.offer(words().get("lines-deleted"), "undo", undo),
            Err(refused) => status.say_refused(refused),
        });
    }

    /// If the store refuses, the board goes back to what is stored.
    fn save(self, edit: fn(Path) -> Edit) {
        let (tree, at, status) = (self.tree.read_untracked(), self.at.get_untracked(), self.status);
        if tree.game_ply(at).is_none() {
            let save = SaveEdit { subject: self.subject.get_value(), edit: edit(tree.path(at)) };
            self.stored.edit(save, move |saved| saved.unwrap_or_else(|refused| status.say_refused(refused)));
        }
    }
}
