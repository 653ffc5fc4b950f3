//! Why a move was an error: mate before material, material before a threat, a threat before a plan.

use shakmaty::{Chess, Move, Position, uci::UciMove};

use super::{
    Case, CoachLines, Combination, Comment, Fact, Merit, Prize, Purpose,
    idea::{self, Flaw, Test},
    play::{Play, centipawns},
    prize, structure, threat, zugzwang,
};
use crate::{
    engine::EngineLine,
    score::{Band, Score},
    tactics,
};

/// In points of win chance. A weak pawn or a late bishop does not cost more than this.
const MOST_FOR_A_PLAN: f64 = 16.0;
/// In centipawns. Where more than this is lost, a single pawn is not the point.
const MOST_FOR_A_PAWN: i32 = 450;

/// In centipawns: the least that is a piece, or as good as one.
const GIVEAWAY: i32 = 300;

/// One way to explain an error.
enum Explanation {
    /// The played line comes to this for the opponent, or the best line for the mover.
    Reached(Test),
    Committed(Flaw),
    Hunted,
    /// The reply does one of these things.
    Reply(fn(&Purpose) -> bool),
    /// The best move does one of these things.
    Best(fn(&Purpose) -> bool),
}

/// Those that can decide a game, the most telling first.
const DECISIVE: [Explanation; 10] = {
    use Purpose::*;
    [
        Explanation::Committed(idea::out_of_square),
        Explanation::Committed(idea::pawn_ending),
        Explanation::Reply(|purpose| {
            matches!(purpose, Threatens(_) | Forks(..) | Promotes(_) | Opposition | Zugzwang)
        }),
        Explanation::Best(|purpose| {
            matches!(
                purpose,
                Threatens(_) | Parries(_) | Forks(..) | Promotes(_) | Opposition | Zugzwang | CatchesPawn(_)
            )
        }),
        Explanation::Hunted,
        Explanation::Reached(idea::broken_cover),
        Explanation::Reached(idea::passed_pawn),
        Explanation::Reply(|purpose| matches!(purpose, PushesPasser(_))),
        Explanation::Reached(idea::lost_castling),
        Explanation::Committed(idea::loose_king),
    ]
};

/// Those that are worth a fraction of a pawn.
const POSITIONAL: [Explanation; 10] = {
    use Purpose::*;
    [
        Explanation::Reached(idea::doubled_pawns),
        Explanation::Reached(idea::isolated_pawn),
        Explanation::Reached(idea::bishop_pair),
        Explanation::Committed(idea::wrong_trade),
        Explanation::Reply(|purpose| matches!(purpose, Tempo(_) | Outpost(_) | SeventhRank(_) | Pins(..))),
        Explanation::Best(|purpose| {
            matches!(purpose, Takes(_) | TakesBack(_) | Tempo(_) | Outpost(_) | SeventhRank(_))
        }),
        Explanation::Committed(idea::late_development),
        Explanation::Committed(idea::bad_bishop),
        Explanation::Reply(|purpose| matches!(purpose, TakesCentre(_) | OpenFile(..))),
        Explanation::Committed(idea::passive_piece),
    ]
};

/// What one of the two moves plainly does, where no more can be shown.
const PLAIN: [Explanation; 8] = [
    Explanation::Best(Purpose::is_forcing),
    Explanation::Reply(Purpose::is_forcing),
    Explanation::Reached(idea::invasion),
    Explanation::Reached(idea::outpost),
    Explanation::Committed(idea::chased_piece),
    Explanation::Best(|purpose| !purpose.is_vague()),
    Explanation::Committed(idea::worse_square),
    Explanation::Reply(|purpose| !purpose.is_vague()),
];

