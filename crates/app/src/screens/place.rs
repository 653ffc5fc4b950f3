//! Where the user is in a game, as the end of an address: `/PLY?line=e2e4,e7e5&board=black&tab=report&show=why`.

use std::fmt;

use kibitz_chess::ply::Ply;
use kibitz_pgn::tree::{NodeId, Tree, edit::Path};
use shakmaty::Color;
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Moves,
    Report,
    Ask,
    Notes,
    Book,
    People,
    Position,
}

/// What covers the plain view of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Why,
    Best,
    Retry,
    /// Of the game's next move.
    Guess,
    /// The end of the walk.
    Lesson,
    Print,
}

impl Overlay {
    /// Whether the overlay fills the screen. One that does gets its own entry in the browser's history.
    pub fn fills_screen(self) -> bool {
        matches!(self, Overlay::Retry | Overlay::Guess | Overlay::Print)
    }
}

/// Whatever is `None` takes the page's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Of the game's last position on the way.
    pub ply: Ply,
    /// The side line from there.
    pub line: Path,
    /// The side at the bottom.
    pub orientation: Option<Color>,
    /// The side whose summary and key moments are shown, if that is another.
    pub side: Option<Color>,
    pub tab: Option<Tab>,
    pub overlay: Option<Overlay>,
    /// How many moves of the line of Why or Best are on the board.
    pub step: Option<usize>,
    /// Whether the verdicts are hidden here, whatever the settings say.
    pub hides_verdicts: bool,
    /// The review that a share link carries. It comes last, so that a link cut short loses only that.
    pub review: Option<String>,
}

impl Place {
    pub fn at(ply: Ply) -> Place {
        Place { ply, ..Place::default() }
    }

    pub fn of(tree: &Tree, id: NodeId) -> Place {
        let ply = tree.branch_ply(id);
        Place { line: tree.path(id).split_off(ply.index()), ..Place::at(ply) }
    }

    /// As far along the line as the tree has it.
    pub fn node(&self, tree: &Tree) -> NodeId {
        let mut at = tree.game_node(self.ply);
        for step in &self.line {
            let Some(next) = tree.child(at, *step) else { break };
            at = next;
        }
        at
    }

    /// Takes what it can of `PLY?QUERY`.
    pub fn read(text: &str) -> Place {
        let (ply, query) = text.split_once('?').unwrap_or((text, ""));
        let mut place = Place::at(ply.parse().unwrap_or(Ply::START));
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            let step = |step: &str| {
                let (uci, nth) = step.split_once('~').unwrap_or((step, "0"));
                Some((uci.parse().ok()?, nth.parse().ok()?))
            };
            match name {
                "line" => place.line = value.split(',').map_while(step).collect(),
                "board" => place.orientation = value.parse().ok(),
                "side" => place.side = value.parse().ok(),
                "tab" => place.tab = value.parse().ok(),
                "show" => place.overlay = value.parse().ok(),
                "step" => place.step = value.parse().ok(),
                "verdicts" => place.hides_verdicts = value == "hidden",
                "review" => place.review = Some(value.to_owned()),
                _ => {}
            }
        }
        place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ply > Ply::START {
            write!(f, "/{}", self.ply)?;
        }
        let steps = self
            .line
            .iter()
            .map(|(uci, nth)| if *nth == 0 { uci.to_string() } else { format!("{uci}~{nth}") });
        let fields = [
            ("line", (!self.line.is_empty()).then(|| steps.collect::<Vec<_>>().join(","))),
            ("board", self.orientation.map(|color| color.to_string())),
            ("side", self.side.map(|color| color.to_string())),
            ("tab", self.tab.map(|tab| <&str>::from(tab).to_owned())),
            ("show", self.overlay.map(|overlay| <&str>::from(overlay).to_owned())),
            ("step", self.step.map(|step| step.to_string())),
            ("verdicts", self.hides_verdicts.then(|| "hidden".to_owned())),
            ("review", self.review.clone()),
        ];
        let mut given = fields.into_iter().filter_map(|(name, value)| Some((name, value?))).enumerate();
        given.try_for_each(|(index, (name, value))| {
            write!(f, "{}{name}={value}", if index == 0 { '?' } else { '&' })
        })
    }
}
