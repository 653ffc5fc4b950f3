use kibitz_chess::{game::start::Start, ply::Ply, timeline::Timeline};
use kibitz_coach::{combination::Combination, fact::Fact, gain::Gain, variation::Variation};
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
    /// The word on the key move of a line that starts in `position`.
    pub fn key_move(&self, position: &Chess, variation: &Variation) -> Vec<Phrase> {
        let timeline = Timeline::play(&Start::from(position.clone()), variation.line.moves.iter().copied());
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
            (Fact::Concedes(_) | Fact::Mates(_), _) => does(self, self.clause(fact)),
            _ => self.sentence(fact, true, None),
        }
    }

    /// Who gets what, and by which motif.
    fn outcome(&self, found: &Combination) -> Text {
        let side = side(if found.first == 0 { self.position.turn() } else { !self.position.turn() });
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
