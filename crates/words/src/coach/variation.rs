use kibitz_chess::{game::Start, tactics, timeline::Timeline};
use kibitz_coach::{Combination, Fact, Prize, Variation};
use shakmaty::{Chess, Position};

use super::{Mentions, Phrase, speech::Speech};
use crate::{Words, msg};

impl Words {
    /// The word on the key move of a line that starts in `position`.
    pub fn key_move(&self, position: &Chess, variation: &Variation) -> Vec<Phrase> {
        let timeline = Timeline::play(&Start::from(position.clone()), variation.line.moves.iter().copied());
        let point = variation.point.as_ref();
        let Some((index, fact, played)) =
            point.and_then(|(index, fact)| Some((*index, fact, *timeline.moves().get(*index)?)))
        else {
            return vec![Phrase::plain(self.get(msg::LINE_PLAIN))];
        };
        let mentions = Mentions::default();
        let speech =
            Speech { words: self, position: timeline.position(index), played, mentions: Some(&mentions) };
        let at_start = Speech { position, ..speech };
        let lead = variation
            .passed_up
            .map(|best| at_start.say(msg::LINE_PASSED_UP, &[("move", at_start.san(best))]) + " ");
        mentions.phrases(&(lead.unwrap_or_default() + &speech.point(fact)), &speech)
    }
}

impl Speech<'_> {
    fn point(&self, fact: &Fact) -> String {
        let does = |speech: &Speech, clause: String| {
            self.say(msg::LINE_MOVE, &[("move", speech.san(speech.uci())), ("clause", clause)])
        };
        match (fact, fact.combination()) {
            (Fact::Offers(..), _) => does(self, self.clause(fact)),
            (Fact::Avoids(_), Some(found)) => {
                let instead = self.say(msg::LINE_INSTEAD, &[("move", self.san(self.uci()))]);
                format!("{instead} {}", self.outcome(found))
            }
            (_, Some(found)) => self.outcome(found),
            (Fact::Does(purposes), _) => does(self, self.purposes(purposes)),
            (Fact::Neglects(best, purposes) | Fact::Better(best, _, purposes), _) => {
                does(self, self.instead(*best, purposes))
            }
            (Fact::Invites(reply, purposes), _) => {
                let after = tactics::after(self.position, self.played);
                let Ok(played) = reply.to_move(&after) else { return String::new() };
                let speech = Speech { position: &after, played, ..*self };
                does(&speech, speech.purposes(purposes))
            }
            (Fact::Concedes(_) | Fact::Mates(_), _) => does(self, self.clause(fact)),
            _ => self.sentence(fact, true, None),
        }
    }

    /// Who gets what, and by which device.
    fn outcome(&self, found: &Combination) -> String {
        let side = self.side(if found.first == 0 { self.position.turn() } else { !self.position.turn() });
        let clause = match &found.prize {
            Prize::Mate(moves, pattern) if found.is_whole() => {
                self.say(msg::LINE_MATES, &[side, ("mate", self.mate(*moves, *pattern))])
            }
            Prize::Mate(..) => self.say(msg::LINE_LONG_MATE, &[side]),
            Prize::Material { won, given } => {
                let id =
                    if found.takes_back && given.is_empty() { msg::LINE_WINS_BACK } else { msg::LINE_WINS };
                self.say(id, &[side, ("what", self.haul(won, given))])
            }
            Prize::Promotion(_) => self.say(msg::LINE_PROMOTES, &[side]),
            _ => self.words.get(msg::LINE_DRAWS),
        };
        format!("{}.", self.explained(clause, found))
    }
}
