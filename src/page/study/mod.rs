//! A board and its panels. What they show is decided by a [`Viewpoint`], of which this holds the one signal.

pub mod actions;
pub mod ask;
pub mod book;
mod card;
pub mod controls;
mod editing;
mod ending;
pub mod engine;
pub mod export;
mod judging;
mod line;
pub mod lookup;
pub mod move_list;
pub mod move_notes;
pub mod notes;
pub mod panel;
mod players;
pub mod stage;
pub mod verdict;

use std::collections::HashMap;

use kibitz_app::{
    library::revisions::Subject,
    screens::{
        place::{Overlay, Place, Tab},
        shown_tree::ShownTree,
        stepper::Stepper,
        viewpoint::{ShownLine, Viewpoint, Way},
    },
};
use kibitz_chess::{
    game::Game,
    ply::Ply,
    timeline::Timeline,
    timing::{self, MoveTime},
};
use kibitz_coach::commentary::Commentary;
use kibitz_pgn::tree::{Node, NodeId, Tree, edit::Path};
use kibitz_review::grading::Review;
use kibitz_words::coach::summary::StoryPoint;
use leptos::prelude::*;
use shakmaty::{Chess, Color, EnPassantMode, fen::Fen, uci::UciMove};

use self::judging::Judging;
use crate::{
    editing::Editing, memo::Memo, settings, status::Status, unsaved, widgets::sentence::Spotlight,
    words::words,
};

#[derive(Clone, Copy)]
pub struct Study {
    viewpoint: RwSignal<Viewpoint>,
    subject: StoredValue<Subject>,
    pub game: StoredValue<Game>,
    pub times: StoredValue<Vec<Option<MoveTime>>>,
    pub commentary: Memo<Commentary>,
    /// These two are as far as the user wants to see them.
    pub tree: RwSignal<Tree>,
    pub review: Memo<Review>,
    /// Parts of the viewpoint, so that only what depends on one is drawn again.
    at: Memo<NodeId>,
    pub whence: Memo<NodeId>,
    overlay: Memo<Option<Overlay>>,
    line: Memo<Option<ShownLine>>,
    pub orientation: Memo<Color>,
    pub side: Memo<Color>,
    pub tab: Memo<Option<Tab>>,
    pub shown_tab: Memo<Tab>,
    pub is_hidden: Memo<bool>,
    engine_on: Memo<bool>,
    /// What the worker says of the move and of the position on the board.
    pub judging: Judging,
    spotlight: Spotlight,
    editing: Editing,
    shown_tree: StoredValue<ShownTree>,
    /// Told when `tree` changes in more than its notes.
    reshaped: Trigger,
    /// What was typed on a move and is too long to keep.
    overlong: RwSignal<HashMap<Path, String>>,
    status: Status,
}

fn are_verdicts_hidden() -> bool {
    settings::with(|settings| settings.hides_verdicts)
}

fn part<T: PartialEq + Send + Sync + 'static>(
    viewpoint: RwSignal<Viewpoint>,
    read: fn(&Viewpoint) -> T,
) -> Memo<T> {
    Memo::new(move |_| read(&viewpoint.read()))
}

impl Study {
    /// `own_side` goes at the bottom, unless `place` says otherwise.
    pub fn new(
        subject: Subject,
        game: &Game,
        commentary: Memo<Commentary>,
        own_side: Color,
        place: Place,
    ) -> Study {
        let is_board = matches!(subject, Subject::Board(_));
        let (editing, mut shown_tree) = (Editing::new(subject.clone(), game, true), ShownTree::new(is_board));
        let version = untrack(|| editing.version());
        let mut tree = shown_tree.draw(game, version);
        let first = Viewpoint::new(&tree, is_board, own_side, place);
        if first.is_hidden(untrack(are_verdicts_hidden)) {
            shown_tree.hide_all_but(game, Some(tree.path(first.at())));
            tree = shown_tree.draw(game, version);
        }

        let (viewpoint, tree, subject) =
            (RwSignal::new(first), RwSignal::new(tree), StoredValue::new(subject));
        let (at, overlay) = (part(viewpoint, Viewpoint::at), part(viewpoint, Viewpoint::overlay));
        let is_hidden = Memo::new(move |_| viewpoint.read().is_hidden(are_verdicts_hidden()));
        let engine_on = Memo::new(move |_| viewpoint.read().is_engine_on(&tree.read(), is_hidden.get()));
        let review = Memo::new(move |_| match is_hidden.get() {
            true => commentary.read().review.without_results(),
            false => commentary.read().review.clone(),
        });
        let is_shown = Memo::new(move |_| !is_hidden.get() || viewpoint.read().is_revealed());
        let study = Study {
            viewpoint,
            subject,
            game: StoredValue::new(game.clone()),
            times: StoredValue::new(timing::move_times(game)),
            commentary,
            tree,
            review,
            at,
            whence: part(viewpoint, Viewpoint::whence),
            overlay,
            line: part(viewpoint, |own| own.line().cloned()),
            orientation: part(viewpoint, |own| own.orientation),
            side: part(viewpoint, |own| own.side),
            tab: part(viewpoint, |own| own.tab),
            shown_tab: Memo::new(move |_| viewpoint.read().shown_tab(review.read().report.is_some())),
            is_hidden,
            engine_on,
            judging: Judging::follow(judging::Inputs {
                viewpoint,
                subject,
                tree,
                at,
                overlay,
                commentary,
                engine_on,
                is_shown,
            }),
            spotlight: Spotlight::default(),
            editing,
            shown_tree: StoredValue::new(shown_tree),
            reshaped: Trigger::new(),
            overlong: RwSignal::default(),
            status: Status::get(),
        };
        study.follow_edits();
        unsaved::warn_while(move || !study.overlong.read().is_empty());
        study
    }

