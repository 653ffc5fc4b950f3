//! Walking through a game and trying moves in it: the state that a board and its panels share.

mod card;
mod commentary;
mod controls;
mod editing;
mod ending;
mod engine;
mod export;
mod hiding;
mod judging;
mod lens;
mod line;
mod lookup;
mod move_list;
mod move_notes;
mod notes;
mod panel;
mod players;
mod stage;
mod verdict;

use std::collections::HashMap;

pub use controls::Controls;
pub use engine::EnginePanel;
pub use export::Printout;
use kibitz_app::{
    replies::Subject,
    screens::{Lens, Place, Stepper, Tab},
};
use kibitz_core::{
    coach::{Coach, CoachLines, Comment, Variation},
    game::Game,
    live::View,
    note::Pen,
    review::{Review, Verdict},
    score::Score,
    timeline::Timeline,
    timing::{self, MoveTime},
    training::Puzzle,
    tree::{Node, NodeId, Path, Tree, Veil},
};
use leptos::prelude::*;
pub use lookup::LookUps;
pub use move_list::MoveList;
pub use move_notes::MoveNotes;
pub use notes::Notes;
pub use panel::{TabPanel, Tabs};
use shakmaty::{Chess, Color, EnPassantMode, fen::Fen};
pub use stage::Stage;
pub use verdict::VerdictCard;

use crate::{
    editing::Editing, playback::Playback, reactive::effect, settings, status::Status, unsaved,
    widgets::Spotlight, words::words,
};

#[derive(Clone, Copy)]
pub struct Study {
    pub game: StoredValue<Game>,
    /// These two are as far as the user wants to see them.
    pub tree: RwSignal<Tree>,
    pub review: Memo<Review>,
    pub whole_review: Memo<Review>,
    pub is_hidden: Memo<bool>,
    pub orientation: RwSignal<Color>,
    /// Whose summary and key moments are shown.
    pub side: RwSignal<Color>,
    /// What the engine says of the position on the board.
    pub live: Memo<View>,
    /// On the move that led here: the review's in the game, and an estimate elsewhere.
    pub verdict: Memo<Option<Verdict>>,
    pub times: StoredValue<Vec<Option<MoveTime>>>,
    pub shown_tab: Memo<Tab>,
    /// `None` until the user chooses one.
    pub tab: RwSignal<Option<Tab>>,
    /// It takes the board's place, and its engine.
    pub puzzle: RwSignal<Option<Puzzle>>,
    /// What the review gives a move that leaves the game by one of its own lines.
    reviewed_score: Memo<Option<Score>>,
    lines: Memo<CoachLines>,
    comment: Memo<Option<Comment>>,
    commentary: RwSignal<Vec<Comment>>,
    at: RwSignal<NodeId>,
    lens: RwSignal<Option<Lens>>,
    /// The line that `playback` steps through.
    variation: RwSignal<Option<Variation>>,
    /// How far into its line the address wants a lens that is not yet filled.
    first_step: RwSignal<Option<usize>>,
    playback: Playback,
    spotlight: Spotlight,
    /// The one move whose verdict shows while the others are hidden.
    revealed: RwSignal<Option<NodeId>>,
    /// A link hides the verdicts of this game alone, and changes no setting.
    hidden_by_link: RwSignal<bool>,
    veil: StoredValue<Option<Veil>>,
    /// Until the user chooses, the engine runs wherever the review has nothing to say.
    engine_choice: RwSignal<Option<bool>>,
    engine_on: Memo<bool>,
    own_side: Color,
    /// The review as the share link carried it.
    received: StoredValue<Option<String>>,
    subject: StoredValue<Subject>,
    editing: Editing,
    /// The version of the game that `tree` shows, unless it is due to be made again.
    drawn: StoredValue<Option<u32>>,
    /// Told when `tree` changes in more than its notes.
    reshaped: Trigger,
    /// What was typed on a move and is too long to keep.
    overlong: RwSignal<HashMap<Path, String>>,
    /// While there is one, a touch on the board draws.
    pen: RwSignal<Option<Pen>>,
    status: Status,
}

