//! What a sound move achieves.

use kibitz_chess::{
    score::{Band, Cp, Ending, Score},
    tactics::{self, sacrifice::sacrifice},
};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Verdict},
    tablebase,
};
use shakmaty::{Move, Position};

use crate::{
    alternatives::Alternatives,
    combination::Combination,
    fact::{Comment, Fact, Merit},
    gain::{self, Gain, Worth},
    geometry::avoids_stalemate,
    idea::Outcome,
    lines::CoachLines,
    mate::MatePattern,
    motif::Motif,
    piece::Piece,
    purpose::Purpose,
    zugzwang::is_zugzwang,
};

/// In moves. A longer mate that comes or goes in a decided game is the search's horizon moving.
const SHORT_MATE: usize = 5;

impl Alternatives<'_> {
    pub(super) fn sound_comment(&self, verdict: &Verdict, lines: &CoachLines) -> Comment {
        match self.played.score {
            Score::Finished(Ending::Checkmate { .. }) => {
                return Comment::new([Fact::Mates(MatePattern::of(self.timeline.position(self.ply + 1)))]);
            }
            Score::Finished(ending) => return Comment::new([Fact::Draws(ending)]),
            _ => {}
        }
        let second = verdict.second.as_ref().filter(|_| verdict.class == Class::Great);
        let offer =
            (verdict.class == Class::Brilliant).then(|| self.offered(lines.acceptance(self.ply))).flatten();
        let declined = self.declined_recapture();
        // Material is not won just because the engine, being lost anyway, does not take back.
        let stands = |found: &Combination| {
            declined.is_none()
                || found.gain.is_mate()
                || found.opening_motif().is_some_and(|motif| !motif.is_plain_capture())
        };
        let won = || {
            second
                .and_then(|second| self.achieved(second))
                .or_else(|| self.won())
                .filter(stands)
                .map(Fact::Plays)
        };
        let achieved = self.achievement(declined.as_ref().unwrap_or(self.played));
        let mut facts = match self.stalemate_trick().or(offer).or_else(won) {
            found
                if achieved.as_ref().is_some_and(|own| own.idea.is_decisive())
                    && !found
                        .as_ref()
                        .and_then(Fact::combination)
                        .is_some_and(|own| own.gain.worth() >= Worth::Draw && own.is_whole()) =>
            {
                self.with_achievement(lines, achieved)
            }
            // A mate that is too long to show says nothing about this move.
            Some(Fact::Plays(_)) if self.is_underpromotion() => self.deeds(lines),
            Some(Fact::Plays(found)) if !found.is_whole() => {
                [self.deeds(lines), vec![Fact::Plays(found)]].concat()
            }
            Some(fact) => vec![fact],
            None => self.with_achievement(lines, achieved),
        };
        if let Some(second) = second {
            let is_shown = matches!(facts[..], [.., Fact::Plays(_)]);
            let holds =
                self.band(second.score) == Band::Losing && self.band(self.played.score) == Band::Level;
            let outdone = || Some(Fact::Outdoes { second: *second.moves.first()?, loses: holds });
            facts.extend(self.avoided(second).filter(|_| !is_shown).map(Fact::Avoids).or_else(outdone));
        }
        if verdict.class == Class::Good {
            facts.extend(self.best_move().map(|best| Fact::Better(best, Merit::Slight, Vec::new())));
        }
        Comment::new(facts)
    }

    fn is_underpromotion(&self) -> bool {
        self.timeline
            .move_at(self.ply)
            .is_some_and(|played| avoids_stalemate(self.timeline.position(self.ply), played))
    }

    /// The move gives itself up, and taking it is stalemate.
    fn stalemate_trick(&self) -> Option<Fact> {
        let play = self.play(self.played, self.mover());
        gain::draw(&play)
            .filter(|(gain, _)| {
                *gain == Gain::Stalemate && play.len() <= 4 && play.before(play.len()).turn() == self.mover()
            })
            .map(|found| Fact::Plays(Combination::new(&play, found)))
    }

    /// Two ideas at most.
    fn with_achievement(&self, lines: &CoachLines, achieved: Option<Outcome>) -> Vec<Fact> {
        let mut facts = self.deeds(lines);
        let is_lost = facts.iter().any(|fact| matches!(fact, Fact::CannotStop(_)));
        if let Some(outcome) = achieved.filter(|outcome| outcome.idea.is_decisive() || !is_lost) {
            facts.retain(|fact| !matches!(fact, Fact::CannotStop(_)));
            if let Some(Fact::Does(purposes)) = facts.first_mut() {
                purposes.retain(|purpose| !purpose.is_vague());
                purposes.truncate(
                    if matches!(purposes[..], [_, Purpose::GivesUp(_) | Purpose::Threatens(_)]) {
                        2
                    } else {
                        1
                    },
                );
            }
            facts.retain(|fact| !matches!(fact, Fact::Does(purposes) if purposes.is_empty()));
            facts.push(Fact::Achieves(outcome));
        }
        facts
    }

    /// Whether a move that costs little win chance still lets a piece or a short mate come or go.
    pub(super) fn is_hidden_error(&self, lines: &CoachLines) -> bool {
        let fact = self.tactic(false, lines);
        let still_mates = self.played.score.mate_for(self.mover()).is_some();
        fact.as_ref().and_then(Fact::combination).is_some_and(|found| match found.gain {
            Gain::Mate(moves, _) => moves <= SHORT_MATE && !still_mates,
            _ => found.gain.worth() > Worth::PAWN && found.length() <= 3 && !still_mates,
        })
    }

    /// What only the played move wins.
    pub(crate) fn achieved(&self, second: &EngineLine) -> Option<Combination> {
        let is_its_doing = |found: &Combination| {
            found.gain.net().is_none()
                || found.opening_motif().is_some()
                || self.play(self.played, self.mover()).is_forcing(0)
                    && !self.timeline.position(self.ply).is_check()
        };
        self.combination(self.played, second, self.mover())
            .filter(|found| !self.is_recapture(found) && is_its_doing(found))
    }

    /// What the second option loses.
    pub(crate) fn avoided(&self, second: &EngineLine) -> Option<Combination> {
        self.combination(second, self.played, !self.mover())
    }

    /// What a sacrifice offers, and what follows if it is taken. `accepted` starts after the capture.
    pub(crate) fn offered(&self, accepted: Option<&EngineLine>) -> Option<Fact> {
        let (played, capture) =
            (self.timeline.move_at(self.ply)?, sacrifice(self.timeline, self.ply)?.capture);
        let piece = Piece::at(self.timeline.position(self.ply + 1), capture.to())?;
        let outcome = accepted.and_then(|line| {
            let play = self.play(&line.preceded_by(&[played, capture]), self.mover()).from(2);
            gain::of_sacrifice(&play).map(|found| Combination::new(&play, found))
        });
        Some(Fact::Offers(piece, shakmaty::uci::UciMove::from_chess960(capture), outcome))
    }

    /// A mate or material that the move itself goes after, rather than one that was coming anyway.
    fn won(&self) -> Option<Combination> {
        let play = self.play(self.played, self.mover());
        let is_behind = tactics::material_balance(play.before(0).board(), self.mover()) <= -2;
        let is_drawn = self.played.score.is_solved_draw() && tablebase::covers(play.before(0));
        let saving_draw =
            || gain::draw(&play).filter(|_| is_behind).map(|found| Combination::new(&play, found));
        Combination::outright(&play).or_else(saving_draw).filter(|found| {
            let is_forcing =
                play.get(0).is_some_and(|played| tactics::haul(played) > 0) || play.before(1).is_check();
            let runs = |played: Move| played.role() == shakmaty::Role::Pawn;
            match (&found.gain, found.opening_motif()) {
                (Gain::Mate(..), _) => true,
                _ if self.is_recapture(found) => false,
                // Whoever has enough already wins nothing in an ending that stays drawn.
                (Gain::Material { .. }, _) if is_drawn && !is_behind => false,
                (Gain::Promotion(_), _) if play.get(0).is_some_and(runs) && play.is_forcing(0) => {
                    found.length() <= 9
                }
                (_, Some(Motif::Runner(pawn))) => {
                    play.get(0).is_some_and(|played| runs(played) && played.from() == Some(pawn.square))
                        && found.length() <= 7
                }
                (_, Some(_)) => true,
                (gain, None) => is_forcing && (found.length() <= 5 || gain.is_draw()),
            }
        })
    }

    /// What the move does, and what it could do nothing about.
    fn deeds(&self, lines: &CoachLines) -> Vec<Fact> {
        let play = self.play(self.played, self.mover());
        let Some(mut scene) = self.answer(&play, lines.threat(self.ply + 1), lines) else {
            return Vec::new();
        };
        scene.is_zugzwang = is_zugzwang(&play, 0);
        let mut purposes = scene.main();
        let reply = self.play(self.played, !self.mover());
        let lost = Combination::outright(&reply).filter(|found| match found.gain {
            Gain::Mate(moves, _) => {
                moves <= SHORT_MATE
                    && self
                        .best
                        .score
                        .mate_for(!self.mover())
                        .is_some_and(|longest| usize::from(longest) >= moves)
            }
            _ => {
                let anyway = Combination::outright(&self.play(self.best, !self.mover()));
                let is_inevitable = anyway.is_some_and(|other| other.gain.worth() >= found.gain.worth());
                found.gain.worth() > Worth::PAWN
                    && found.length() <= 3
                    && reply.advantage() > Cp::ZERO
                    && is_inevitable
            }
        });
        if lost.is_some() {
            purposes.retain(|purpose| {
                purpose.is_forcing() && !matches!(purpose, Purpose::Attacks(_) | Purpose::Pins(..))
            });
        }
        let is_forced = self.timeline.position(self.ply).legal_moves().len() == 1;
        let does = match is_forced {
            true if !play.get(0).is_some_and(Move::is_capture) => Some(Fact::Forced),
            _ => (!purposes.is_empty()).then_some(Fact::Does(purposes)),
        };
        does.into_iter().chain(lost.map(Fact::CannotStop)).collect()
    }

    /// What only makes up for the opponent's last capture is not won.
    fn is_recapture(&self, found: &Combination) -> bool {
        let last = self.ply.checked_sub(1).and_then(|last| self.timeline.move_at(last));
        let square = found.line.first().and_then(|own| own.to());
        let takes_back = last.is_some_and(|last| last.is_capture() && Some(last.to()) == square);
        let lost = last.map_or(0, tactics::haul);
        found.gain.net().is_some_and(|net| takes_back || net <= lost)
    }
}
