//! A verdict in a sentence or two.

use kibitz_core::{
    coach::{Angle, Man, Motif, Payoff, Tactic},
    engine::EngineLine,
    review::{Class, Verdict},
    score::{Band, Ending, Score},
    timing::{MoveTime, Pressure},
};
use shakmaty::{Chess, Position, Role, san::SanPlus, uci::UciMove};

use crate::{Value, Words};

/// Of a longer line, only the beginning is quoted.
const QUOTED_PLIES: usize = 7;

pub fn role_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

impl Words {
    /// The comment that an exported game carries on a notable move, played from `position`.
    pub fn remark(&self, position: &Chess, verdict: &Verdict) -> Option<String> {
        let is_notable = verdict.class.is_error() || verdict.class.is_praise();
        is_notable.then(|| format!("{}. {}", self.class(verdict.class), self.explain(position, verdict)))
    }

    pub fn explain(&self, position: &Chess, verdict: &Verdict) -> String {
        let speech = Speech { words: self, position, verdict };
        [Some(speech.why()), speech.instead()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What is wrong with a move, without giving away the better one.
    pub fn refute(&self, position: &Chess, verdict: &Verdict) -> String {
        let speech = Speech { words: self, position, verdict };
        match verdict.reason.as_ref().map(|reason| &reason.angle) {
            Some(Angle::Allowed) => speech.why(),
            _ => [Some(speech.change()), speech.answer()].into_iter().flatten().collect::<Vec<_>>().join(" "),
        }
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

struct Speech<'a> {
    words: &'a Words,
    position: &'a Chess,
    verdict: &'a Verdict,
}

impl Speech<'_> {
    fn say(&self, id: &str, args: &[(&str, String)]) -> String {
        self.words.with(id, &args.iter().map(|(name, text)| (*name, Value::from(text))).collect::<Vec<_>>())
    }

    fn sans(&self, moves: &[UciMove]) -> Vec<String> {
        let mut position = self.position.clone();
        let san = |uci: &UciMove| {
            let played = uci.to_move(&position).ok()?;
            Some(self.words.san(SanPlus::from_move_and_play_unchecked(&mut position, played)))
        };
        moves.iter().map_while(san).collect()
    }

    fn first_move(&self, line: &EngineLine) -> Option<String> {
        self.sans(line.moves.get(..1)?).pop()
    }

    fn percent(&self, score: Score) -> String {
        (score.win_chance(self.position.turn()).percent().round() as u8).to_string()
    }

    fn side(&self) -> (&'static str, String) {
        ("side", self.words.get(self.position.turn().fold_wb("coach-side-white", "coach-side-black")))
    }

    fn why(&self) -> String {
        let Verdict { class, reason, second, played, .. } = self.verdict;
        let second =
            || ("second", second.as_ref().and_then(|line| self.first_move(line)).unwrap_or_default());
        match (reason.as_ref().map(|reason| (&reason.angle, reason.tactic.as_ref())), class) {
            (Some((Angle::Offer { offered, accepted }, tactic)), _) => self.offer(*offered, accepted, tactic),
            (Some((Angle::Allowed, Some(tactic))), _) if tactic.line.len() == 1 => self.plain(played.score),
            (Some((Angle::Allowed, Some(tactic))), _) => {
                let id = if tactic.was_threatened { "coach-ignored" } else { "coach-allowed" };
                self.say(id, &[("loses", self.payoff("loses", tactic)), ("how", self.how(tactic))])
            }
            (Some((Angle::Missed, Some(tactic))), _) => {
                let id = if tactic.was_threatened { "coach-missed-threat" } else { "coach-missed" };
                self.say(id, &[("win", self.payoff("win", tactic)), ("how", self.how(tactic))])
            }
            (Some((Angle::Avoided, Some(tactic))), _) => self.say(
                "coach-avoided",
                &[second(), ("loses", self.payoff("loses", tactic)), ("how", self.how(tactic))],
            ),
            (Some((Angle::Achieved, Some(tactic))), _) => {
                self.say("coach-achieved", &[("win", self.payoff("win", tactic)), ("how", self.how(tactic))])
            }
            (_, Class::Great) => self.words.get("verdict-great"),
            (_, class) if class.is_error() && !matches!(played.score, Score::Finished(_)) => self.change(),
            _ => self.plain(played.score),
        }
    }

    /// For a move that needs no reason, or that ends the game.
    fn plain(&self, reached: Score) -> String {
        match (reached, self.verdict.class) {
            (Score::Finished(Ending::Checkmate { .. }), _) => self.words.get("ending-checkmate"),
            (Score::Finished(Ending::Stalemate), _) => self.words.get("ending-stalemate"),
            (Score::Finished(Ending::DeadMaterial), _) => self.words.get("ending-dead-material"),
            (Score::Finished(Ending::Repetition), _) => self.words.get("ending-repetition"),
            (Score::Finished(Ending::FiftyMoves), _) => self.words.get("ending-fifty-moves"),
            (_, Class::Best) if self.position.legal_moves().len() == 1 => self.words.get("verdict-forced"),
            (_, class) if class.is_error() => self.change(),
            (_, class) => self.words.get(&format!("verdict-{}", class.key())),
        }
    }

    /// How the position changed, when nothing more concrete can be shown.
    fn change(&self) -> String {
        let (best, played) = (self.verdict.best.score, self.verdict.played.score);
        let band = |score: Score| score.win_chance(self.position.turn()).band();
        let id = match (band(best), band(played)) {
            (Band::Winning, Band::Winning) => "coach-still-winning",
            (Band::Winning, Band::Level) => "coach-win-gone",
            (Band::Winning | Band::Level, Band::Losing) => "coach-now-losing",
            (Band::Losing, _) => "coach-worse-still",
            (Band::Level, _) => "coach-worse",
        };
        self.say(id, &[self.side(), ("before", self.percent(best)), ("after", self.percent(played))])
    }

    fn answer(&self) -> Option<String> {
        Some(self.say("coach-answer", &[("move", self.sans(self.verdict.played.moves.get(..2)?).pop()?)]))
    }

    /// The second sentence: the better move, or what the next best would have come to.
    fn instead(&self) -> Option<String> {
        let Verdict { class, reason, second, best, played_best, .. } = self.verdict;
        let angle = reason.as_ref().map(|reason| &reason.angle);
        match (class, angle) {
            (Class::Great, None | Some(Angle::Achieved)) => {
                let second = second.as_ref()?;
                let figures = [
                    self.side(),
                    ("second", self.first_move(second)?),
                    ("before", self.percent(best.score)),
                    ("after", self.percent(second.score)),
                ];
                Some(self.say("coach-second", &figures))
            }
            (Class::Book | Class::Brilliant, _) | (_, Some(Angle::Missed)) => None,
            _ if *played_best => None,
            _ => Some(self.say("verdict-best-was", &[("move", self.first_move(best)?)])),
        }
    }

    fn offer(&self, offered: Man, accepted: &EngineLine, tactic: Option<&Tactic>) -> String {
        let sans = self.sans(&accepted.moves);
        let mut args =
            vec![("piece", self.man(offered)), ("capture", sans.get(1).cloned().unwrap_or_default())];
        let id = match tactic {
            Some(tactic) if tactic.payoff == (Payoff::Material { won: Vec::new(), given: Vec::new() }) => {
                args.push(("how", self.how(tactic)));
                "coach-offer-returned"
            }
            Some(tactic) => {
                args.extend([("loses", self.payoff("loses", tactic)), ("how", self.how(tactic))]);
                "coach-offer-punished"
            }
            None if sans.len() > 2 => {
                args.extend([
                    self.side(),
                    ("move", sans[2].clone()),
                    ("after", self.percent(accepted.score)),
                ]);
                "coach-offer-lasting"
            }
            None => "coach-offer",
        };
        self.say(id, &args)
    }

    /// `verb` is `win` for the side that gains, and `loses` for the other.
    fn payoff(&self, verb: &str, tactic: &Tactic) -> String {
        let say = |kind: &str, args: &[(&str, String)]| self.say(&format!("coach-{verb}-{kind}"), args);
        match &tactic.payoff {
            Payoff::Mate(moves) if matches!(tactic.motif, Motif::BackRank(_)) => {
                say("back-rank", &[("moves", moves.to_string())])
            }
            Payoff::Mate(moves) => say("mate", &[("moves", moves.to_string())]),
            Payoff::Material { won, given } if given.is_empty() && tactic.takes_back => {
                say("back", &[("what", self.men(won))])
            }
            Payoff::Material { won, given } if given.is_empty() => {
                say("material", &[("what", self.men(won))])
            }
            Payoff::Material { won, given } => say(
                "material",
                &[("what", self.say("coach-for", &[("won", self.men(won)), ("given", self.men(given))]))],
            ),
            Payoff::Edge(edge) => {
                say(edge.kind(), &Vec::from_iter(edge.man().map(|man| ("piece", self.man(man)))))
            }
            Payoff::Promotion(_) => say("promotion", &[]),
            Payoff::Stalemate => say("stalemate", &[]),
            Payoff::PerpetualCheck => say("perpetual", &[]),
            Payoff::Repetition => say("repetition", &[]),
            Payoff::DeadMaterial => say("dead-material", &[]),
        }
    }

    fn men(&self, roles: &[Role]) -> String {
        let groups = roles.chunk_by(|a, b| a == b).filter_map(|same| Some((same.first()?, same.len())));
        let mut names: Vec<String> = groups
            .map(|(role, count)| {
                self.words.with(&format!("coach-some-{}", role_key(*role)), &[("count", count.into())])
            })
            .collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last
        } else {
            self.say("coach-and", &[("first", names.join(", ")), ("second", last)])
        }
    }

    fn man(&self, man: Man) -> String {
        self.say(&format!("coach-the-{}", role_key(man.role)), &[("square", man.square.to_string())])
    }

    /// The motif at work, after whatever moves lead up to it.
    fn how(&self, tactic: &Tactic) -> String {
        let sans = self.sans(&tactic.line);
        let quoted = |end: usize| sans.get(tactic.first..end.min(sans.len())).unwrap_or_default().join(" ");
        let id = match tactic.motif {
            Motif::Plain | Motif::BackRank(_) => {
                let end = tactic.first + QUOTED_PLIES;
                return if sans.len() > end + 2 {
                    format!("{} {}", quoted(end - 2), self.words.get("coach-and-so-on"))
                } else {
                    quoted(sans.len())
                };
            }
            Motif::Hanging(_) => "motif-hanging",
            Motif::Exchange(_) => "motif-exchange",
            Motif::Fork(..) => "motif-fork",
            Motif::Pin { .. } => "motif-pin",
            Motif::PinnedGuard { .. } => "motif-pinned-guard",
            Motif::Skewer { .. } => "motif-skewer",
            Motif::Discovery { .. } => "motif-discovery",
            Motif::GuardRemoved { .. } => "motif-guard-removed",
            Motif::Trapped(_) => "motif-trapped",
            Motif::Runner(_) => "motif-runner",
        };
        let men =
            ["one", "other"].into_iter().zip(tactic.motif.men()).map(|(name, man)| (name, self.man(man)));
        let clause = self.say(
            id,
            &men.chain([("move", sans.get(tactic.key).cloned().unwrap_or_default())]).collect::<Vec<_>>(),
        );
        if tactic.key > tactic.first {
            self.say("coach-after", &[("moves", quoted(tactic.key)), ("clause", clause)])
        } else {
            clause
        }
    }
}
