//! Where the user is in a game or on a board, and how they look at it.

use kibitz_coach::{fact::Explained, question::Question, variation::Variation};
use kibitz_pgn::{
    note::Pen,
    tree::{NodeId, Tree},
};
use shakmaty::Color;

use super::{
    place::{Overlay, Place, Tab},
    stepper::Stepper,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    First,
    Previous,
    Next,
    Last,
}

impl Way {
    fn frame_after(self, frame: usize) -> usize {
        match self {
            Way::First => 0,
            Way::Previous => frame.saturating_sub(1),
            Way::Next => frame.saturating_add(1),
            Way::Last => usize::MAX,
        }
    }
}

/// The line of Why or Best. Once it is shown, a deeper search changes nothing under the user.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownLine {
    pub variation: Variation,
    pub stepper: Stepper,
    /// What it was made from.
    pub basis: Explained,
}

/// A review opens on its summary, with the deciding move on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Summary {
    /// The review is not done, and the user has not gone anywhere.
    Awaited,
    Shown,
    Left,
}

/// The other tabs work on the position on the board.
fn goes_with_summary(tab: Option<Tab>) -> bool {
    matches!(tab, None | Some(Tab::Moves | Tab::Report))
}

/// A line opens with its first move on the board.
const FIRST_FRAME: usize = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Viewpoint {
    /// The side at the bottom.
    pub orientation: Color,
    /// Whose summary and key moments are shown.
    pub side: Color,
    /// `None` until the user chooses one.
    pub tab: Option<Tab>,
    is_board: bool,
    own_side: Color,
    at: NodeId,
    has_left_start: bool,
    summary: Summary,
    overlay: Option<Overlay>,
    line: Option<ShownLine>,
    /// The step that the URL asks for in a Why or Best line that has not arrived yet.
    addressed_frame: Option<usize>,
    /// Where the user has stepped to while the line was on its way.
    early_frame: Option<usize>,
    /// The one move whose verdict shows while the others are hidden.
    revealed: Option<NodeId>,
    /// A link hides the verdicts of this game alone, and changes no setting.
    is_hidden_by_link: bool,
    engine_choice: Option<bool>,
    pen: Option<Pen>,
    /// What was asked, and about which position.
    question: Option<(NodeId, Question)>,
    /// The review as the share link carried it.
    received: Option<String>,
}

impl Viewpoint {
    /// `own_side` goes at the bottom, unless `place` says otherwise.
    pub fn new(tree: &Tree, is_board: bool, own_side: Color, place: Place) -> Viewpoint {
        let (at, orientation) = (place.node(tree), place.orientation.unwrap_or(own_side));
        // A URL with Why, Best or Retry open was made with this move's verdict already revealed.
        let is_revealed = matches!(place.overlay, Some(Overlay::Why | Overlay::Best | Overlay::Retry));
        let is_plain = at == NodeId::ROOT && place.overlay.is_none() && goes_with_summary(place.tab);
        Viewpoint {
            orientation,
            side: place.side.unwrap_or(orientation),
            tab: place.tab,
            is_board,
            own_side,
            at,
            has_left_start: at != NodeId::ROOT,
            summary: if is_plain && !is_board { Summary::Awaited } else { Summary::Left },
            overlay: place.overlay,
            line: None,
            addressed_frame: place.step,
            early_frame: None,
            revealed: is_revealed.then_some(at),
            is_hidden_by_link: place.hides_verdicts,
            engine_choice: None,
            pen: None,
            question: None,
            received: place.review,
        }
    }

    /// The place to put in the URL, leaving out the fields that have their default values.
    pub fn place(&self, tree: &Tree) -> Place {
        let frame = self.line.as_ref().map(|line| line.stepper.frame());
        Place {
            orientation: Some(self.orientation).filter(|bottom| *bottom != self.own_side),
            side: Some(self.side).filter(|side| *side != self.orientation),
            tab: self.tab,
            overlay: self.overlay,
            step: self.addressed_frame.or(frame.filter(|frame| *frame != FIRST_FRAME)),
            hides_verdicts: self.is_hidden_by_link,
            review: self.received.clone(),
            ..Place::of(tree, self.whence())
        }
    }

