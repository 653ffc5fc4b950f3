//! The coach's facts as sentences.

mod combination;
mod purpose;
mod speech;
mod summary;

use kibitz_core::{
    coach::{Combination, Comment, Fact, Idea, Manner, Merit, Outcome, Parting, Prize, Purpose, Theme},
    score::{Band, Ending},
    tactics,
    timing::{MoveTime, Pressure},
};
use shakmaty::{Chess, Move, uci::UciMove};
pub use speech::role_key;

use self::{combination::Stance, speech::Speech};
use crate::{Value, Words};

impl Words {
    /// The comment on `played`, a legal move in `position`.
    pub fn comment(&self, position: &Chess, played: Move, comment: &Comment) -> String {
        let speech = Speech { words: self, position, played };
        let sentence = |(index, fact): (usize, &Fact)| speech.sentence(fact, index == 0, comment.still);
        comment.facts.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
    }

    pub fn theme(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}", theme.key()))
    }

    /// For the middle of a sentence.
    pub fn theme_in_passing(&self, theme: Theme) -> String {
        let name = self.theme(theme);
        let starts_with_a_name =
            name.contains("'s ") || ["Arabian", "Opera"].iter().any(|own| name.starts_with(own));
        if starts_with_a_name { name } else { speech::with_first(&name, char::to_lowercase) }
    }

    pub fn time_note(&self, time: MoveTime) -> Option<String> {
        let seconds = |clock: kibitz_core::game::Clock| Value::from(clock.seconds().round());
        Some(match time.pressure? {
            Pressure::TimeTrouble => self.with("coach-time-trouble", &[("seconds", seconds(time.left))]),
            Pressure::Rushed => {
                self.with("coach-rushed", &[("seconds", Value::from(time.spent.seconds().ceil().max(1.0)))])
            }
        })
    }
}

