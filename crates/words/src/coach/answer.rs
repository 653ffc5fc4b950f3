//! The coach's answers to a player's questions.

use kibitz_chess::tactics::with_turn_passed;
use kibitz_coach::{
    piece::Piece,
    purpose::Purpose,
    question::{Answer, Question, duty::Duty, plan::SidePlan},
};
use shakmaty::{Chess, Color, Position, san::SanPlus, uci::UciMove};

use super::{
    phrase::{Mentions, Phrase},
    purpose::{plan_in, wing},
    speech::{Speech, list, noun, piece_as, side},
};
use crate::{
    Words, msg,
    text::{Text, say, word},
};

impl Words {
    /// `None` if it does not fit the position.
    pub fn question(&self, position: &Chess, question: Question) -> Option<String> {
        Some(self.write(match question {
            Question::Threat => word(msg::ASK_THREAT),
            Question::Plans => word(msg::ASK_PLANS),
            Question::WhyNot(tried) => {
                let san = SanPlus::from_move(position.clone(), tried.to_move(position).ok()?);
                say(msg::ASK_WHY_NOT, &[("move", Text::Plain(self.san(san)))])
            }
            Question::Piece(square) => say(
                msg::ASK_PIECE,
                &[("one", named(Piece { role: position.board().role_at(square)?, square }))],
            ),
        }))
    }

    /// Its paragraphs.
    pub fn answer(&self, position: &Chess, answer: &Answer) -> Vec<Vec<Phrase>> {
        let mentions = Mentions::default();
        let reply = Reply { words: self, position, mentions: &mentions };
        let paragraphs = reply.paragraphs(answer).unwrap_or_default();
        Vec::from_iter(paragraphs.iter().map(|text| mentions.phrases(text, position.clone())))
    }
}

fn named(piece: Piece) -> Text {
    say(msg::PIECE_ON, &[("piece", noun(piece.role, 1)), ("square", Text::plain(piece.square))])
}

struct Reply<'a> {
    words: &'a Words,
    position: &'a Chess,
    mentions: &'a Mentions,
}

impl Reply<'_> {
    fn on<'a>(&'a self, position: &'a Chess, played: UciMove) -> Option<Speech<'a>> {
        Some(Speech {
            words: self.words,
            position,
            played: played.to_move(position).ok()?,
            mentions: Some(self.mentions),
        })
    }

    fn piece(&self, piece: Piece) -> Text {
        self.mentions.of_piece(named(piece), piece, [self.position.clone(), self.position.clone()])
    }

    fn paragraphs(&self, answer: &Answer) -> Option<Vec<String>> {
        let (passed, opponent) = (with_turn_passed(self.position), side(!self.position.turn()));
        let sentences = match answer {
            Answer::Plans(plans) => return Some(Vec::from_iter(plans.iter().map(|plan| self.plan(plan)))),
            Answer::InCheck(checker) => vec![say(msg::ANSWER_IN_CHECK, &[("one", self.piece(*checker))])],
            Answer::Threat(found) => {
                let speech = self.on(passed.as_ref()?, *found.line.first()?)?;
                vec![say(
                    msg::ANSWER_THREAT,
                    &[side(self.position.turn()), ("clause", speech.threat_made(found))],
                )]
            }
            Answer::Intention(wanted, purposes) => {
                let speech = self.on(passed.as_ref()?, *wanted)?;
                let id = if purposes.is_empty() { msg::ANSWER_NO_THREAT } else { msg::ANSWER_INTENTION };
                vec![say(
                    id,
                    &[opponent, ("move", speech.san(*wanted)), ("clause", speech.purposes(purposes))],
                )]
            }
            Answer::WhyNot(tried) => {
                let speech = self.on(self.position, *tried.verdict.played.moves.first()?)?;
                let id = if tried.verdict.class.is_error() || tried.comment.reason().is_some() {
                    msg::ANSWER_WORSE
                } else {
                    msg::ANSWER_SOUND
                };
                vec![
                    say(id, &[("move", speech.san(speech.uci()))]),
                    Text::Plain(speech.comment(&tried.comment)),
                ]
            }
            Answer::Piece(piece, duties) => self.duties(*piece, duties),
        };
        Some(vec![self.joined(sentences)])
    }

    fn joined(&self, sentences: Vec<Text>) -> String {
        Vec::from_iter(sentences.into_iter().map(|sentence| self.words.write(sentence))).join(" ")
    }

    fn plan(&self, plan: &SidePlan) -> String {
        let side = side(Color::from_white(plan.is_white));
        let blow = plan.blow.as_ref().and_then(|(start, found)| {
            Some(self.on(start.position(), *found.line.first()?)?.threat_made(found))
        });
        if let Some(clause) = blow {
            return self.words.write(say(msg::ANSWER_BLOW, &[side, ("clause", clause)]));
        }
        let lead = match plan.wing {
            Some(own) => say(msg::ANSWER_PLAN_WING, &[side, wing(own)]),
            None if plan.steps.is_empty() => say(msg::ANSWER_PLAN_NONE, &[side]),
            None => say(msg::ANSWER_PLAN, &[side]),
        };
        let formation =
            plan.formation.map(|(formation, plan)| say(msg::ANSWER_FORMATION, &plan_in(formation, plan)));
        let steps = plan
            .steps
            .iter()
            .filter(|step| formation.is_none() || !matches!(step.purpose, Purpose::Follows(..)))
            .filter_map(|step| {
                let speech = self.on(step.before.position(), step.played)?;
                Some(say(
                    msg::LINE_MOVE,
                    &[
                        ("move", speech.san(step.played)),
                        ("clause", speech.instead(step.played, std::slice::from_ref(&step.purpose))),
                    ],
                ))
            });
        self.joined(Vec::from_iter([lead].into_iter().chain(steps).chain(formation.clone())))
    }

    fn duties(&self, piece: Piece, duties: &[Duty]) -> Vec<Text> {
        let clause = |duty: &Duty| {
            let args = match duty {
                Duty::PinnedTo(one) | Duty::Blockades(one) => vec![("one", self.piece(*one))],
                Duty::Pins(one, other) => vec![("one", self.piece(*one)), ("other", self.piece(*other))],
                Duty::GuardsAlone(pieces) | Duty::Attacks(pieces) | Duty::Guards(pieces) => {
                    vec![("what", list(Vec::from_iter(pieces.iter().map(|piece| self.piece(*piece)))))]
                }
                Duty::Watches(square) | Duty::GoesTo(square) => {
                    vec![("square", Text::plain(square)), ("piece", piece_as(msg::PIECE_THE, piece.role))]
                }
                Duty::HasSquares(count) => vec![("count", Text::Count(*count))],
                _ => Vec::new(),
            };
            say(&format!("duty-{}", <&str>::from(duty)), &args)
        };
        let (later, now): (Vec<&Duty>, Vec<&Duty>) =
            duties.iter().partition(|duty| matches!(duty, Duty::GoesTo(_)));
        let clauses =
            if now.is_empty() { word(msg::DUTY_NONE) } else { list(now.into_iter().map(clause).collect()) };
        Vec::from_iter(
            [say(msg::ANSWER_PIECE, &[("one", self.piece(piece)), ("clause", clauses)])]
                .into_iter()
                .chain(later.into_iter().map(clause)),
        )
    }
}