impl Case<'_> {
    pub(super) fn error_comment(&self, is_miss: bool, lines: &CoachLines) -> Comment {
        let (before, after) = (self.band(self.best.score), self.band(self.played.score));
        let reason = self.diagnose(is_miss, lines);
        let is_ending = structure::is_ending(self.timeline.position(self.ply).board());
        let is_spoilt =
            is_ending && before == Band::Winning && centipawns(self.played.score, self.mover()) <= 80;
        let lead = match &reason {
            Some(fact) if fact.combination().is_some() || matches!(fact, Fact::Draws(_)) => None,
            _ if is_spoilt => Some(Fact::SpoilsEnding),
            Some(Fact::Neglects(..)) if before != after => Some(Fact::Worsens(before, after)),
            Some(_) => None,
            None => Some(Fact::Worsens(before, after)),
        };
        let is_weighty = |found: &Combination| found.prize.weight() > 1;
        let better = match &reason {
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
        Comment { still, ..Comment::new([lead, reason, better].into_iter().flatten()) }
    }

    pub(crate) fn diagnose(&self, is_miss: bool, lines: &CoachLines) -> Option<Fact> {
        if let Score::Finished(ending) = self.played.score
            && self.missed().is_none_or(|missed| !missed.prize.is_mate() || self.allowed(lines).is_some())
        {
            return Some(self.allowed(lines).map_or(Fact::Draws(ending), Fact::Allows));
        }
        let loss = self.chance(self.best.score) - self.chance(self.played.score);
        let swing = centipawns(self.best.score, self.mover()) - centipawns(self.played.score, self.mover());
        let explain = |ways: &[Explanation]| ways.iter().find_map(|way| self.explain(way, lines));
        match self.tactic(is_miss, lines) {
            Some(fact)
                if swing > MOST_FOR_A_PAWN && fact.combination().is_some_and(Combination::is_plain_pawn) =>
            {
                explain(&DECISIVE).or(Some(fact))
            }
            Some(fact) => Some(fact),
            None => (self.at_once())
                .or_else(|| explain(&DECISIVE))
                .or_else(|| (loss <= MOST_FOR_A_PLAN && swing < GIVEAWAY).then(|| explain(&POSITIONAL))?)
                .or_else(|| explain(&PLAIN)),
        }
    }

    /// What the move allowed or missed, whichever is the greater.
    pub(super) fn tactic(&self, is_miss: bool, lines: &CoachLines) -> Option<Fact> {
        let (allowed, missed) = (self.allowed(lines), self.missed());
        let weight = |found: &Option<Combination>| found.as_ref().map_or(0, |found| found.prize.weight());
        let is_final = allowed.as_ref().is_some_and(|found| found.prize.net().is_none());
        // Of a win that turns into a loss, the loss is what the player saw.
        let is_fatal =
            self.band(self.played.score) == Band::Losing && weight(&allowed) > 0 && weight(&missed) < 100;
        let outweighs = !is_fatal && weight(&missed) + 2 * i32::from(is_miss) > weight(&allowed);
        match missed {
            Some(missed) if !is_final && outweighs => Some(Fact::Misses(missed)),
            _ => allowed.map(Fact::Allows),
        }
    }

    pub(crate) fn allowed(&self, lines: &CoachLines) -> Option<Combination> {
        let mut found =
            self.combination(self.played, self.best, !self.mover()).or_else(|| self.won_back())?;
        let is_the_threat = |threat: Combination| {
            let victim = |line: &[UciMove], position: &Chess| line.first()?.to_move(position).ok()?.capture();
            let passed = tactics::with_turn_passed(self.timeline.position(self.ply));
            threat.line.first() == found.line.get(1)
                && threat.prize.is_mate() == found.prize.is_mate()
                && passed.and_then(|passed| victim(&threat.line, &passed))
                    == victim(&found.line[1..], self.timeline.position(self.ply + 1))
        };
        let is_new_target =
            found.line.get(1).and_then(|blow| blow.to()) == found.line.first().and_then(|own| own.to());
        found.was_threatened |= !is_new_target && self.threat_faced(lines).is_some_and(is_the_threat);
        Some(found)
    }

    /// A piece that one line takes at once is the point, even if the other line gets as much in the end.
    fn at_once(&self) -> Option<Fact> {
        let found = |line: &EngineLine, otherwise: &EngineLine, winner| {
            let (play, otherwise) = (self.play(line, winner), self.play(otherwise, winner));
            let found = Combination::outright(&play).filter(|found| found.length() <= 2)?;
            let net = found.prize.net().filter(|net| *net > 1)?;
            let is_sooner =
                (1..=play.first + 2).all(|plies| otherwise.gain(plies) < net || !otherwise.is_settled(plies));
            (is_sooner && prize::is_borne_out(net, play.centipawns() - otherwise.centipawns()))
                .then_some(found)
        };
        let allowed = found(self.played, self.best, !self.mover()).map(Fact::Allows);
        allowed.or_else(|| found(self.best, self.played, self.mover()).map(Fact::Misses))
    }

    /// The move takes something, and a tactic wins it back.
    fn won_back(&self) -> Option<Combination> {
        let mut play = self.play(self.played, !self.mover());
        let taken = tactics::value(play.get(0)?.capture()?);
        play.counted_from = 1;
        let found = Combination::compared(&play, &self.play(self.best, !self.mover()))?;
        let is_tactic = found.devices.iter().any(|(_, device)| !device.is_plain_capture());
        (is_tactic
            && matches!(found.prize, Prize::Material { .. })
            && (2..=taken + 1).contains(&found.prize.weight()))
        .then_some(found)
    }

    /// Whoever takes a piece with the wrong one of their own has not missed winning it.
    fn missed(&self) -> Option<Combination> {
        let taken = |line: &EngineLine| {
            let played = line.first_move(self.timeline.position(self.ply))?;
            Some((played.to(), played.capture()?))
        };
        self.combination(self.best, self.played, self.mover()).filter(|found| {
            match (&found.prize, taken(self.played)) {
                (Prize::Material { won, .. }, Some((_, role))) => {
                    taken(self.best) != taken(self.played) || won[..] != [role]
                }
                _ => true,
            }
        })
    }

    fn explain(&self, way: &Explanation, lines: &CoachLines) -> Option<Fact> {
        let (mover, opponent) = (self.mover(), !self.mover());
        let (played, best) = (self.play(self.played, opponent), self.play(self.best, opponent));
        let forgone = || (self.play(self.best, mover), self.play(self.played, mover));
        match way {
            Explanation::Reached(test) => {
                (idea::reached(*test, &played, &best).map(Fact::Concedes)).or_else(|| {
                    let (best, played) = forgone();
                    idea::reached(*test, &best, &played).map(Fact::Forgoes)
                })
            }
            Explanation::Hunted => (idea::committed(idea::king_hunt, &played, &best).map(Fact::Concedes))
                .or_else(|| {
                    let (best, played) = forgone();
                    idea::committed(idea::king_hunt, &best, &played).map(Fact::Forgoes)
                }),
            Explanation::Committed(flaw) => idea::committed(*flaw, &played, &best).map(Fact::Concedes),
            Explanation::Reply(counts) => {
                let reply = played.get(1).filter(|reply| !comes_soon(&best, 1, *reply))?;
                let is_game = self.timeline.moves().get(self.ply + 1) == Some(&reply);
                let mut scene = Case::scene(&played, 1, lines.threat(self.ply + 2).filter(|_| is_game))?;
                scene.is_zugzwang = is_zugzwang(&played, 1);
                // What the same reply, or the engine's, would do after the best move is no argument.
                let moves = vec![self.best_move()?, UciMove::from_chess960(reply)];
                let same = self.play(&EngineLine { score: self.best.score, moves }, opponent);
                let is_on =
                    same.get(1).is_some_and(|reply| tactics::capture_gain(same.before(1), reply) >= 0);
                let rivals = [Case::scene(&best, 1, None), Case::scene(&same, 1, None).filter(|_| is_on)];
                let anyway = |purpose: &Purpose| rivals.iter().flatten().any(|rival| rival.does(purpose));
                let is_answer = |purpose: &Purpose| {
                    purpose.is_defence()
                        || purpose.is_reaction()
                        || purpose.is_trade() && !matches!(purpose, Purpose::TradesFor(..))
                };
                let purposes =
                    scene.leading(|purpose| counts(purpose) && !is_answer(purpose) && !anyway(purpose))?;
                let purposes = purposes.into_iter().filter(|purpose| !is_answer(purpose)).collect();
                Some(Fact::Invites(UciMove::from_chess960(reply), purposes))
            }
            Explanation::Best(counts) => {
                let (best, played) = forgone();
                let mut scene = self.answer(&best, None, lines)?;
                scene.is_zugzwang = is_zugzwang(&best, 0);
                let own = self.answer(&played, lines.threat(self.ply + 1), lines)?;
                let is_lacking = |purpose: &Purpose| match purpose {
                    // A threat that is not then carried out was not what was wrong.
                    Purpose::Parries(threat) if threat.line.first() != self.played.moves.get(1) => false,
                    _ => !own.does(purpose),
                };
                let mut purposes = scene.leading(|purpose| counts(purpose) && is_lacking(purpose))?;
                purposes.retain(is_lacking);
                Some(Fact::Neglects(self.best_move()?, purposes))
            }
        }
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
            (1..=defence.len()).filter(counts).all(|plies| defence.gain(plies) < found.prize.weight())
        };
        let is_lost = self.chance(self.best.score) < 10.0;
        let merit = match reason {
            _ if is_lost => Merit::HoldsOut,
            _ if self.band(self.best.score) == Band::Winning
                && self.band(self.played.score) != Band::Winning =>
            {
                Merit::KeepsWin
            }
            Some(Fact::Allows(found)) if suffered.is_none() && is_spared(found) => Merit::Avoids,
            _ => Merit::Stronger,
        };
        let mut purposes = scene.main();
        // Beside a lost piece or a mate, only what bears on it is worth saying.
        let is_tactical = reason.and_then(Fact::combination).is_some_and(|found| found.prize.weight() > 1);
        if is_tactical {
            let has_forcing = purposes.iter().any(Purpose::is_forcing);
            purposes.retain(|purpose| {
                purpose.is_forcing() || !has_forcing && !matches!(purpose, Purpose::Prepares(_))
            });
            purposes.truncate(if has_forcing { 2 } else { 1 });
        }
        // Both moves get out of check, and that is not what sets them apart.
        let is_idle = |purpose: &Purpose| {
            matches!(purpose, Purpose::Moves(_) | Purpose::Plans(..) | Purpose::FleesCheck(_))
        };
        if merit != Merit::Stronger || !purposes.iter().all(is_idle) {
            purposes.retain(|purpose| !is_idle(purpose));
        }
        Some(Fact::Better(self.best_move()?, merit, purposes))
    }

    /// The refutation as it stood before the move, if it was already threatened then.
    fn as_threat(&self, found: &Combination) -> Option<Combination> {
        let line = EngineLine { score: self.played.score, moves: self.played.moves.get(1..)?.to_vec() };
        threat::against(self.timeline.position(self.ply), self.best.score, Some(&line))
            .filter(|_| found.was_threatened)
    }

    fn chance(&self, score: Score) -> f64 {
        score.win_chance(self.mover()).percent()
    }

    pub(super) fn band(&self, score: Score) -> Band {
        score.win_chance(self.mover()).band()
    }
}

/// Whether the side that plays move `index` of the line makes `wanted` then or next.
fn comes_soon(play: &Play, index: usize, wanted: Move) -> bool {
    [index, index + 2].into_iter().any(|index| play.get(index) == Some(wanted))
}

/// Whether move `index`, the winner's, leaves the loser with no move that holds.
pub(super) fn is_zugzwang(play: &Play, index: usize) -> bool {
    let sequel = play.get(index + 1).zip(play.get(index + 2));
    let is_quiet = play.get(index).is_some_and(|played| !played.is_capture());
    is_quiet
        && play.centipawns() >= 200
        && sequel.is_some_and(|(reply, next)| zugzwang::must_give_way(play.before(index + 1), reply, next))
}