fn blank(review: &Review) -> Review {
    let (points, verdicts) = (vec![None; review.points.len()], vec![None; review.verdicts.len()]);
    Review { points, verdicts, opening: review.opening.clone(), phases: review.phases, report: None }
}

fn tree_of(subject: &Subject, game: &Game) -> Tree {
    match subject {
        Subject::Game(_) => Tree::of_game(game),
        Subject::Board(_) => Tree::of_board(game),
    }
}

impl Study {
    /// `own_side` goes at the bottom, unless `place` says otherwise.
    pub fn new(
        subject: Subject,
        game: &Game,
        whole_review: Memo<Review>,
        lines: Memo<CoachLines>,
        own_side: Color,
        place: Place,
    ) -> Study {
        let is_board = matches!(subject, Subject::Board(_));
        let hidden_by_link = RwSignal::new(place.hides_verdicts);
        let is_hidden = Memo::new(move |_| {
            !is_board && (hidden_by_link.get() || settings::with(|settings| settings.hides_verdicts))
        });
        let whole = tree_of(&subject, game);
        let first = place.node(&whole);
        let veil = is_hidden.get_untracked().then(|| Veil::new(game, whole.path(first)));
        let (at, tree) =
            (RwSignal::new(first), RwSignal::new(veil.as_ref().map_or(whole, |veil| veil.over(game))));
        let game = StoredValue::new(game.clone());
        // Whoever looked into this verdict had already shown it.
        let is_revealed = matches!(place.lens, Some(Lens::Why | Lens::Best | Lens::Retry));
        let (engine_choice, revealed) = (RwSignal::new(None), RwSignal::new(is_revealed.then_some(first)));
        let (puzzle, tab) = (RwSignal::new(None), RwSignal::new(place.tab));
        let game_ply = Memo::new(move |_| tree.read().game_ply(at.get()));
        let review =
            Memo::new(
                move |_| if is_hidden.get() { blank(&whole_review.read()) } else { whole_review.get() },
            );
        let engine_on = Memo::new(move |_| {
            engine_choice.get().unwrap_or_else(|| is_board || game_ply.get().is_none() && !is_hidden.get())
        });
        let judging::Judging { live, verdict: estimate, reviewed_score } =
            judging::follow(tree, at, whole_review, engine_on, move || puzzle.read().is_some());
        let verdict = Memo::new(move |_| match game_ply.get() {
            _ if is_hidden.get() && revealed.get() != Some(at.get()) => None,
            Some(ply) => whole_review.read().verdict(ply.checked_sub(1)?).cloned(),
            None => estimate.get(),
        });
        let comment = Memo::new(move |_| match (game_ply.get(), verdict.get()?) {
            (Some(ply), _) => Coach::new(&game.read_value(), &whole_review.read(), &lines.read())
                .comment(ply.checked_sub(1)?),
            (None, verdict) => {
                let (start, moves) = tree.read().history(at.get());
                // The estimate may still be that of the last position looked at.
                let last =
                    moves.len().checked_sub(1).filter(|_| verdict.played.moves.first() == moves.last())?;
                Some(Comment::of(&Timeline::play(&start, moves), last, &verdict, &CoachLines::default()))
            }
        });
        // The report opens by itself, unless that would take the moves from someone who is reading them.
        let has_stepped =
            Memo::new(move |last: Option<&bool>| last == Some(&true) || game_ply.get() != Some(0));
        let shown_tab = Memo::new(move |_| {
            let opens_on_report = !has_stepped.get() && review.read().report.is_some();
            tab.get().unwrap_or(if opens_on_report { Tab::Report } else { Tab::Moves })
        });
        let (orientation, subject) = (place.orientation.unwrap_or(own_side), StoredValue::new(subject));
        let editing = Editing::new(subject.get_value(), &game.read_value(), true);
        let study = Study {
            game,
            tree,
            review,
            whole_review,
            is_hidden,
            orientation: RwSignal::new(orientation),
            side: RwSignal::new(place.side.unwrap_or(orientation)),
            live,
            verdict,
            times: StoredValue::new(timing::move_times(&game.read_value())),
            shown_tab,
            tab,
            puzzle,
            reviewed_score,
            lines,
            comment,
            commentary: commentary::commentary(game, whole_review, lines),
            at,
            lens: RwSignal::new(place.lens),
            variation: RwSignal::new(None),
            first_step: RwSignal::new(place.step),
            playback: Playback::new(),
            spotlight: Spotlight::default(),
            revealed,
            hidden_by_link,
            veil: StoredValue::new(veil),
            engine_choice,
            engine_on,
            own_side,
            received: StoredValue::new(place.review),
            subject,
            editing,
            drawn: StoredValue::new(Some(untrack(|| editing.version()))),
            reshaped: Trigger::new(),
            overlong: RwSignal::default(),
            pen: RwSignal::new(None),
            status: Status::get(),
        };
        effect(move || {
            editing.version();
            editing.arrival.track();
            let arrival = editing.arrival.write_untracked().take().inspect(|_| study.look(None));
            study.catch_up(arrival.unwrap_or_else(|| study.path()));
            Some(())
        });
        Effect::watch(move || is_hidden.get(), move |hides, _, _| study.draw_veil(*hides), false);
        unsaved::warn_while(move || !study.overlong.read().is_empty());
        study.fill_lenses();
        study
    }

