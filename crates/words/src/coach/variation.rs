use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_coach::{combination::Combination, fact::Fact, gain::Gain, motif::Motif, variation::Variation};
use shakmaty::{Chess, Position};

use super::{
    phrase::{Mentions, Phrase},
    speech::{Speech, material, side},
};
use crate::{
    Words, msg,
    text::{Text, say, word},
};

impl Words {
    /// For a line that starts in `position`, with so many of its moves on the board. The first gets the point of the whole line.
    pub fn caption(&self, position: &Chess, variation: &Variation, frame: usize) -> Vec<Phrase> {
        let timeline = Timeline::play(&Start::from(position.clone()), variation.line.moves.iter().copied());
        match frame {
            0 => vec![Phrase::plain(self.get(msg::LINE_START))],
            1 => self.point_of(&timeline, variation),
            _ => self.step(&timeline, variation, frame - 1).unwrap_or_default(),
        }
    }

    /// A move that has a part in the line's combination is said by that part, and its last move also by what it gains.
    fn step(&self, timeline: &Timeline, variation: &Variation, index: usize) -> Option<Vec<Phrase>> {
        let mentions = Mentions::default();
        let at = |index: usize| {
            Some(Speech {
                words: self,
                position: timeline.position(Ply(index)),
                played: timeline.move_at(Ply(index))?,
                mentions: Some(&mentions),
            })
        };
        let (speech, caption) = (at(index)?, variation.captions.get(index)?);
        let found = variation.point.as_ref().and_then(|(start, fact)| Some((*start, fact.combination()?)));
        let part = found.and_then(|(start, found)| {
            let is_here = |own: usize| start + own == index;
            let motifs = Vec::from_iter(found.motifs.iter().copied().filter(|(own, motif)| {
                is_here(*own) && !motif.is_plain_capture() && !matches!(motif, Motif::Runner(_))
            }));
            at(start)?.motifs(&Combination {
                motifs,
                sacrifice: found.sacrifice.filter(|(own, _)| is_here(*own)),
                ..found.clone()
            })
        });
        let own = part
            .filter(|_| matches!(caption, Fact::Does(_)))
            .map_or_else(|| speech.point(caption), |clause| say(msg::SAY_ALONE_AS_IS, &[("clause", clause)]));
        let is_last = |(start, found): &(usize, &Combination)| {
            start + found.line.len() == index + 1 && found.gain.net().is_some()
        };
        let gained = found.filter(is_last).and_then(|(start, found)| {
            Some(at(start)?.outcome(&Combination { motifs: Vec::new(), sacrifice: None, ..found.clone() }))
        });
        let text =
            Vec::from_iter([Some(own), gained].into_iter().flatten().map(|sentence| self.write(sentence)))
                .join(" ");
        Some(mentions.phrases(&text, speech.after()))
    }

    fn point_of(&self, timeline: &Timeline, variation: &Variation) -> Vec<Phrase> {
        let position = timeline.position(Ply::START);
        let point = variation.point.as_ref();
        let Some((index, fact, played)) =
            point.and_then(|(index, fact)| Some((*index, fact, timeline.move_at(Ply(*index))?)))
        else {
            return vec![Phrase::plain(self.get(msg::LINE_PLAIN))];
        };
        let mentions = Mentions::default();
        let speech = Speech {
            words: self,
            position: timeline.position(Ply(index)),
            played,
            mentions: Some(&mentions),
        };
        let at_start = Speech { position, ..speech };
        let point = match (variation.passed_up, speech.point(fact)) {
            (Some(best), point) => {
                say(msg::LINE_PASSED_UP, &[("move", at_start.san(best)), ("point", point)])
            }
            (None, point) => point,
        };
        mentions.phrases(&self.write(point), speech.after())
    }
}

impl Speech<'_> {
    fn point(&self, fact: &Fact) -> Text {
        let does = |speech: &Speech, clause: Text| {
            say(msg::LINE_MOVE, &[("move", speech.san(speech.uci())), ("clause", clause)])
        };
        match (fact, fact.combination()) {
            (Fact::Objection { .. }, _) => self.sentence(fact, true, None),
            (Fact::Forgoes(outcome), _) => say(
                msg::LINE_MOVE,
                &[("move", self.line(&outcome.line, 0)), ("clause", self.idea("forgoes", outcome))],
            ),
            (Fact::Offers(..), _) => does(self, self.clause(fact)),
            (Fact::Avoids(_), Some(found)) => {
                say(msg::LINE_INSTEAD, &[("move", self.san(self.uci())), ("point", self.outcome(found))])
            }
            (_, Some(found)) => self.outcome(found),
            (Fact::Does(purposes), _) => does(self, self.purposes(purposes)),
            (Fact::Neglects(best, purposes) | Fact::Better(best, _, purposes), _) => {
                does(self, self.instead(*best, purposes))
            }
            (Fact::Invites(reply, purposes), _) => {
                let after = self.after();
                let Ok(played) = reply.to_move(&after) else { return Text::plain("") };
                let speech = Speech { position: &after, played, ..*self };
                does(&speech, speech.purposes(purposes))
            }
            (Fact::Concedes(_) | Fact::Achieves(_) | Fact::Mates(_), _) => does(self, self.clause(fact)),
            _ => self.sentence(fact, true, None),
        }
    }

    /// Who gets what, and by which motif.
    fn outcome(&self, found: &Combination) -> Text {
        let side =
            side(if found.first.is_multiple_of(2) { self.position.turn() } else { !self.position.turn() });
        let clause = match &found.gain {
            Gain::Mate(moves, pattern) if found.is_whole() => {
                say(msg::LINE_MATES, &[side, ("mate", self.mate(*moves, *pattern))])
            }
            Gain::Mate(..) => say(msg::LINE_LONG_MATE, &[side]),
            Gain::Material { won, given } => {
                let id =
                    if found.takes_back && given.is_empty() { msg::LINE_WINS_BACK } else { msg::LINE_WINS };
                say(id, &[side, ("what", material(won, given))])
            }
            Gain::Promotion(_) => say(msg::LINE_PROMOTES, &[side]),
            _ => word(msg::LINE_DRAWS),
        };
        say(msg::SAY_ALONE, &[("clause", self.explained(clause, found))])
    }
}
