use kibitz_chess::score::Ending;
use serde::{Deserialize, Serialize};
use shakmaty::{Role, uci::UciMove};
use strum::{IntoStaticStr, VariantNames};

use crate::{
    combination::Combination,
    fact::{Comment, Fact},
    gain::Gain,
    idea::{Idea, Outcome},
    mate::MatePattern,
    motif::Motif,
    purpose::Purpose,
};

/// What a comment is about. Tactics have the names that Lichess gives its puzzles.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "camelCase")]
pub enum Theme {
    NamedMate(MatePattern),
    Mate,
    MateIn1,
    MateIn2,
    MateIn3,
    MateIn4,
    MateIn5,
    HangingPiece,
    UnequalExchange,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DiscoveredCheck,
    DoubleCheck,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    Attraction,
    Clearance,
    Interference,
    Intermezzo,
    XRayAttack,
    Zugzwang,
    Sacrifice,
    AdvancedPawn,
    Promotion,
    UnderPromotion,
    EnPassant,
    Material,
    Stalemate,
    PerpetualCheck,
    Draw,
    IgnoredThreat,
    Threat,
    Defence,
    Check,
    Capture,
    Recapture,
    Trade,
    WrongTrade,
    Tempo,
    Opening,
    Development,
    Castling,
    Centre,
    Space,
    KingSafety,
    KingAttack,
    PawnStructure,
    PawnBreak,
    Plan,
    Prevention,
    Blockade,
    PassedPawn,
    Outpost,
    BishopPair,
    BadBishop,
    OpenFile,
    SeventhRank,
    PieceActivity,
    ActiveKing,
    Opposition,
    SquareOfThePawn,
    RookBehindPassedPawn,
    KeySquares,
    PawnRace,
    CutOffKing,
    Lucena,
    Philidor,
    WrongBishop,
    OppositeBishops,
    PawnEnding,
    WonEnding,
}

impl Theme {
    /// As the command line's JSON and the insights name it.
    pub fn key(self) -> &'static str {
        match self {
            Theme::NamedMate(pattern) => pattern.into(),
            _ => self.into(),
        }
    }

    /// Whether it is about mate, material or a forced draw.
    pub fn is_tactic(self) -> bool {
        self <= Theme::IgnoredThreat
    }

    /// Whether it only says what kind of move something is, which teaches nothing by itself.
    pub fn is_kind_of_move(self) -> bool {
        matches!(self, Theme::Threat | Theme::Check | Theme::Capture | Theme::Recapture | Theme::Tempo)
    }
}

impl Combination {
    /// The tactics by which it works, in the order of their moves.
    pub fn tactics(&self) -> impl DoubleEndedIterator<Item = Theme> {
        self.motifs.iter().flat_map(|(_, motif)| of_motif(*motif)).copied()
    }

    /// The tactic by which a threat of material is named, if it is more than a capture.
    pub fn threat_theme(&self) -> Option<Theme> {
        let motif = self.opening_motif().filter(|motif| !motif.is_plain_capture())?;
        of_motif(motif).first().copied().filter(|_| matches!(self.gain, Gain::Material { .. }))
    }
}

impl Comment {
    /// Those that its words name, the most telling first.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Vec::new();
        for theme in self.reason().into_iter().chain(&self.facts).flat_map(of_fact) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        themes
    }

    /// The one under which an error is counted.
    pub fn main_theme(&self) -> Option<Theme> {
        match self.reason() {
            Some(Fact::Allows(found)) if found.was_threatened => Some(Theme::IgnoredThreat),
            _ => self.themes().first().copied(),
        }
    }
}

fn of_fact(fact: &Fact) -> Vec<Theme> {
    match fact {
        Fact::Does(purposes) | Fact::Invites(_, purposes) | Fact::Neglects(_, purposes) => {
            purposes.iter().flat_map(of_purpose).collect()
        }
        Fact::Mates(pattern) => pattern.map(Theme::NamedMate).into_iter().chain([Theme::Mate]).collect(),
        Fact::Draws(Ending::Stalemate) => vec![Theme::Stalemate],
        Fact::Draws(_) => vec![Theme::Draw],
        Fact::Opening(_) | Fact::LeavesTheory { .. } => vec![Theme::Opening],
        Fact::Offers(_, _, found) => {
            [Theme::Sacrifice].into_iter().chain(found.iter().flat_map(of_combination)).collect()
        }
        Fact::Allows(found) if found.was_threatened => {
            [of_combination(found), vec![Theme::IgnoredThreat]].concat()
        }
        Fact::Concedes(Outcome { idea: Idea::PawnEnding(_), .. }) => {
            vec![Theme::PawnEnding, Theme::WrongTrade]
        }
        Fact::Concedes(outcome) | Fact::Forgoes(outcome) | Fact::Achieves(outcome) => {
            vec![of_idea(outcome.idea)]
        }
        Fact::SpoilsEnding => vec![Theme::WonEnding],
        _ => fact.combination().map(of_combination).unwrap_or_default(),
    }
}

