//! What the drill's card says at each step.

use kibitz_app::practice::{
    drill::{Drill, Hint, Step, Task},
    kind::Kind,
};
use kibitz_chess::timeline::Timeline;
use kibitz_coach::fact::{Comment, Fact};
use kibitz_words::{Value, coach::phrase::Phrase};
use shakmaty::{Chess, Move, san::SanPlus};

use crate::{msg, words::words};

fn san(position: &Chess, played: Move) -> Value<'static> {
    words().san(SanPlus::from_move(position.clone(), played)).into()
}

fn idea(comment: &Comment) -> String {
    let Some((reason, theme)) = comment.reason().zip(comment.themes().first().copied()) else {
        return words().get(msg::HINT_QUIET);
    };
    let id = match (reason.is_refutation(), theme.is_tactic()) {
        (true, _) if theme.is_kind_of_move() => msg::HINT_REPLY,
        (false, _) if theme.is_kind_of_move() => msg::HINT_FORCING,
        (true, true) => msg::HINT_DEFEND,
        (false, true) => msg::HINT_ATTACK,
        (_, false) => msg::HINT_PLAN,
    };
    words().with(id, &[("motif", words().theme_value(theme))])
}

/// Of a puzzle from no game of the user's.
fn fresh_idea(comment: &Comment) -> String {
    let is_danger = comment.reason().is_some_and(Fact::is_refutation);
    match comment.themes().into_iter().find(|theme| theme.is_tactic()) {
        Some(theme) => words().with(
            if is_danger { msg::HINT_DEFEND } else { msg::HINT_ATTACK },
            &[("motif", words().theme_value(theme))],
        ),
        None => words().get(msg::HINT_FORCING),
    }
}

fn hint(drill: &Drill) -> Option<String> {
    Some(match drill.hint()? {
        Hint::Idea if matches!(drill.task(), Task::Solve(_)) => fresh_idea(drill.comment()),
        Hint::Idea => idea(drill.comment()),
        Hint::Piece(played) => {
            words().with(msg::HINT_PIECE, &[("square", played.from()?.to_string().into())])
        }
        Hint::Move(played) => words().with(msg::HINT_MOVE, &[("move", san(&drill.scene().0, played))]),
    })
}

fn task(drill: &Drill, in_game: Value) -> String {
    let verdict = &drill.puzzle().verdict;
    let id = match drill.task() {
        Task::Guess => msg::DRILL_GUESS,
        Task::Find => msg::DRILL_FIND,
        Task::Solve(Kind::Win) => msg::SOLVE_WIN,
        Task::Solve(Kind::Mate) => msg::SOLVE_MATE,
        Task::Solve(Kind::Draw) => msg::SOLVE_DRAW,
        Task::Solve(Kind::Defend) => msg::SOLVE_DEFEND,
        Task::Solve(Kind::KeepWin) => msg::SOLVE_KEEP_WIN,
        Task::Solve(Kind::Capture) => msg::SOLVE_CAPTURE,
        Task::Retry if verdict.played_best => msg::DRILL_AGAIN,
        Task::Retry if !verdict.class.is_error() => msg::DRILL_ANY_GOOD,
        Task::Retry if drill.puzzle().has_remedy() => msg::DRILL_TASK,
        Task::Retry => msg::DRILL_HOPELESS,
    };
    words().with(id, &[("move", in_game), ("class", words().class(verdict.class).into())])
}

/// Its paragraphs.
pub fn lesson(drill: &Drill) -> Option<Vec<Vec<Phrase>>> {
    let (words, puzzle, (now, _)) = (words(), drill.puzzle(), drill.scene());
    let (timeline, first) = (Timeline::play(&puzzle.start, drill.current().moves), puzzle.ply());
    let made: Vec<Value> =
        first.until(timeline.end()).map(|ply| san(timeline.position(ply), timeline.moves()[ply])).collect();
    let position = timeline.position(first);
    let (in_game, best) =
        (puzzle.verdict.played.first_move(position)?, puzzle.verdict.best.first_move(position)?);
    let say = |id: &str, args: &[(&str, Value)]| vec![Phrase::plain(words.with(id, args) + " ")];
    let about_game = || {
        if let Task::Solve(kind) = drill.task() {
            let lead = (in_game != best && kind != Kind::Capture)
                .then(|| say(msg::SOLVE_TEMPTING, &[("move", san(position, in_game))]));
            return [lead.unwrap_or_default(), words.comment_phrases(position, in_game, drill.comment())]
                .concat();
        }
        if drill.task() == Task::Find {
            return if in_game == best {
                words.comment_phrases(position, best, drill.comment())
            } else {
                Vec::new()
            };
        }
        let lead = say(
            msg::DRILL_RECAP,
            &[("move", san(position, in_game)), ("class", words.class(puzzle.verdict.class).into())],
        );
        [lead, words.comment_phrases(position, in_game, drill.comment())].concat()
    };
    let mut paragraphs = match (drill.step(), &made[..]) {
        (step @ (Step::Right | Step::Shown), _) if drill.capture().is_some() => {
            let id = match (*step == Step::Right, drill.is_capture_safe()) {
                (true, true) => msg::CAPTURE_RIGHT_SAFE,
                (true, false) => msg::CAPTURE_RIGHT_UNSAFE,
                (false, true) => msg::CAPTURE_WRONG_SAFE,
                (false, false) => msg::CAPTURE_WRONG_UNSAFE,
            };
            vec![say(id, &[("move", san(position, in_game))]), about_game()]
        }
        (Step::Thinking, [.., own, reply]) => {
            vec![say(msg::DRILL_GO_ON, &[("move", own.clone()), ("reply", reply.clone())])]
        }
        (Step::Thinking, _) => vec![vec![Phrase::plain(task(drill, san(position, in_game)))]],
        (Step::Judging(played), _) => vec![say(msg::DRILL_JUDGING, &[("move", san(&now, *played))])],
        (Step::Wrong(played, comment, _), _) => {
            let why = words.comment_phrases(&now, *played, comment);
            vec![[say(msg::DRILL_WRONG, &[("move", san(&now, *played))]), why].concat()]
        }
        (Step::Replying, _) => vec![say(msg::DRILL_SO_FAR, &[("move", made.last()?.clone())])],
        (Step::Right, [only]) if timeline.moves().last() == Some(&best) => {
            vec![say(msg::DRILL_BEST, &[("move", only.clone())]), about_game()]
        }
        (Step::Right, [only]) => {
            vec![
                say(msg::DRILL_AS_GOOD, &[("move", only.clone()), ("best", san(position, best))]),
                about_game(),
            ]
        }
        (Step::Right, _) => vec![say(msg::DRILL_COMPLETE, &[("move", made.last()?.clone())]), about_game()],
        (Step::Shown, _) => {
            let answer = drill.demonstration()?.moves.first()?.to_move(&now).ok()?;
            vec![say(msg::DRILL_SHOWN, &[("move", san(&now, answer))]), about_game()]
        }
    };
    paragraphs.extend(hint(drill).map(|hint| vec![Phrase::plain(hint)]));
    Some(paragraphs)
}
