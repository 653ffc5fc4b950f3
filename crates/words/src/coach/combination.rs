use std::collections::BTreeMap;

use kibitz_chess::tactics::material_balance;
use kibitz_coach::{
    combination::Combination, gain::Gain, mate::MatePattern, motif::Motif, trace::MOST_QUOTED,
};
use shakmaty::Position;

use super::speech::{Speech, joined, list, material, piece_as};
use crate::{
    msg,
    text::{Text, say, word},
};

/// How the move that is spoken of stands to a combination.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    Loses,
    Misses,
    Wins,
    /// It fails to stop what could not be stopped.
    Fails,
}

impl Speech<'_> {
    /// What it comes to, by which moves, and why they work.
    pub(super) fn combination(&self, found: &Combination, stance: Stance) -> Text {
        let verb = match stance {
            Stance::Loses => "loses",
            Stance::Misses => "misses",
            Stance::Wins => "wins",
            Stance::Fails => "fails",
        };
        let is_one_move = found.line.len() == found.first + 1;
        match found.opening_motif().filter(|_| is_one_move && stance == Stance::Wins) {
            Some(Motif::Hanging(piece)) => return say(msg::WINS_LOOSE, &[("one", self.piece(piece))]),
            Some(Motif::Exchange(piece)) => {
                return say(msg::WINS_OUTNUMBERED, &[("one", self.piece(piece))]);
            }
            _ => {}
        }

        let is_named = is_one_move && stance == Stance::Wins;
        let draw = |id: &str| ("draw", word(id));
        let (kind, detail) = match &found.gain {
            Gain::Mate(moves, pattern) => {
                (if found.is_whole() { "mate" } else { "long-mate" }, ("mate", self.mate(*moves, *pattern)))
            }
            Gain::Material { won, given } => {
                let kind = match stance {
                    Stance::Misses if found.takes_back && given.is_empty() => "material-back",
                    // After a recapture the sides are level, and nothing is there to win back.
                    Stance::Loses
                        if found.takes_back
                            && material_balance(self.after().board(), self.position.turn()) > 0 =>
                    {
                        "material-back"
                    }
                    _ if is_named => "material-at-once",
                    _ => "material",
                };
                (kind, ("what", material(won, given)))
            }
            Gain::Promotion(_) if is_named && stance == Stance::Wins => {
                ("promotion-at-once", ("what", Text::plain("")))
            }
            Gain::Promotion(_) => ("promotion", ("what", Text::plain(""))),
            Gain::Stalemate => ("draw", draw(msg::DRAW_STALEMATE)),
            Gain::PerpetualCheck => ("draw", draw(msg::DRAW_PERPETUAL_CHECK)),
            Gain::Repetition => ("draw", draw(msg::DRAW_REPETITION)),
            Gain::DeadMaterial => ("draw", draw(msg::DRAW_DEAD_MATERIAL)),
        };
        let id = if found.line.len() <= found.first {
            msg::LOSES_DRAW_AT_ONCE.to_owned()
        } else {
            format!("{verb}-{kind}")
        };
        let clause = say(&id, &[detail, ("line", self.line(&found.line, found.first))]);
        self.explained(clause, found)
    }

    pub(super) fn explained(&self, clause: Text, found: &Combination) -> Text {
        // Of a long line only the first move is named, and the next move that the sentence names does not follow it.
        let is_later = found.line.len() > found.first + MOST_QUOTED
            && found.opening_motif().is_none()
            && found.sacrifice.is_none_or(|(index, _)| index != found.first);
        match self.motifs(found) {
            Some(why) => say(
                if is_later { msg::SAY_BECAUSE_LATER } else { msg::SAY_BECAUSE },
                &[("clause", clause), ("why", why)],
            ),
            None => clause,
        }
    }

    pub(super) fn mate_name(&self, pattern: Option<MatePattern>) -> Text {
        word(&format!("mate-{}", pattern.map_or("plain", <&str>::from)))
    }

    pub(super) fn mate(&self, moves: usize, pattern: Option<MatePattern>) -> Text {
        say(msg::MATE_IN, &[("mate", self.mate_name(pattern)), ("moves", Text::Count(moves))])
    }

    /// Each move that has a point, in order.
    pub(super) fn motifs(&self, found: &Combination) -> Option<Text> {
        let describe = |motif: Motif| {
            let mut args = self.pieces(motif.pieces());
            args.extend(motif.square().map(|square| ("square", Text::plain(square))));
            say(&format!("motif-{}", <&str>::from(motif)), &args)
        };
        let mut points: BTreeMap<usize, Vec<Text>> = BTreeMap::new();
        if let Some((index, role)) = found.sacrifice {
            points
                .entry(index)
                .or_default()
                .push(say(msg::MOTIF_SACRIFICE, &[("what", piece_as(msg::PIECE_THE, role))]));
        }
        let (mut loose, mut runner) = (None, None);
        for &(index, motif) in &found.motifs {
            match motif {
                // The line and its gain already say as much.
                Motif::Exchange(_) => {}
                Motif::Hanging(_) => loose = Some(describe(motif)),
                Motif::Runner(_) if matches!(found.gain, Gain::Promotion(_)) => {}
                Motif::Runner(_) => runner = Some(describe(motif)),
                _ => points.entry(index).or_default().push(describe(motif)),
            }
        }
        let sans = self.sans(&found.line);
        let by_move = points.into_iter().filter_map(|(index, clauses)| {
            Some(say(msg::MOTIF_BY, &[("move", Text::plain(sans.get(index)?)), ("clause", list(clauses))]))
        });
        joined(msg::SAY_THEN, loose.into_iter().chain(by_move).chain(runner))
    }
}