fn of_combination(found: &Combination) -> Vec<Theme> {
    const MATES: [Theme; 5] =
        [Theme::MateIn1, Theme::MateIn2, Theme::MateIn3, Theme::MateIn4, Theme::MateIn5];
    let mut themes = Vec::new();
    if let Gain::Mate(_, Some(pattern)) = found.gain {
        themes.push(Theme::NamedMate(pattern));
    }
    themes.extend(found.tactics());
    match found.gain {
        Gain::Mate(moves, _) => themes.extend([Theme::Mate].iter().chain(MATES.get(moves.saturating_sub(1)))),
        Gain::Material { .. } if themes.is_empty() => themes.push(Theme::Material),
        Gain::Material { .. } => {}
        Gain::Promotion(_) => themes.extend([Theme::Promotion, Theme::AdvancedPawn]),
        Gain::Stalemate => themes.push(Theme::Stalemate),
        Gain::PerpetualCheck => themes.push(Theme::PerpetualCheck),
        Gain::Repetition | Gain::DeadMaterial => themes.push(Theme::Draw),
    }
    // Where the new piece is taken at once, the engine chooses any.
    let promotes_low = |own: &UciMove| {
        own.promotion().is_some_and(|role| role != Role::Queen)
            && found.line.iter().filter(|other| other.to() == own.to()).count() == 1
    };
    themes.extend(
        found
            .line
            .iter()
            .skip(found.first)
            .step_by(2)
            .take(3)
            .any(promotes_low)
            .then_some(Theme::UnderPromotion),
    );
    themes.extend(found.sacrifice.map(|_| Theme::Sacrifice));
    themes
}

fn of_motif(motif: Motif) -> &'static [Theme] {
    match motif {
        Motif::Hanging(_) => &[Theme::HangingPiece],
        Motif::Exchange(_) => &[Theme::UnequalExchange],
        Motif::Fork(..) => &[Theme::Fork],
        Motif::Pin(..) | Motif::PinnedGuard(..) => &[Theme::Pin],
        Motif::Skewer(..) => &[Theme::Skewer],
        Motif::Discovery(..) => &[Theme::DiscoveredAttack],
        Motif::DiscoveredCheck(_) => &[Theme::DiscoveredAttack, Theme::DiscoveredCheck],
        Motif::EnPassant => &[Theme::EnPassant],
        Motif::DoubleCheck => &[Theme::DoubleCheck],
        Motif::Trapped(_) => &[Theme::TrappedPiece],
        Motif::GuardTaken(..) => &[Theme::CapturingDefender],
        Motif::Deflection(..) | Motif::GuardsMate(..) | Motif::Overload(..) => &[Theme::Deflection],
        Motif::Attraction(..) => &[Theme::Attraction],
        Motif::Clearance(..) => &[Theme::Clearance],
        Motif::Interference(..) => &[Theme::Interference],
        Motif::Intermezzo(_) => &[Theme::Intermezzo],
        Motif::XRay(..) => &[Theme::XRayAttack],
        Motif::Zugzwang => &[Theme::Zugzwang],
        Motif::Runner(_) => &[Theme::AdvancedPawn],
    }
}

