//! Every line of every lesson, held against the real engine.

use kibitz_app::{
    course::lessons,
    insights::topic::Topic,
    practice::kind::Kind,
    puzzles::problem::{AT, Problem},
};
use kibitz_engines::{engines::Engines, parallel::in_parallel};
use kibitz_review::engine::{evaluation::EngineLine, job::Job, limits::Limits};
use shakmaty::Position;

const DEPTH: u8 = 12;

/// The first move of the solver's that is not clearly the best, or the error that is none.
fn fault(engine: &mut Engines, problem: &Problem) -> anyhow::Result<Option<String>> {
    let line = problem.timeline();
    let chance = |own: &EngineLine| own.score.win_chance(line.turn(AT)).percent();
    let plies = line.move_plies().skip(1).step_by(2);
    for found in engine.search_deepest(Job::exact(&line, plies.rev(), Limits::new(DEPTH, 2)))? {
        let (played, best) = (line.moves()[found.ply.index()], &found.lines[0]);
        let is_clear = problem.kind == Kind::Mate
            || found.lines.get(1).is_none_or(|next| chance(best) - chance(next) >= 5.0);
        let is_right = line.position(found.ply + 1).is_checkmate() || best.starts_with(played) && is_clear;
        let is_asked = problem.kind != Kind::Capture || !problem.tempts;
        if is_asked && !is_right {
            return Ok(Some(format!("{}: {played}", problem.start.fen())));
        }
    }
    let Some(error) =
        problem.other.as_ref().filter(|_| problem.tempts).and_then(|own| own.first_move(line.position(AT)))
    else {
        return Ok(None);
    };
    let found = engine.search_deepest(Job::exact(&line, [AT], Limits::new(DEPTH, 1)).among([error]))?;
    Ok((chance(&problem.best) - chance(&found[0].lines[0]) < 15.0)
        .then(|| format!("{}: {error} is no error", problem.start.fen())))
}

#[test]
fn every_topic_of_the_plan_has_an_example_and_three_positions_that_hold() {
    let lessons = lessons::problems();
    for topic in Topic::taught() {
        let own = &lessons[&topic.to_string()];
        assert_eq!(own.len(), 4, "{topic}");
        assert!(
            own.iter().all(|problem| problem.topics(&problem.exercise().unwrap().comment).contains(&topic)),
            "{topic}"
        );
    }
    let all = Vec::from_iter(lessons.into_values().flatten());
    assert_eq!(Vec::from_iter(in_parallel(&all, fault).unwrap().into_iter().flatten()), [""; 0]);
}