    pub fn at(&self) -> NodeId {
        self.at
    }

    /// Where the user goes on from. The summary stands before the first move, whichever one it shows.
    pub fn whence(&self) -> NodeId {
        if self.summary == Summary::Shown { NodeId::ROOT } else { self.at }
    }

    /// Shows the summary over the position after the `deciding` move.
    pub fn show_summary(&mut self, deciding: NodeId) {
        self.look(None);
        self.tab.take_if(|tab| !goes_with_summary(Some(*tab)));
        (self.at, self.summary) = (deciding, Summary::Shown);
    }

    /// The same once the review is done, unless the user has gone somewhere meanwhile.
    pub fn offer_summary(&mut self, deciding: NodeId) {
        if self.summary == Summary::Awaited {
            self.show_summary(deciding);
        }
    }

    pub fn open_tab(&mut self, tab: Option<Tab>) {
        self.tab = tab;
        if !goes_with_summary(tab) {
            self.summary = Summary::Left;
        }
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub fn line(&self) -> Option<&ShownLine> {
        self.line.as_ref()
    }

    pub fn received(&self) -> Option<&String> {
        self.received.as_ref()
    }

    pub fn go(&mut self, node: NodeId) {
        self.look(None);
        self.stay_at(node);
    }

    /// The same move, in a tree that has been made again.
    pub fn stay_at(&mut self, node: NodeId) {
        self.at = node;
        self.has_left_start |= self.whence() != NodeId::ROOT;
    }

    /// Through the line that covers the move, or else through the moves.
    pub fn step(&mut self, tree: &Tree, way: Way, is_line_coming: bool) {
        if let Some(ShownLine { stepper, .. }) = &mut self.line {
            return stepper.go(way.frame_after(stepper.frame()));
        }
        if is_line_coming {
            self.early_frame = Some(way.frame_after(self.wanted_frame()));
            return;
        }
        let next = match way {
            Way::First => Some(NodeId::ROOT),
            Way::Previous if self.summary == Summary::Shown => Some(NodeId::ROOT),
            Way::Previous => tree.parent(self.at),
            Way::Next => tree.onward(self.whence()),
            Way::Last => Some(tree.line_end(self.at)),
        };
        next.into_iter().for_each(|node| self.go(node));
    }

    pub fn go_in_line(&mut self, frame: usize) {
        self.line.iter_mut().for_each(|line| line.stepper.go(frame));
    }

    pub fn back_to_game(&mut self, tree: &Tree) {
        self.go(tree.game_node(tree.branch_ply(self.at)));
    }

    /// Closes whatever was opened last. On a small screen the tabs are a drawer, which closes too.
    pub fn escape(&mut self, tree: &Tree, has_drawer: bool) {
        if self.overlay.is_some() {
            self.look(None);
        } else if tree.game_plies() > 0 && tree.game_ply(self.at).is_none() {
            self.back_to_game(tree);
        } else if has_drawer {
            self.tab = None;
        }
    }

    pub fn look(&mut self, overlay: Option<Overlay>) {
        self.summary = Summary::Left;
        (self.overlay, self.line, self.addressed_frame, self.early_frame) = (overlay, None, None, None);
    }

    /// Nothing opens on a move without a verdict.
    pub fn toggle(&mut self, overlay: Overlay, has_verdict: bool) {
        match self.overlay {
            Some(open) if open == overlay => self.look(None),
            _ if has_verdict => self.look(Some(overlay)),
            _ => {}
        }
    }

    /// The open Why or Best overlay, if its line has yet to be fetched. A step in the URL waits for the
    /// finished review, since only that is sure to have the same line.
    pub fn wanted_line(&self, tree: &Tree, is_review_done: bool) -> Option<Overlay> {
        let must_wait = self.addressed_frame.is_some() && tree.game_ply(self.at).is_some() && !is_review_done;
        self.overlay.filter(|overlay| {
            matches!(overlay, Overlay::Why | Overlay::Best) && self.line.is_none() && !must_wait
        })
    }

    fn wanted_frame(&self) -> usize {
        self.early_frame.or(self.addressed_frame).unwrap_or(FIRST_FRAME)
    }

    /// The line starts from the position before the move.
    pub fn show_line(&mut self, tree: &Tree, variation: Variation, basis: Explained) {
        let before = tree.node(tree.parent(self.at).unwrap_or_default()).position.clone();
        let stepper = Stepper::new(before, variation.line.clone(), self.wanted_frame());
        (self.line, self.addressed_frame, self.early_frame) =
            (Some(ShownLine { variation, stepper, basis }), None, None);
    }

    /// The report opens by itself, unless that would take the moves from someone who is reading them.
    pub fn shown_tab(&self, has_report: bool) -> Tab {
        self.tab.unwrap_or(if has_report && !self.has_left_start { Tab::Report } else { Tab::Moves })
    }

    /// A second press on the open tab closes the drawer.
    pub fn press_tab(&mut self, tab: Tab, has_drawer: bool) {
        self.open_tab(Some(tab).filter(|tab| self.tab != Some(*tab) || !has_drawer));
    }

    pub fn flip(&mut self) {
        self.orientation = !self.orientation;
    }

    pub fn follow_side(&mut self, side: Color) {
        (self.side, self.orientation) = (side, side);
    }

    /// Until the user chooses, the engine runs wherever the review has nothing to say.
    pub fn is_engine_on(&self, tree: &Tree, is_hidden: bool) -> bool {
        self.engine_choice.unwrap_or_else(|| self.is_board || tree.game_ply(self.at).is_none() && !is_hidden)
    }

    pub fn switch_engine(&mut self, is_on: bool) {
        self.engine_choice = Some(is_on);
        self.summary = Summary::Left;
    }

    /// Whether the verdicts are hidden. `by_settings` says whether the settings hide them.
    pub fn is_hidden(&self, by_settings: bool) -> bool {
        !self.is_board && (self.is_hidden_by_link || by_settings)
    }

    /// Gives what the settings must now say. Showing what only a link hid leaves them as they are.
    pub fn toggle_verdicts(&mut self, by_settings: bool) -> bool {
        let was_hidden = self.is_hidden(by_settings);
        self.is_hidden_by_link = false;
        !was_hidden
    }

    /// The verdicts have just been hidden or shown.
    pub fn note_hiding(&mut self, is_hidden: bool) {
        // The deciding move would give the game away.
        self.at = self.whence();
        self.look(None);
        self.revealed = None;
        self.engine_choice.take_if(|_| is_hidden);
    }

    pub fn reveal(&mut self) {
        self.revealed = Some(self.at);
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed == Some(self.at)
    }

    /// Whether a touch on the board is a question, and a move there is not played.
    pub fn is_asking(&self) -> bool {
        self.tab == Some(Tab::Ask) && self.line.is_none()
    }

    pub fn ask(&mut self, question: Question) {
        self.look(None);
        self.question = Some((self.at, question));
    }

    /// One about a move or a piece is of its own position. The others follow the user from move to move.
    pub fn question(&self) -> Option<Question> {
        let (at, question) = self.question.filter(|_| self.is_asking())?;
        (at == self.at || matches!(question, Question::Threat | Question::Plans)).then_some(question)
    }

    pub fn chosen_pen(&self) -> Option<Pen> {
        self.pen
    }

    pub fn toggle_pen(&mut self, pen: Pen) {
        self.pen = Some(pen).filter(|pen| self.pen != Some(*pen));
    }

    /// The one that a touch on the board draws with: the chosen one, while its button is in view.
    pub fn pen(&self) -> Option<Pen> {
        self.pen.filter(|_| self.tab == Some(Tab::Notes) && self.line.is_none())
    }
}