impl Speech<'_> {
    fn sentence(&self, fact: &Fact, is_first: bool, still: Option<Band>) -> String {
        let around = |id: &str| self.say(id, &[("clause", self.clause(fact))]);
        match fact {
            Fact::Does(_) | Fact::Plays(_) | Fact::Offers(..) if is_first => {
                self.capitalised(&self.clause(fact))
            }
            Fact::Mates(None) => self.words.get("ending-checkmate"),
            Fact::Mates(Some(_)) => self.capitalised(&self.clause(fact)),
            Fact::Draws(Ending::Stalemate) => self.words.get("ending-stalemate"),
            Fact::Draws(Ending::Repetition) => self.words.get("ending-repetition"),
            Fact::Draws(Ending::FiftyMoves) => self.words.get("ending-fifty-moves"),
            Fact::Draws(_) => self.words.get("ending-dead-material"),
            // The move itself ends the game.
            Fact::Allows(found) if found.line.len() == 1 => self.words.get(match found.prize {
                Prize::Stalemate => "ending-stalemate",
                Prize::Repetition => "ending-repetition",
                _ => "ending-dead-material",
            }),
            Fact::Forced => self.words.get("say-forced-alone"),
            Fact::Opening(opening) => {
                self.say("say-opening", &[("name", self.words.opening_name(&opening.name))])
            }
            Fact::LeavesTheory(usual) => match usual[..] {
                [] => self.words.get("say-out-of-book"),
                [only] => self.say("say-usual", &[("moves", self.san(only))]),
                [first, second, ..] => {
                    let moves =
                        self.say("say-or", &[("first", self.san(first)), ("second", self.san(second))]);
                    self.say("say-usual", &[("moves", moves)])
                }
            },
            Fact::Avoids(found) => {
                let second = found.line.first().map(|uci| self.san(*uci)).unwrap_or_default();
                self.say(
                    "say-avoids",
                    &[("move", second), ("clause", self.combination(found, Stance::Loses))],
                )
            }
            Fact::Outdoes(second, true) => self.say("say-outdoes-losing", &[("move", self.san(*second))]),
            Fact::Outdoes(second, _) => self.say("say-outdoes", &[("move", self.san(*second))]),
            Fact::Better(best, merit, purposes) => {
                let id = match merit {
                    Merit::Avoids => "better-avoids",
                    Merit::HoldsOut => "better-holds-out",
                    Merit::KeepsWin => "better-keeps-win",
                    Merit::KeepsEdge => "better-keeps-edge",
                    Merit::KeepsBalance => "better-keeps-balance",
                    Merit::Limits => "better-limits",
                    Merit::Slight => "better-slight",
                    _ => "better-stronger",
                };
                let verdict = self.say(id, &[("move", self.san(*best))]);
                match purposes.is_empty() {
                    true => format!("{verdict}."),
                    false => {
                        let clause = self.instead(*best, purposes);
                        // Only a defence is the reason why a loss is avoided.
                        let is_why = *merit != Merit::Avoids || purposes.iter().any(Purpose::is_defence);
                        let id = if is_why { "better-why" } else { "better-and" };
                        format!(
                            "{}.",
                            self.say(
                                id,
                                &[("verdict", verdict), ("move", self.san(*best)), ("clause", clause)]
                            )
                        )
                    }
                }
            }
            Fact::Parting(parting) => self.capitalised(&self.parting(parting)),
            Fact::Allows(_) | Fact::Misses(_) if !is_first => around("say-it"),
            _ if !is_first => around("say-it-alone"),
            _ if still == Some(Band::Winning) => around("say-still-winning"),
            _ if still == Some(Band::Losing) => around("say-still-losing"),
            _ => around("say-this"),
        }
    }

    /// A verb phrase whose subject is the move.
    fn clause(&self, fact: &Fact) -> String {
        match fact {
            Fact::Does(purposes) => self.purposes(purposes),
            Fact::Mates(None) => self.say("say-mates", &[("mate", self.words.get("say-checkmate"))]),
            Fact::Mates(pattern) => self.say("say-mates", &[("mate", self.mate_name(*pattern))]),
            Fact::Draws(_) => self.words.get("say-draws"),
            Fact::Plays(found) => self.combination(found, Stance::Wins),
            Fact::CannotStop(found) => self.combination(found, Stance::Fails),
            Fact::Misses(found) => self.combination(found, Stance::Misses),
            Fact::Allows(found) if found.was_threatened => {
                self.say("say-ignores", &[("clause", self.combination(found, Stance::Loses))])
            }
            Fact::Allows(found) => self.combination(found, Stance::Loses),
            Fact::Offers(piece, capture, found) => {
                let (one, taking) =
                    (("one", self.piece(*piece)), ("move", self.line(&[self.uci(), *capture], 1)));
                match found {
                    Some(found) if found.prize.net() == Some(0) => {
                        self.say("say-offers-back", &[one, ("line", self.line(&found.line, 1))])
                    }
                    // The piece that the offer itself took counts too, so the reply alone does not lose all that.
                    Some(found @ Combination { prize: Prize::Material { won, given }, .. })
                        if self.played.is_capture() =>
                    {
                        let gain =
                            [one, ("line", self.line(&found.line, 1)), ("what", self.haul(won, given))];
                        self.explained(self.say("say-offers-gain", &gain), found)
                    }
                    Some(found) => self.say(
                        "say-offers-for",
                        &[one, taking, ("clause", self.combination(found, Stance::Loses))],
                    ),
                    None => self.say("say-offers", &[one, taking]),
                }
            }
            Fact::Concedes(outcome) if outcome.line.len() > 1 => self.say(
                "say-after",
                &[("clause", self.idea("concedes", outcome)), ("line", self.line(&outcome.line, 1))],
            ),
            Fact::Concedes(outcome) => self.idea("concedes", outcome),
            Fact::Forgoes(outcome) => self.say(
                "forgoes-line",
                &[("clause", self.idea("forgoes", outcome)), ("line", self.line(&outcome.line, 0))],
            ),
            Fact::Invites(reply, purposes) => {
                let after = tactics::after(self.position, self.played);
                let Ok(played) = reply.to_move(&after) else { return String::new() };
                let speech = Speech { position: &after, played, ..*self };
                self.say(
                    "say-invites",
                    &[("move", speech.san(*reply)), ("clause", speech.purposes(purposes))],
                )
            }
            Fact::Neglects(best, purposes) => {
                let clause = self.instead(*best, purposes);
                self.say("say-neglects", &[("move", self.san(*best)), ("clause", clause)])
            }
            Fact::Worsens(before, after) => self.words.get(match (before, after) {
                (Band::Winning, Band::Winning) => "say-still-ahead",
                (Band::Winning, Band::Level) => "say-win-gone",
                (Band::Winning | Band::Level, Band::Losing) => "say-now-losing",
                (Band::Losing, _) => "say-worse-still",
                (Band::Level, _) => "say-worse",
            }),
            Fact::SpoilsEnding => self.words.get("say-spoils-ending"),
            _ => self.words.get("say-forced"),
        }
    }

    /// What another move would have done. Its name already says if it castles.
    fn instead(&self, other: UciMove, purposes: &[Purpose]) -> String {
        match (other.to_move(self.position), purposes) {
            (_, [Purpose::CastlesShort | Purpose::CastlesLong]) => self.words.get("does-castles-instead"),
            (Ok(played), _) => Speech { played, ..*self }.purposes(purposes),
            (Err(_), _) => String::new(),
        }
    }

    fn idea(&self, verb: &str, outcome: &Outcome) -> String {
        let mut args = Vec::new();
        if let Some(piece) = outcome.idea.piece() {
            args.extend([
                ("one", self.piece(piece)),
                ("piece", self.the(piece.role)),
                ("square", piece.square.to_string()),
            ]);
        }
        match outcome.idea {
            Idea::WorseSquare(_, square) => args.push(("better", square.to_string())),
            Idea::Delay(due, reply) => {
                args.extend([("move", self.san(due)), ("reply", self.line(&[self.uci(), reply], 1))])
            }
            Idea::DoubledPawns(file) => args.push(("file", file.to_string())),
            Idea::TradeBehind(role) | Idea::WrongTrade(role) => args.push(("piece", self.the(role))),
            _ => {}
        }
        self.say(&format!("{verb}-{}", <&str>::from(outcome.idea)), &args)
    }

    fn parting(&self, parting: &Parting) -> String {
        let end = tactics::after(self.position, self.played);
        let (side, line) =
            (self.side(parting.side), ("line", Speech { position: &end, ..*self }.line(&parting.line, 0)));
        let id = match parting.manner {
            Manner::Resigned => "parting-resigned",
            Manner::Flagged => "parting-flagged",
            Manner::Drawn => "parting-drawn",
            _ => "parting-lost",
        };
        let standing =
            self.words.get(if parting.was_winning { "parting-winning" } else { "parting-playable" });
        let why = match (&parting.combination, &parting.surplus) {
            (Some(found), _) => match &found.prize {
                Prize::Mate(moves, pattern) if found.is_whole() => {
                    self.say("parting-mate", &[line, ("mate", self.mate(*moves, *pattern))])
                }
                Prize::Mate(..) => self.say("parting-long-mate", &[line]),
                Prize::Material { won, given } => {
                    self.say("parting-material", &[line, ("what", self.haul(won, given))])
                }
                _ => self.say("parting-promotion", &[line]),
            },
            (_, Some((more, fewer))) if fewer.is_empty() => {
                self.say("parting-up", &[line, side.clone(), ("what", self.some(more))])
            }
            (_, Some((more, fewer))) => self.say(
                "parting-against",
                &[line, side.clone(), ("what", self.some(more)), ("given", self.some(fewer))],
            ),
            _ => self.say("parting-line", &[line]),
        };
        self.say("say-because", &[("clause", self.say(id, &[side, ("standing", standing)])), ("why", why)])
    }
}