    /// Without what is as it would be anyway.
    pub fn place(self) -> Place {
        let orientation = self.orientation.get();
        Place {
            orientation: Some(orientation).filter(|bottom| *bottom != self.own_side),
            side: Some(self.side.get()).filter(|side| *side != orientation),
            tab: self.tab.get(),
            lens: self.lens(),
            step: self.first_step.get().or(self.playback.with(Stepper::frame).filter(|step| *step != 1)),
            hides_verdicts: self.hidden_by_link.get(),
            review: self.received.get_value(),
            ..Place::of(&self.tree.read(), self.at())
        }
    }

    pub fn at(self) -> NodeId {
        self.at.get()
    }

    pub fn with_node<T>(self, read: impl FnOnce(&Node) -> T) -> T {
        read(self.tree.read().node(self.at()))
    }

    pub fn with_coach<T>(self, ask: impl FnOnce(&Coach) -> T) -> T {
        ask(&Coach::new(&self.game.read_value(), &self.whole_review.read(), &self.lines.read())
            .remembering(&self.commentary.read()))
    }

    /// The sentences of the side's summary, each with the ply of its move, once they are ready.
    pub fn summary(self) -> Option<Vec<(usize, String)>> {
        (!self.commentary.read().is_empty()).then_some(())?;
        self.with_coach(|coach| Some(words().summary(coach.timeline(), &coach.summary(self.side.get())?)))
    }

    /// `None` in a side line.
    pub fn game_ply(self) -> Option<usize> {
        self.tree.read().game_ply(self.at())
    }

    /// The one on the board, which inside Why or Best is not the move's own.
    pub fn position(self) -> Chess {
        self.playback.scene().map_or_else(|| self.with_node(|node| node.position.clone()), |scene| scene.0)
    }

    pub fn fen(self) -> String {
        Fen::from_position(&self.position(), EnPassantMode::Legal).to_string()
    }

    /// Of the game's move that led here.
    pub fn move_time(self) -> Option<MoveTime> {
        *self.times.read_value().get(self.game_ply()?.checked_sub(1)?)?
    }

    pub fn is_received(self) -> bool {
        self.received.read_value().is_some()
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
        self.look(None);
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
}
