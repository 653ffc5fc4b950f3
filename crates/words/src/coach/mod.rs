//! The coach's facts as sentences.

mod answer;
mod combination;
pub mod phrase;
mod purpose;
pub mod speech;
mod spoken;
pub mod summary;
mod variation;

use kibitz_chess::{
    game::clock::Clock,
    score::{Band, Ending},
    timing::{MoveTime, Pressure},
};
use kibitz_coach::{
    combination::Combination,
    early_end::{EarlyEnd, Manner},
    fact::{Comment, Fact, Merit},
    gain::Gain,
    idea::{Idea, Outcome},
    piece::Piece,
    purpose::Purpose,
};
use shakmaty::{Chess, Move, Position, uci::UciMove};

use self::{
    combination::Stance,
    phrase::{Mentions, Phrase},
    speech::{Speech, material, piece_as, side, some},
};
use crate::{
    Value, Words, msg,
    text::{Text, say, word},
};

impl Words {
    /// The comment on `played`, a legal move in `position`.
    pub fn comment(&self, position: &Chess, played: Move, comment: &Comment) -> String {
        Speech { words: self, position, played, mentions: None }.comment(comment)
    }

    /// The same words, cut where they name something on the board.
    pub fn comment_phrases(&self, position: &Chess, played: Move, comment: &Comment) -> Vec<Phrase> {
        let mentions = Mentions::default();
        let speech = Speech { words: self, position, played, mentions: Some(&mentions) };
        mentions.phrases(&speech.comment(comment), speech.after())
    }

    pub fn time_note(&self, time: MoveTime) -> Option<String> {
        let seconds = |clock: Clock| Value::from(clock.seconds().round());
        Some(match time.pressure? {
            Pressure::TimeTrouble => self.with(msg::COACH_TIME_TROUBLE, &[("seconds", seconds(time.left))]),
            Pressure::Rushed => self
                .with(msg::COACH_RUSHED, &[("seconds", Value::from(time.spent.seconds().ceil().max(1.0)))]),
        })
    }
}

