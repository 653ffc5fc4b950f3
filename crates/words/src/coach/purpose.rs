use kibitz_chess::tactics::with_turn_passed;
use kibitz_coach::{
    combination::Combination,
    formation::{Formation, Plan},
    gain::Gain,
    motif::Motif,
    purpose::Purpose,
    structure::Wing,
};
use shakmaty::{Chess, Role, Square};

use super::speech::{Speech, list, material, noun, piece_as};
use crate::{
    msg,
    names::theme_text,
    text::{Text, say, word},
};

/// A count that asks for the plain plural, as in "trades rooks".
const MANY: usize = 2;

impl Speech<'_> {
    pub(super) fn purposes(&self, purposes: &[Purpose]) -> Text {
        let clause = |(index, purpose)| self.purpose(purpose, purposes[..index].first());
        list(purposes.iter().enumerate().filter_map(clause).collect())
    }

    /// A piece that the `earlier` clause has named is not named in full again.
    fn purpose(&self, purpose: &Purpose, earlier: Option<&Purpose>) -> Option<Text> {
        use Purpose::*;
        let moving_again = || with_turn_passed(&self.after());
        let (the, on) =
            (|role: Role| ("piece", self.mover(role)), |square: Square| ("square", Text::plain(square)));
        let mut args = self.pieces(purpose.pieces());
        args.extend(match *purpose {
            Threatens(ref threat) => return Some(self.within(&moving_again()?).threat_made(threat)),
            Parries(ref threat) => {
                vec![("threat", self.within(&with_turn_passed(self.position)?).threat_met(threat))]
            }
            Prepares(next) => vec![("move", self.within(&moving_again()?).san(next))],
            Plans(piece, [reply, answer]) => {
                let sans = self.sans(&[self.uci(), reply, answer]);
                vec![
                    the(piece.role),
                    on(piece.square),
                    ("reply", Text::plain(sans.get(1)?)),
                    ("move", Text::plain(sans.get(2)?)),
                ]
            }
            Prevents(wanted) => vec![("move", self.within(&with_turn_passed(self.position)?).san(wanted))],
            Follows(formation, plan) => plan_in(formation, plan).to_vec(),
            Promotes(role) | Underpromotes(role) => vec![("piece", noun(role, 1))],
            Trades(role) | TradesAhead(role) | OffersTrade(role) => {
                vec![("pieces", say(msg::PIECE_KIND, &[("piece", noun(role, MANY))]))]
            }
            GivesUp(role)
            | AvoidsTrade(role)
            | SeventhRank(role)
            | TradesFor(role, _)
            | Escapes(role, _)
            | Checks(role)
            | Develops(role) => {
                vec![the(role)]
            }
            AimsAtKing(role, square) | GuardsKing(role, square) | HeadsFor(role, square) => {
                vec![the(role), on(square)]
            }
            TakesBack(piece) | Regains(piece) | ImprovesWorst(piece) | Occupies(piece) | Diagonal(piece)
            | RookBehind(piece) | Blockades(piece) | Outpost(piece) | Centralises(piece)
            | Activates(piece) | Moves(piece) => vec![the(piece.role), on(piece.square)],
            TakesCentre(square)
            | ControlsCentre(square)
            | KeepsOut(_, square)
            | Luft(square)
            | PushesPasser(square)
            | KingToSafety(square) => vec![on(square)],
            OpenFile(_, file)
            | HalfOpenFile(_, file)
            | Doubles(file)
            | CentralFile(file)
            | QueenFile(file)
            | TenseFile(file) => {
                vec![("file", Text::plain(file))]
            }
            GainsSpace(square) => vec![wing(Wing::of(square.file()))],
            _ => Vec::new(),
        });
        if matches!(purpose, Checks(_)) && earlier.is_some() {
            return Some(word(msg::DOES_CHECKS_TOO));
        }
        let repeated = purpose.pieces().first().copied().filter(|piece| {
            piece.role != Role::King && earlier.is_some_and(|earlier| earlier.pieces().contains(piece))
        });
        for (name, text) in &mut args {
            match (*name, repeated, earlier) {
                ("one", Some(piece), _) => *text = piece_as(msg::PIECE_THAT, piece.role),
                ("piece", _, Some(Develops(_) | Fianchetto | Outpost(_) | Escapes(..))) => {
                    *text = piece_as(msg::PIECE_SAME, self.played.role())
                }
                _ => {}
            }
        }
        Some(say(&format!("does-{}", <&str>::from(purpose)), &args))
    }

    /// For quoting moves from another position.
    fn within<'a>(&'a self, position: &'a Chess) -> Speech<'a> {
        Speech { position, ..*self }
    }

    pub(super) fn threat_made(&self, threat: &Combination) -> Text {
        let line = ("line", self.line(&threat.line, 0));
        match (&threat.gain, threat.opening_motif()) {
            (Gain::Mate(..), _) => say(msg::DOES_THREATENS, &[("threat", self.mating(threat))]),
            (_, Some(Motif::Hanging(piece) | Motif::Exchange(piece))) => {
                say(msg::THREAT_TAKE, &[("one", self.piece(piece))])
            }
            (Gain::Material { won, given }, _) => {
                self.named(threat, say(msg::THREAT_WIN, &[line, ("what", material(won, given))]))
            }
            _ => say(msg::THREAT_PROMOTE, &[line]),
        }
    }

    fn threat_met(&self, threat: &Combination) -> Text {
        match threat.gain {
            Gain::Mate(1, _) => self.mating(threat),
            Gain::Mate(..) => say(
                msg::THREAT_MATE_FROM,
                &[("line", self.line(threat.line.get(..1).unwrap_or_default(), 0))],
            ),
            _ => self.named(threat, self.line(threat.line.get(..1).unwrap_or_default(), 0)),
        }
    }

    fn mating(&self, threat: &Combination) -> Text {
        match threat.line[..] {
            [only] => say(msg::THREAT_MATE_ON, &[("square", only.to().map_or(Text::plain(""), Text::plain))]),
            _ => say(msg::THREAT_MATE, &[("line", self.line(&threat.line, 0))]),
        }
    }

    fn named(&self, threat: &Combination, text: Text) -> Text {
        match threat.threat_theme() {
            Some(theme) => say(msg::THREAT_NAMED, &[("threat", text), ("theme", theme_text(theme.key()))]),
            None => text,
        }
    }
}

pub(super) fn plan_in(formation: Formation, plan: Plan) -> [(&'static str, Text); 2] {
    let plan = say(&format!("plan-kind-{}", <&str>::from(plan)), &[("square", Text::plain(plan.square()))]);
    [("structure", word(&format!("formation-{}", <&str>::from(formation)))), ("plan", plan)]
}

pub(super) fn wing(wing: Wing) -> (&'static str, Text) {
    ("wing", word(&format!("wing-{}", <&str>::from(wing))))
}