    /// Every change of the viewpoint goes through here.
    pub fn change(self, change: impl FnOnce(&mut Viewpoint, &Tree)) {
        let mut viewpoint = self.viewpoint.get_untracked();
        change(&mut viewpoint, &self.tree.read_untracked());
        if viewpoint != *self.viewpoint.read_untracked() {
            self.viewpoint.set(viewpoint);
        }
    }

    /// The same for one that takes the user somewhere else.
    fn move_on(self, change: impl FnOnce(&mut Viewpoint, &Tree)) {
        self.spotlight.clear();
        self.change(change);
    }

    pub fn place(self) -> Place {
        self.viewpoint.read().place(&self.tree.read())
    }

    pub fn at(self) -> NodeId {
        self.at.get()
    }

    pub fn overlay(self) -> Option<Overlay> {
        self.overlay.get()
    }

    pub fn with_node<T>(self, read: impl FnOnce(&Node) -> T) -> T {
        read(self.tree.read().node(self.at()))
    }

    /// Of the line of Why or Best, while that covers the board.
    fn with_line<T>(self, read: impl FnOnce(&Stepper) -> T) -> Option<T> {
        self.line.read().as_ref().map(|line| read(&line.stepper))
    }

    fn is_in_line(self) -> bool {
        self.line.read().is_some()
    }

    /// The moves of Why or Best that are on the board, in place of the move that they are about.
    fn shown_line(self) -> Option<Vec<UciMove>> {
        self.with_line(|line| line.played().to_vec())
    }

    /// Of the game's own moves.
    pub fn timeline(self) -> Timeline {
        Timeline::of(&self.game.read_value())
    }

    /// The side's summary, once the review is done. The `reader`'s side is called "you".
    pub fn summary(self, reader: Option<Color>) -> Option<Vec<StoryPoint>> {
        Some(words().summary(&self.timeline(), self.commentary.read().summary(self.side.get())?, reader))
    }

    /// The position after the move that decided the game, once the user may know it.
    pub fn deciding(self) -> Option<NodeId> {
        let ply = self.commentary.read().summary(Color::White)?.decision.ply();
        (!self.is_hidden.get()).then(|| self.tree.read().game_node(ply + 1))
    }

    pub fn show_summary(self) {
        match untrack(|| self.deciding()) {
            Some(deciding) => self.move_on(|viewpoint, _| viewpoint.show_summary(deciding)),
            None => self.go(NodeId::ROOT),
        }
    }

    /// Whether the user is before the first move, where the summary may have put a later one on the board.
    pub fn is_at_start(self) -> bool {
        self.whence.get() == NodeId::ROOT
    }

    /// `None` in a side line.
    pub fn game_ply(self) -> Option<Ply> {
        self.tree.read().game_ply(self.at())
    }

    /// The one on the board, which inside Why or Best is not the move's own.
    pub fn position(self) -> Chess {
        self.with_line(Stepper::scene)
            .map_or_else(|| self.with_node(|node| node.position.clone()), |scene| scene.0)
    }

    pub fn fen(self) -> String {
        Fen::from_position(&self.position(), EnPassantMode::Legal).to_string()
    }

    /// Of the game's move that led here.
    pub fn move_time(self) -> Option<MoveTime> {
        *self.times.read_value().get(self.game_ply()?.checked_sub(1)?.index())?
    }

    pub fn is_received(self) -> bool {
        self.viewpoint.read_untracked().received().is_some()
    }

    pub fn has_game(self) -> bool {
        self.tree.read_untracked().game_plies() > 0
    }

    pub fn is_engine_on(self) -> bool {
        self.engine_on.get()
    }

    pub fn toggle_engine(self) {
        let was_on = self.engine_on.get_untracked();
        self.change(|viewpoint, _| viewpoint.switch_engine(!was_on));
    }

    pub fn open_tab(self, tab: Tab) {
        self.change(|viewpoint, _| viewpoint.open_tab(Some(tab)));
    }

    pub fn go(self, node: NodeId) {
        self.move_on(|viewpoint, _| viewpoint.go(node));
    }

    pub fn go_by(self, find: impl FnOnce(&Tree, NodeId) -> Option<NodeId>) {
        self.move_on(|viewpoint, tree| {
            find(tree, viewpoint.at()).into_iter().for_each(|node| viewpoint.go(node))
        });
    }

    pub fn go_to_ply(self, ply: Ply) {
        self.go_by(|tree, _| Some(tree.game_node(ply)));
    }

    fn step(self, way: Way) {
        let is_line_coming = self.judging.is_line_coming.get_untracked();
        self.move_on(|viewpoint, tree| viewpoint.step(tree, way, is_line_coming));
    }

    pub fn look(self, overlay: Option<Overlay>) {
        self.move_on(|viewpoint, _| viewpoint.look(overlay));
    }

    fn toggle(self, overlay: Overlay) {
        let has_verdict = self.judging.explained.read_untracked().is_some();
        self.move_on(|viewpoint, _| viewpoint.toggle(overlay, has_verdict));
    }

    fn toggle_verdicts(self) {
        let (before, mut after) = (untrack(are_verdicts_hidden), false);
        self.change(|viewpoint, _| after = viewpoint.toggle_verdicts(before));
        if after != before {
            settings::change(|settings| settings.hides_verdicts = after);
        }
    }
}