impl Speech<'_> {
    fn comment(&self, comment: &Comment) -> String {
        let sentence =
            |(index, fact): (usize, &Fact)| self.words.write(self.sentence(fact, index == 0, comment.still));
        comment.facts.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// It names the move played, since the sentence before may be about a better one.
    fn leaving_theory(&self, moves: &[UciMove], are_usual: bool) -> Text {
        let played = ("move", self.san(UciMove::from_chess960(self.played)));
        let moves = match *moves {
            [] => return say(msg::SAY_OUT_OF_BOOK, &[played]),
            [only] => self.san(only),
            [first, second, ..] => {
                say(msg::SAY_OR, &[("first", self.san(first)), ("second", self.san(second))])
            }
        };
        say(if are_usual { msg::SAY_USUAL } else { msg::SAY_BOOK_HAS }, &[played, ("moves", moves)])
    }

    fn sentence(&self, fact: &Fact, is_first: bool, still: Option<Band>) -> Text {
        let around = |id: &str| say(id, &[("clause", self.clause(fact))]);
        match fact {
            Fact::Does(_) | Fact::Plays(_) | Fact::Offers(..) | Fact::Achieves(_) if is_first => {
                say(msg::SAY_ALONE, &[("clause", self.clause(fact))])
            }
            Fact::Mates(None) => word(msg::ENDING_CHECKMATE),
            Fact::Mates(Some(_)) => say(msg::SAY_ALONE, &[("clause", self.clause(fact))]),
            Fact::Draws(Ending::Stalemate) => word(msg::ENDING_STALEMATE),
            Fact::Draws(Ending::Repetition) => word(msg::ENDING_REPETITION),
            Fact::Draws(Ending::FiftyMoves) => word(msg::ENDING_FIFTY_MOVES),
            Fact::Draws(_) => word(msg::ENDING_DEAD_MATERIAL),
            // The move itself ends the game.
            Fact::Allows(found) if found.line.len() == 1 => word(match found.gain {
                Gain::Stalemate => msg::ENDING_STALEMATE,
                Gain::Repetition => msg::ENDING_REPETITION,
                _ => msg::ENDING_DEAD_MATERIAL,
            }),
            Fact::Forced => word(msg::SAY_FORCED_ALONE),
            Fact::NoSimpleCause => word(msg::SAY_NO_SIMPLE_CAUSE),
            Fact::Objection { best, piece, found } => self.objection(*best, *piece, found),
            Fact::Opening(opening) => {
                say(msg::SAY_OPENING, &[("name", Text::Plain(self.words.opening_name(&opening.name)))])
            }
            Fact::LeavesTheory { moves, are_usual } => self.leaving_theory(moves, *are_usual),
            Fact::Avoids(found) => {
                let second = found.line.first().map(|uci| self.san(*uci)).unwrap_or(Text::plain(""));
                say(msg::SAY_AVOIDS, &[("move", second), ("clause", self.combination(found, Stance::Loses))])
            }
            Fact::Outdoes { second, loses: true } => {
                say(msg::SAY_OUTDOES_LOSING, &[("move", self.san(*second))])
            }
            Fact::Outdoes { second, .. } => say(msg::SAY_OUTDOES, &[("move", self.san(*second))]),
            Fact::Better(best, merit, purposes) => {
                let id = match merit {
                    Merit::Avoids => msg::BETTER_AVOIDS,
                    Merit::HoldsOut => msg::BETTER_HOLDS_OUT,
                    Merit::KeepsWin => msg::BETTER_KEEPS_WIN,
                    Merit::KeepsEdge => msg::BETTER_KEEPS_EDGE,
                    Merit::KeepsBalance => msg::BETTER_KEEPS_BALANCE,
                    Merit::Limits => msg::BETTER_LIMITS,
                    Merit::Slight => msg::BETTER_SLIGHT,
                    Merit::Stronger => msg::BETTER_STRONGER,
                };
                let verdict = say(id, &[("move", self.san(*best))]);
                // Only a defence is the reason why a loss is avoided.
                let id = match *merit != Merit::Avoids || purposes.iter().any(Purpose::is_defence) {
                    _ if purposes.is_empty() => msg::BETTER_ALONE,
                    true => msg::BETTER_WHY,
                    false => msg::BETTER_AND,
                };
                say(
                    id,
                    &[
                        ("verdict", verdict),
                        ("move", self.san(*best)),
                        ("clause", self.instead(*best, purposes)),
                    ],
                )
            }
            Fact::EarlyEnd(early_end) => say(msg::SAY_ALONE, &[("clause", self.early_end(early_end))]),
            Fact::Allows(_) | Fact::Misses(_) if !is_first => around(msg::SAY_IT),
            _ if !is_first => around(msg::SAY_IT_ALONE),
            _ if still == Some(Band::Winning) => around(msg::SAY_STILL_WINNING),
            _ if still == Some(Band::Losing) => around(msg::SAY_STILL_LOSING),
            _ => around(msg::SAY_THIS),
        }
    }

    /// A verb phrase whose subject is the move.
    fn clause(&self, fact: &Fact) -> Text {
        match fact {
            Fact::Does(purposes) => self.purposes(purposes),
            Fact::Mates(None) => say(msg::SAY_MATES, &[("mate", word(msg::SAY_CHECKMATE))]),
            Fact::Mates(pattern) => say(msg::SAY_MATES, &[("mate", self.mate_name(*pattern))]),
            Fact::Draws(_) => word(msg::SAY_DRAWS),
            Fact::Plays(found) => self.combination(found, Stance::Wins),
            Fact::CannotStop(found) => self.combination(found, Stance::Fails),
            Fact::Misses(found) => self.combination(found, Stance::Misses),
            Fact::Allows(found) if found.was_threatened => {
                say(msg::SAY_IGNORES, &[("clause", self.combination(found, Stance::Loses))])
            }
            Fact::Allows(found) => self.combination(found, Stance::Loses),
            Fact::Offers(piece, capture, found) => {
                let (one, taking) =
                    (("one", self.piece(*piece)), ("move", self.line(&[self.uci(), *capture], 1)));
                match found {
                    Some(found) if found.gain.net() == Some(0) => {
                        say(msg::SAY_OFFERS_BACK, &[one, ("line", self.line(&found.line, 1))])
                    }
                    // The piece that the offer itself took counts too, so the reply alone does not lose all that.
                    Some(found @ Combination { gain: Gain::Material { won, given }, .. })
                        if self.played.is_capture() =>
                    {
                        let gain = [one, ("line", self.line(&found.line, 1)), ("what", material(won, given))];
                        self.explained(say(msg::SAY_OFFERS_GAIN, &gain), found)
                    }
                    Some(found) => say(
                        msg::SAY_OFFERS_FOR,
                        &[one, taking, ("clause", self.combination(found, Stance::Loses))],
                    ),
                    None => say(msg::SAY_OFFERS, &[one, taking]),
                }
            }
            Fact::Concedes(outcome) | Fact::Achieves(outcome) => {
                let clause = self
                    .idea(if matches!(fact, Fact::Concedes(_)) { "concedes" } else { "forgoes" }, outcome);
                match outcome.line.len() {
                    ..=1 => clause,
                    _ => say(msg::SAY_AFTER, &[("clause", clause), ("line", self.line(&outcome.line, 1))]),
                }
            }
            Fact::Forgoes(outcome) => say(
                msg::FORGOES_LINE,
                &[("clause", self.idea("forgoes", outcome)), ("line", self.line(&outcome.line, 0))],
            ),
            Fact::Invites(reply, purposes) => {
                let after = self.after();
                let Ok(played) = reply.to_move(&after) else { return Text::plain("") };
                let speech = Speech { position: &after, played, ..*self };
                say(msg::SAY_INVITES, &[("move", speech.san(*reply)), ("clause", speech.purposes(purposes))])
            }
            Fact::Neglects(best, purposes) => {
                let clause = self.instead(*best, purposes);
                say(msg::SAY_NEGLECTS, &[("move", self.san(*best)), ("clause", clause)])
            }
            Fact::Worsens(before, after) => word(match (before, after) {
                (Band::Winning, Band::Winning) => msg::SAY_STILL_AHEAD,
                (Band::Winning, Band::Level) => msg::SAY_WIN_GONE,
                (Band::Winning | Band::Level, Band::Losing) => msg::SAY_NOW_LOSING,
                (Band::Losing, _) => msg::SAY_WORSE_STILL,
                (Band::Level, _) => msg::SAY_WORSE,
            }),
            Fact::SpoilsEnding => word(msg::SAY_SPOILS_ENDING),
            _ => word(msg::SAY_FORCED),
        }
    }

    /// What another move would have done. Its name already says if it castles.
    fn instead(&self, other: UciMove, purposes: &[Purpose]) -> Text {
        match (other.to_move(self.position), purposes) {
            (_, [Purpose::CastlesShort | Purpose::CastlesLong]) => word(msg::DOES_CASTLES_INSTEAD),
            (Ok(played), _) => Speech { played, ..*self }.purposes(purposes),
            (Err(_), _) => Text::plain(""),
        }
    }

    fn objection(&self, best: UciMove, piece: Piece, found: &Combination) -> Text {
        let speech = Speech { played: best.to_move(self.position).unwrap_or(self.played), ..*self };
        let capture = self.line(found.line.get(..2).unwrap_or_default(), 1);
        let answer = speech.combination(&Combination { takes_back: false, ..found.clone() }, Stance::Wins);
        let offer = [("move", self.san(best)), ("piece", speech.mover(piece.role)), ("capture", capture)];
        say(msg::BETTER_OBJECTION, &[&offer[..], &[side(self.position.turn()), ("clause", answer)]].concat())
    }

    fn idea(&self, verb: &str, Outcome { idea, line }: &Outcome) -> Text {
        let mut args = self.pieces(idea.pieces());
        args.extend(idea.file().map(|file| ("file", Text::plain(file))));
        if let Some(piece) = idea.pieces().first() {
            args.extend([
                ("piece", piece_as(msg::PIECE_THE, piece.role)),
                ("square", Text::plain(piece.square)),
            ]);
        }
        match *idea {
            Idea::TradeBehind(role) | Idea::WrongTrade(role) => {
                args.push(("piece", piece_as(msg::PIECE_THE, role)))
            }
            Idea::ExposedKing(_) => {
                args.push(("how", Text::plain(if self.played.is_castle() { "castling" } else { "other" })))
            }
            Idea::WeakPawn(_) => {
                args.push(("when", Text::plain(if line.len() > 1 { "soon" } else { "later" })))
            }
            Idea::PawnEnding(band) => args.push(("loser", Text::plain(format!("{band:?}").to_lowercase()))),
            _ => {}
        }
        say(&format!("{verb}-{}", <&str>::from(idea)), &args)
    }

    fn early_end(&self, early_end: &EarlyEnd) -> Text {
        let end = self.after();
        let (side, line) =
            (side(early_end.side), ("line", Speech { position: &end, ..*self }.line(&early_end.line, 0)));
        let id = match early_end.manner {
            Manner::Resigned => msg::EARLY_END_RESIGNED,
            Manner::Flagged => msg::EARLY_END_FLAGGED,
            Manner::Drawn => msg::EARLY_END_DRAWN,
            Manner::FlaggedToDraw => msg::EARLY_END_FLAGGED_TO_DRAW,
            Manner::Lost => msg::EARLY_END_LOST,
        };
        let standing =
            word(if early_end.was_winning { msg::EARLY_END_WINNING } else { msg::EARLY_END_PLAYABLE });
        let why = match (&early_end.combination, &early_end.surplus) {
            (Some(found), _) => match &found.gain {
                Gain::Mate(moves, pattern) if found.is_whole() => {
                    say(msg::EARLY_END_MATE, &[line, ("mate", self.mate(*moves, *pattern))])
                }
                Gain::Mate(..) => say(msg::EARLY_END_LONG_MATE, &[line]),
                Gain::Material { won, given } => {
                    say(msg::EARLY_END_MATERIAL, &[line, ("what", material(won, given))])
                }
                _ => say(msg::EARLY_END_PROMOTION, &[line]),
            },
            (_, Some((more, fewer))) if fewer.is_empty() => {
                say(msg::EARLY_END_UP, &[line, side.clone(), ("what", some(more))])
            }
            (_, Some((more, fewer))) => say(
                msg::EARLY_END_AGAINST,
                &[line, side.clone(), ("what", some(more)), ("given", some(fewer))],
            ),
            _ => say(msg::EARLY_END_LINE, &[line]),
        };
        say(msg::SAY_BECAUSE, &[("clause", say(id, &[side, ("standing", standing)])), ("why", why)])
    }
}
