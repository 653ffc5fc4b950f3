//! The comment on an error: its cause, and what was better. Also the tactics that it allows or misses.

use kibitz_chess::{
    score::{Band, Cp, Score},
    tactics,
};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Chess, Move, Position, uci::UciMove};

use crate::{
    alternatives::Alternatives,
    combination::Combination,
    fact::{Comment, Fact, Merit},
    gain::{self, Gain, Worth},
    lines::CoachLines,
    piece::Piece,
    purpose::Purpose,
    structure, threat,
    trace::MOST_QUOTED,
};

/// In points of win chance. A weak pawn or a late bishop does not cost more than this.
const MOST_FOR_A_PLAN: f64 = 16.0;

/// The least that is a piece, or as good as one.
const GIVEAWAY: Cp = Cp(300);

/// The least that is an advantage.
const EDGE: Cp = Cp(80);

impl Alternatives<'_> {
    pub(super) fn error_comment(&self, is_miss: bool, lines: &CoachLines) -> Comment {
        let (before, after) = (self.band(self.best.score), self.band(self.played.score));
        let reason = self.diagnose(is_miss, lines);
        let is_ending = structure::is_ending(self.timeline.position(self.ply).board());
        let is_spoilt =
            is_ending && before == Band::Winning && self.played.score.advantage(self.mover()) <= Cp(80);
        let lead = match &reason {
            Some(fact) if fact.combination().is_some() || matches!(fact, Fact::Draws(_)) => None,
            _ if is_spoilt => Some(Fact::SpoilsEnding),
            Some(Fact::Neglects(..)) if before != after => Some(Fact::Worsens(before, after)),
            Some(_) => None,
            None => Some(Fact::Worsens(before, after)),
        };
        let is_weighty = |found: &Combination| found.gain.worth() > Worth::PAWN;
        let objection = self.objection(lines).filter(|_| !matches!(reason, Some(Fact::Misses(_))));
        let better = match &reason {
            _ if objection.is_some() => objection,
            Some(Fact::Misses(_)) => self.allowed(lines).filter(is_weighty).map(Fact::Allows),
            Some(Fact::Forgoes(_) | Fact::Neglects(..)) => None,
            reason => {
                let missed = self.missed().filter(|found| is_weighty(found) && found.length() <= 5);
                missed.map(|found| Fact::Misses(found.bare())).or_else(|| self.better(reason.as_ref(), lines))
            }
        };
        let is_decided = before == after && before != Band::Level && reason.is_some();
        let still =
            (is_decided && (after == Band::Winning || self.chance(self.best.score) < 10.0)).then_some(after);
        Comment {
            still,
            ..Comment::new([lead, reason.or(Some(Fact::NoSimpleCause)), better].into_iter().flatten())
        }
    }

    /// Why the best move only seems to lose a piece.
    fn objection(&self, lines: &CoachLines) -> Option<Fact> {
        let line = lines.objection(self.ply).filter(|line| line.moves.first() == self.best.moves.first())?;
        let mut play = self.play(line, self.mover()).from(2);
        play.counted_from = 2;
        let (piece, mut found) =
            (Piece::at(play.before(1), play.get(1)?.to())?, Combination::outright(&play)?);
        // The answer is the mover's, so the line ends with their move unless something is taken back.
        if found.line.len().is_multiple_of(2) && !play.get(found.line.len() - 1)?.is_capture() {
            found.line.pop();
        }
        let is_answer = found.gain.worth() > Worth::PAWN && found.length() <= MOST_QUOTED;
        is_answer.then_some(Fact::Objection { best: self.best_move()?, piece, found })
    }

    /// What the move allowed or missed, whichever is the greater.
    pub(super) fn tactic(&self, is_miss: bool, lines: &CoachLines) -> Option<Fact> {
        let (allowed, missed) = (self.allowed(lines), self.missed());
        let worth =
            |found: &Option<Combination>| found.as_ref().map_or(Worth::NOTHING, |found| found.gain.worth());
        let is_final = allowed.as_ref().is_some_and(|found| found.gain.net().is_none());
        // Of a win that turns into a loss, the loss is what the player saw.
        let is_fatal = self.band(self.played.score) == Band::Losing
            && worth(&allowed) > Worth::NOTHING
            && worth(&missed) != Worth::Mate;
        let missed_worth = match worth(&missed) {
            Worth::Pawns(pawns) if is_miss => Worth::Pawns(pawns + 2),
            other => other,
        };
        let outweighs = !is_fatal && missed_worth > worth(&allowed);
        match missed {
            Some(missed) if !is_final && outweighs => Some(Fact::Misses(missed)),
            _ => allowed.map(Fact::Allows),
        }
    }

    pub(crate) fn allowed(&self, lines: &CoachLines) -> Option<Combination> {
        let net = self.combination(self.played, self.best, !self.mover());
        let mut found =
            net.clone().filter(|found| !found.is_plain_pawn()).or_else(|| self.won_back()).or(net)?;
        let is_the_threat = |threat: &Combination| {
            let victim = |line: &[UciMove], position: &Chess| line.first()?.to_move(position).ok()?.capture();
            let passed = tactics::with_turn_passed(self.timeline.position(self.ply));
            threat.line.first() == found.line.get(1)
                && threat.gain.is_mate() == found.gain.is_mate()
                && passed.and_then(|passed| victim(&threat.line, &passed))
                    == victim(&found.line[1..], self.timeline.position(self.ply + 1))
        };
        let is_new_target =
            found.line.get(1).and_then(|blow| blow.to()) == found.line.first().and_then(|own| own.to());
        if let Some(threat) =
            self.threat_faced(lines).filter(|threat| !is_new_target && is_the_threat(threat))
        {
            found.was_threatened = true;
            found.was_plainly_threatened |= matches!(threat.gain, Gain::Mate(1, _));
        }
        Some(found)
    }

    /// A piece that one line takes at once is the point, even if the other line gets as much in the end.
    pub(super) fn at_once(&self) -> Option<Fact> {
        let found = |line: &EngineLine, otherwise: &EngineLine, winner| {
            let (play, otherwise) = (self.play(line, winner), self.play(otherwise, winner));
            let found = Combination::outright(&play).filter(|found| found.length() <= 2)?;
            let net = found.gain.net().filter(|net| *net > 1)?;
            // A check on the way costs no time.
            let horizon = play.first + 2 + usize::from(otherwise.before(play.first + 1).is_check());
            let is_sooner =
                (1..=horizon).all(|plies| otherwise.gain(plies) < net || !otherwise.is_settled(plies));
            (is_sooner && gain::is_borne_out(net, play.advantage() - otherwise.advantage())).then_some(found)
        };
        let allowed = found(self.played, self.best, !self.mover()).map(Fact::Allows);
        let square = |line: &EngineLine| line.moves.first().and_then(|first| first.to());
        let missed = || {
            found(self.best, self.played, self.mover()).filter(|_| square(self.best) != square(self.played))
        };
        allowed.or_else(|| missed().map(Fact::Misses))
    }

    /// Where much is lost, a piece that falls after several quiet moves is still the point.
    pub(super) fn in_the_end(&self) -> Option<Fact> {
        let found = |line: &EngineLine, otherwise: &EngineLine, winner| {
            let mut play = self.play(line, winner);
            play.is_patient = true;
            Combination::compared(&play, &self.play(otherwise, winner))
                .filter(|found| found.gain.worth() > Worth::PAWN)
        };
        let allowed = || found(self.played, self.best, !self.mover()).map(Fact::Allows);
        let missed = || found(self.best, self.played, self.mover()).map(Fact::Misses);
        (self.swing() >= EDGE * 2 && !self.is_small()).then(|| allowed().or_else(missed))?
    }

    /// The move takes something, and a tactic wins it back.
    fn won_back(&self) -> Option<Combination> {
        let mut play = self.play(self.played, !self.mover());
        let taken = tactics::value(play.get(0)?.capture()?);
        play.counted_from = 1;
        let found = Combination::compared(&play, &self.play(self.best, !self.mover()))?;
        // Where the best move takes the same piece and keeps it, a plain capture is the point too.
        let square = |line: &EngineLine| line.moves.first().and_then(|first| first.to());
        let is_same_capture = square(self.best) == square(self.played) && found.opening_motif().is_some();
        let is_tactic = is_same_capture || found.motifs.iter().any(|(_, motif)| !motif.is_plain_capture());
        (is_tactic
            && matches!(found.gain, Gain::Material { .. })
            && (Worth::Pawns(2)..=Worth::Pawns(taken)).contains(&found.gain.worth()))
        .then_some(found)
    }

    /// Whoever takes a piece with the wrong one of their own has not missed winning it.
    pub(super) fn missed(&self) -> Option<Combination> {
        let taken = |line: &EngineLine| {
            let played = line.first_move(self.timeline.position(self.ply))?;
            Some((played.to(), played.capture()?))
        };
        let (mut best, played) = (self.play(self.best, self.mover()), self.play(self.played, self.mover()));
        if [&best, &played].iter().all(|play| play.get(0).is_some_and(Move::is_promotion)) {
            // Whoever promotes has not missed promoting, but what the other piece would have won.
            best.counted_from = 1;
            return Combination::outright(&best)
                .filter(|_| best.advantage() > played.advantage())
                .map(|found| Combination { takes_back: false, ..found });
        }
        Combination::compared(&best, &played).filter(|found| match (&found.gain, taken(self.played)) {
            // The best line may take that same piece a move or two later.
            (Gain::Material { won, .. }, Some((square, role))) => {
                won[..] != [role] || best.capture_of(square, 0).is_none_or(|index| index >= found.line.len())
            }
            (Gain::Promotion(_), _) => !played
                .own(found.line.len() + 2)
                .filter_map(|index| played.get(index))
                .any(Move::is_promotion),
            _ => true,
        })
    }

    fn better(&self, reason: Option<&Fact>, lines: &CoachLines) -> Option<Fact> {
        let play = self.play(self.best, self.mover());
        let mut scene = self.answer(&play, None, lines)?;
        let suffered = Combination::outright(&self.play(self.best, !self.mover()));
        if let Some(Fact::Allows(found)) = reason.filter(|_| suffered.is_none() && scene.faces.is_none()) {
            scene.faces = self.as_threat(found);
        }
        let defence = self.play(self.best, !self.mover());
        let is_spared = |found: &Combination| {
            let counts = |plies: &usize| *plies == defence.len() || defence.is_settled(*plies);
            (1..=defence.len())
                .filter(counts)
                .all(|plies| Worth::Pawns(defence.gain(plies)) < found.gain.worth())
        };
        let is_struck_too = |found: &Combination| {
            defence.get(1).is_some_and(|reply| {
                reply.is_capture() && found.line.get(1) == Some(&UciMove::from_chess960(reply))
            })
        };
        let is_lost = self.chance(self.best.score) < 10.0;
        let merit = match reason {
            _ if is_lost => Merit::HoldsOut,
            _ if self.band(self.best.score) == Band::Winning
                && self.band(self.played.score) != Band::Winning =>
            {
                Merit::KeepsWin
            }
            Some(Fact::Allows(found)) if suffered.is_none() && is_spared(found) && !is_struck_too(found) => {
                Merit::Avoids
            }
            _ => Merit::Stronger,
        };
        let mut purposes = scene.main();
        // Beside a lost piece or a mate, only what bears on it is worth saying.
        let stakes = reason.and_then(Fact::combination).map_or(Worth::NOTHING, |found| found.gain.worth());
        let own = self.play(self.played, self.mover());
        let own = self.answer(&own, lines.threat(self.ply + 1), lines)?;
        purposes.retain(|purpose| match stakes {
            _ if own.does(purpose)
                || matches!(purpose, Purpose::Moves(_) | Purpose::Plans(..) | Purpose::GivesUp(_)) =>
            {
                false
            }
            Worth::Mate => {
                purpose.is_forcing() && !matches!(purpose, Purpose::Attacks(_) | Purpose::Pins(..))
            }
            Worth::Draw | Worth::Pawns(2..) => !purpose.is_slight(),
            Worth::Pawns(_) => self.is_small() || !purpose.is_slight(),
        });
        let merit = match self.best.score.advantage(self.mover()) {
            _ if merit != Merit::Stronger || !purposes.is_empty() => merit,
            best if best >= EDGE => Merit::KeepsEdge,
            best if best > -EDGE => Merit::KeepsBalance,
            _ => Merit::Limits,
        };
        purposes.truncate(if merit == Merit::Avoids { 1 } else { 2 });
        Some(Fact::Better(self.best_move()?, merit, purposes))
    }

    /// The refutation as it stood before the move, if it was already threatened then.
    fn as_threat(&self, found: &Combination) -> Option<Combination> {
        let line = EngineLine { score: self.played.score, moves: self.played.moves.get(1..)?.to_vec() };
        threat::against(self.timeline.position(self.ply), self.best.score, Some(&line))
            .filter(|_| found.was_threatened)
    }

    /// Whether so little is lost that a detail of the position could account for it.
    pub(super) fn is_small(&self) -> bool {
        self.chance(self.best.score) - self.chance(self.played.score) <= MOST_FOR_A_PLAN
            && self.swing() < GIVEAWAY
    }

    pub(super) fn swing(&self) -> Cp {
        self.best.score.advantage(self.mover()) - self.played.score.advantage(self.mover())
    }

    fn chance(&self, score: Score) -> f64 {
        score.win_chance(self.mover()).percent()
    }

    pub(super) fn band(&self, score: Score) -> Band {
        score.win_chance(self.mover()).band()
    }
}