fn of_idea(idea: Idea) -> Theme {
    use Idea::*;
    match idea {
        ExposedKing(_) | LooseKing(_) | LostCastling | Uncastled => Theme::KingSafety,
        KingHunt | Attack | Storm(_) => Theme::KingAttack,
        PassedPawn(_) | Runner(_) => Theme::PassedPawn,
        Blockaded(_) => Theme::Blockade,
        DoubledPawns(_) | IsolatedPawn(_) | BackwardPawn(_) | WeakPawn(_) => Theme::PawnStructure,
        SlowLoss => Theme::Material,
        Centre => Theme::Centre,
        Cramped(_) => Theme::Space,
        BishopPair => Theme::BishopPair,
        Outpost(_) => Theme::Outpost,
        Invasion(_) => Theme::SeventhRank,
        OpenFile(_) => Theme::OpenFile,
        ActivePiece(_) | PassivePiece(_) | TiedDown(..) => Theme::PieceActivity,
        BadBishop(_) => Theme::BadBishop,
        Undeveloped(_) => Theme::Development,
        Pinned(..) => Theme::Pin,
        KingEntry(_) => Theme::ActiveKing,
        Opposition => Theme::Opposition,
        KeySquare(_) => Theme::KeySquares,
        CutOff(_) => Theme::CutOffKing,
        Lucena => Theme::Lucena,
        Philidor => Theme::Philidor,
        WrongBishop => Theme::WrongBishop,
        OppositeBishops => Theme::OppositeBishops,
        OutOfSquare(_) => Theme::SquareOfThePawn,
        LostRace(_) => Theme::PawnRace,
        ChasedPiece(_) | LostTime(_) => Theme::Tempo,
        TradeBehind(_) | WrongTrade(_) | EarlyRelease => Theme::WrongTrade,
        PawnEnding(_) => Theme::PawnEnding,
    }
}

fn of_purpose(purpose: &Purpose) -> Vec<Theme> {
    use Purpose::*;
    let beside =
        |theme: Theme, threat: &Combination| [theme].into_iter().chain(threat.threat_theme()).collect();
    vec![match purpose {
        Threatens(threat) => return beside(Theme::Threat, threat),
        Parries(threat) => return beside(Theme::Defence, threat),
        Plans(..) | Moves(_) | GivesUp(_) => return Vec::new(),
        Promotes(_) => Theme::Promotion,
        Underpromotes(_) => return vec![Theme::UnderPromotion, Theme::Stalemate],
        TakesEnPassant(_) => Theme::EnPassant,
        TakesBack(_) | Regains(_) => Theme::Recapture,
        Prevents(_) => Theme::Prevention,
        Follows(..) => Theme::Plan,
        Occupies(_) => Theme::Outpost,
        Blockades(_) => return vec![Theme::Blockade, Theme::PassedPawn],
        Takes(_) => Theme::Capture,
        Trades(_) | TradesFor(..) | TradesAhead(_) | OffersTrade(_) | AvoidsTrade(_) => Theme::Trade,
        BlocksCheck(_) | FleesCheck(_) | Escapes(..) | Defends(_) | Shields(..) | Supports(_) | Unpins(_)
        | Covers(_) | KeepsOut(..) => Theme::Defence,
        Checks(_) => Theme::Check,
        Forks(..) => Theme::Fork,
        Uncovers(..) | DoubleAttack(..) => Theme::DiscoveredAttack,
        DiscoversCheck(_) => return vec![Theme::DiscoveredAttack, Theme::DiscoveredCheck],
        Pins(..) | PilesOn(..) => Theme::Pin,
        Tempo(_) => Theme::Tempo,
        Attacks(_) | Presses(_) => Theme::Threat,
        Zugzwang => Theme::Zugzwang,
        CastlesShort | CastlesLong => Theme::Castling,
        Develops(_) | Fianchetto | Frees(_) | ConnectsRooks => Theme::Development,
        TakesCentre(_) | ControlsCentre(_) | CentralFile(_) => Theme::Centre,
        Challenges(_) | Undermines(..) => Theme::PawnBreak,
        Bypasses(_) | Chains(_) => Theme::PawnStructure,
        GainsSpace(_) => Theme::Space,
        Storms(_) | AimsAtKing(..) => Theme::KingAttack,
        Luft(_) | GuardsKing(..) | KingToSafety(_) => Theme::KingSafety,
        PushesPasser(_) => Theme::PassedPawn,
        OpenFile(..) | HalfOpenFile(..) | Doubles(_) | TenseFile(_) | QueenFile(_) | Diagonal(_) => {
            Theme::OpenFile
        }
        SeventhRank(_) => Theme::SeventhRank,
        RookBehind(_) => Theme::RookBehindPassedPawn,
        Outpost(_) => Theme::Outpost,
        HeadsFor(Role::King, _) => Theme::ActiveKing,
        Centralises(_) | Activates(_) | ImprovesWorst(_) | HeadsFor(..) | Prepares(_) => Theme::PieceActivity,
        Opposition => Theme::Opposition,
        CatchesPawn(_) => Theme::SquareOfThePawn,
        KingToCentre(_) | KingToPawn(_) => Theme::ActiveKing,
    }]
}
