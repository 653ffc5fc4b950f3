use kibitz_chess::{openings::Opening, ply::Ply, timeline::Timeline};
use kibitz_coach::{
    summary::{Course, Decision, GameSummary, Lesson, Theory},
    theme::Theme,
};
use shakmaty::{Color, Position, san::SanPlus};

use super::{
    phrase::{Mentions, Phrase},
    speech::{Speech, side},
};
use crate::{
    Words, msg,
    names::theme_text,
    text::{Text, say},
};

/// One sentence of a summary.
#[derive(Clone, Debug, PartialEq)]
pub struct StoryPoint {
    /// Of the move that it names.
    pub ply: Ply,
    pub phrases: Vec<Phrase>,
    /// It says what decided the game.
    pub is_decision: bool,
}

impl StoryPoint {
    pub fn text(&self) -> String {
        self.phrases.iter().map(|phrase| phrase.text.as_str()).collect()
    }
}

struct Teller<'a> {
    words: &'a Words,
    timeline: &'a Timeline,
    reader: Option<Color>,
}

type Arg = (&'static str, Text);

impl Teller<'_> {
    fn numbered(&self, ply: Ply) -> Option<Text> {
        let position = self.timeline.position(ply);
        let san = self.words.san(SanPlus::from_move(position.clone(), self.timeline.move_at(ply)?));
        Some(Text::Plain(format!("{}{}{san}", position.fullmoves(), position.turn().fold_wb(".", "…"))))
    }

    /// The message `id` about `subject` and the move at `ply`.
    fn tell(
        &self,
        subject: Color,
        ply: Ply,
        id: &str,
        more: &dyn Fn(&Speech) -> Option<Arg>,
    ) -> Option<StoryPoint> {
        let (position, played, mentions) =
            (self.timeline.position(ply), self.timeline.move_at(ply)?, Mentions::default());
        let speech = Speech { words: self.words, position, played, mentions: Some(&mentions) };
        let who = self.reader.map_or("side", |reader| if reader == subject { "you" } else { "opponent" });
        let args = [("move", self.numbered(ply)?), side(subject), ("who", Text::plain(who))];
        let text = self.words.write(say(id, &Vec::from_iter(args.into_iter().chain(more(&speech)))));
        Some(StoryPoint { ply, phrases: mentions.phrases(&text, speech.after()), is_decision: false })
    }

    /// The same about the side that made the move.
    fn about(&self, ply: Ply, id: &str, more: &dyn Fn(&Speech) -> Option<Arg>) -> Option<StoryPoint> {
        self.tell(self.timeline.turn(ply), ply, id, more)
    }

    fn theory(&self, theory: &Theory) -> Option<StoryPoint> {
        let in_opening = |ply: Ply, id: &str, opening: &Option<Opening>| {
            let name =
                opening.as_ref().map_or("none".to_owned(), |opening| self.words.opening_name(&opening.name));
            self.about(ply, id, &|_| Some(("opening", Text::plain(&name))))
        };
        match theory {
            Theory::Left(ply, opening) => in_opening(*ply, msg::SUMMARY_LEFT, opening),
            Theory::Kept(ply, opening) => in_opening(*ply, msg::SUMMARY_KEPT, opening),
            Theory::Unknown => self.about(Ply::START, msg::SUMMARY_UNKNOWN, &|_| None),
        }
    }

    fn course(&self, subject: Color, course: Course) -> Option<StoryPoint> {
        let (id, since, ply) = match course {
            Course::LetSlip { won, slip } => (msg::SUMMARY_LET_SLIP, won, slip),
            Course::CameBack { lost, reprieve } => (msg::SUMMARY_CAME_BACK, lost, reprieve),
            Course::Converted(won) => (msg::SUMMARY_CONVERTED, won, won),
        };
        self.tell(subject, ply, id, &|_| Some(("since", self.numbered(since)?)))
    }

    fn decision(&self, decision: &Decision) -> Option<StoryPoint> {
        let id = match decision {
            Decision::Error(..) => msg::SUMMARY_ERROR,
            Decision::Swing(..) => msg::SUMMARY_SWING,
            Decision::EarlyEnd(..) => msg::SUMMARY_EARLY_END,
            Decision::Clean(_) => msg::SUMMARY_CLEAN,
        };
        let clause = |speech: &Speech| match decision {
            Decision::Error(_, fact) | Decision::Swing(_, fact) => Some(("clause", speech.clause(fact))),
            Decision::EarlyEnd(_, early_end) => Some(("clause", speech.early_end(early_end))),
            Decision::Clean(_) => None,
        };
        Some(StoryPoint { is_decision: true, ..self.about(decision.ply(), id, &clause)? })
    }

    fn lesson(&self, lesson: Lesson) -> Option<StoryPoint> {
        let to_practise = |ply: Ply, id: &str, theme: Option<Theme>| {
            let theme = Vec::from_iter(theme.map(|theme| ("theme", theme_text(theme.key()))));
            self.about(ply, msg::SUMMARY_PRACTISE, &|_| Some(("skill", say(id, &theme))))
        };
        match lesson {
            Lesson::Prevent(ply, theme) => to_practise(ply, skill(theme, true), Some(theme)),
            Lesson::Find(ply, theme) => to_practise(ply, skill(theme, false), Some(theme)),
            Lesson::Precision(ply) => to_practise(ply, msg::SKILL_PRECISION, None),
            Lesson::KeepGoing(ply) => self.about(ply, msg::SUMMARY_KEEP_GOING, &|_| None),
        }
    }
}

impl Words {
    /// The `reader`'s side, if one is given, is called "you".
    pub fn summary(
        &self,
        timeline: &Timeline,
        summary: &GameSummary,
        reader: Option<Color>,
    ) -> Vec<StoryPoint> {
        let teller = Teller { words: self, timeline, reader };
        let course = summary.course.and_then(|course| teller.course(summary.side, course));
        // The story is told in the order of the game.
        let mut story = Vec::from_iter([course, teller.decision(&summary.decision)].into_iter().flatten());
        story.sort_by_key(|point| point.ply);
        let highlight = summary.highlight.as_ref().and_then(|(ply, fact)| {
            teller.about(*ply, msg::SUMMARY_HIGHLIGHT, &|speech| Some(("clause", speech.clause(fact))))
        });
        let lesson = summary.lesson.and_then(|lesson| teller.lesson(lesson));
        Vec::from_iter(
            summary
                .theory
                .iter()
                .filter_map(|own| teller.theory(own))
                .chain(story)
                .chain(highlight)
                .chain(lesson),
        )
    }
}

fn skill(theme: Theme, was_allowed: bool) -> &'static str {
    match (theme, was_allowed) {
        (Theme::IgnoredThreat, _) => msg::SKILL_THREATS,
        (Theme::HangingPiece | Theme::UnequalExchange, true) => msg::SKILL_SAFETY,
        (Theme::HangingPiece | Theme::UnequalExchange | Theme::Capture, false) => msg::SKILL_CAPTURES,
        (Theme::Material, _) => msg::SKILL_FORCING,
        (Theme::Defence, false) => msg::SKILL_THREATS,
        (_, false) if theme.is_tactic() => msg::SKILL_TACTIC,
        (_, false) => msg::SKILL_FIND,
        (_, true) if theme.is_kind_of_move() => msg::SKILL_REPLY,
        (_, true) if theme.is_tactic() => msg::SKILL_PREVENT,
        (_, true) => msg::SKILL_IDEA,
    }
}
