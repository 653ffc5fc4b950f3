//! What the coach says on real games: how varied it is, how many errors get a reason, and whether it is true.

pub mod cases;
pub mod causes;
pub mod lesson;
pub mod puzzles;
mod replay;
pub mod strategy;
mod tally;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kibitz_chess::{
    book::Book,
    game::Game,
    ply::{ByPly, Ply},
};
use kibitz_coach::{
    coach::Coach,
    fact::{Comment, Fact},
    lines::CoachLines,
    purpose::Purpose,
    trace::MOST_QUOTED,
};
use kibitz_review::{analysis::plan::Analysis, engine::evaluation::EngineLine, evaluations::Pass};
use kibitz_words::Words;
use shakmaty::{Chess, Color, EnPassantMode, fen::Fen, san::SanPlus};

use self::tally::Tally;
use crate::corpus;

const PIECES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const COMMONEST: usize = 4;

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

/// A sentence without its moves, squares, pieces and numbers.
fn shape(sentence: &str) -> String {
    let is_particular = |word: &&str| {
        let bare = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        word.contains(|letter: char| letter.is_ascii_digit())
            || word.contains("O-O")
            || bare.ends_with("-file")
            || PIECES.contains(&bare.trim_end_matches('s'))
    };
    sentence
        .split(' ')
        .filter(|word| !is_particular(word))
        .collect::<Vec<_>>()
        .join(" ")
        .replace(['.', ','], "")
}

fn spelt(position: &Chess, line: &EngineLine) -> String {
    let mut position = position.clone();
    let sans = line.moves.iter().take(12).map_while(|uci| {
        let played = uci.to_move(&position).ok()?;
        Some(SanPlus::from_move_and_play_unchecked(&mut position, played).to_string())
    });
    format!("{} {}", line.score, sans.collect::<Vec<_>>().join(" "))
}

/// A comment with all that a reader needs to judge it, on one line.
fn listing(coach: &Coach, ply: Ply) -> Option<String> {
    let (position, verdict) = (coach.timeline().position(ply), coach.review().verdict(ply)?);
    let played = coach.timeline().move_at(ply)?;
    let last = ply.checked_sub(1).map(|last| {
        SanPlus::from_move(coach.timeline().position(last).clone(), coach.timeline().moves()[last])
            .to_string()
    });
    Some(format!(
        "{} | after {} | {} {} | {} | played: {} | best: {}",
        Fen::from_position(position, EnPassantMode::Legal),
        last.as_deref().unwrap_or("-"),
        SanPlus::from_move(position.clone(), played),
        verdict.class.key(),
        Words::default().comment(position, played, &coach.comment(ply)?),
        spelt(position, &verdict.played),
        spelt(position, &verdict.best),
    ))
}

fn kind_of_reason(comment: &Comment) -> &'static str {
    match comment.reason() {
        None => "none",
        Some(Fact::Allows(_) | Fact::Misses(_) | Fact::Draws(_)) => "mate, material or a draw",
        Some(Fact::Concedes(_)) => "what the move concedes",
        Some(Fact::Forgoes(_)) => "what the best move gains",
        Some(Fact::Invites(..)) => "what the reply does",
        Some(_) => "what the best move does",
    }
}

/// The percentages that the null-move searches, and those round the errors, add to the rest of a review's nodes.
fn added_nodes(game: &Game, analysis: &Analysis) -> [f64; 2] {
    let (evaluations, lines) = (analysis.evaluations(), CoachLines::of(analysis));
    let threats =
        game.position_plies().filter(|&ply| lines.threat(ply).is_some()).map(|ply| (Pass::Offer, ply + 1));
    let contrasts = game.position_plies().flat_map(|ply| [(Pass::Contrast, ply), (Pass::Objection, ply)]);
    let sum = |searches: Vec<(Pass, Ply)>| {
        searches
            .into_iter()
            .filter_map(|(pass, ply)| evaluations.get(pass, ply))
            .map(|found| found.nodes)
            .sum::<u64>()
    };
    let (threats, contrasts) = (sum(threats.collect()), sum(contrasts.collect()));
    [threats, contrasts]
        .map(|nodes| 100.0 * nodes as f64 / (evaluations.nodes() - threats - contrasts).max(1) as f64)
}

/// The most moves that follow one another in a text.
fn longest_quote(text: &str) -> usize {
    let is_move = |word: &&str| word.parse::<SanPlus>().is_ok();
    let longest = |clause: &str| {
        Vec::from_iter(clause.split(' ')).split(|word| !is_move(word)).map(<[&str]>::len).max()
    };
    text.split(['.', ',', ':']).filter_map(longest).max().unwrap_or(0)
}

/// With `list`, every comment and summary is printed, to be read.
pub fn check(games: &[Game], list: bool) -> Result<()> {
    let (mut shapes, mut reasons) = (BTreeMap::<String, usize>::new(), BTreeMap::<&str, usize>::new());
    let (mut moves, mut silent, mut claims, mut false_claims, mut added) = (0, 0, 0, 0, Vec::new());
    let [mut caused, mut serious, mut long] = [(); 3].map(|()| Tally::default());
    for (game, analysis) in games.iter().zip(corpus::analyse(games)?) {
        let (review, lines, words) = (analysis.review(), CoachLines::of(&analysis), Words::default());
        let coach = Coach::new(game, &review, &lines).with_book(Some(Book::shipped()));
        added.push(added_nodes(game, &analysis));
        for (ply, (position, played)) in game.positions().iter().zip(game.moves()).by_ply() {
            let (verdict, comment) =
                review.verdict(ply).zip(coach.comment(ply)).context("the review is incomplete")?;
            let text = words.comment(position, played, &comment);
            moves += 1;
            match comment.facts.first() {
                None => silent += 1,
                Some(Fact::Does(purposes))
                    if matches!(purposes[..], [Purpose::Moves(_) | Purpose::Plans(..)]) =>
                {
                    silent += 1
                }
                // A second sentence would hide a stock first one.
                Some(_) => {
                    *shapes.entry(shape(text.split(". ").next().unwrap_or_default())).or_default() += 1
                }
            }
            long.count(longest_quote(&text) > MOST_QUOTED);
            if verdict.class.is_serious() {
                serious.count(comment.reason().is_some());
            }
            if verdict.class.is_error() {
                caused.count(comment.reason().is_some());
                *reasons.entry(kind_of_reason(&comment)).or_default() += 1;
            }
            if list {
                println!("{}", listing(&coach, ply).unwrap_or_default());
            }
            for outcome in replay::claims(game, &analysis, &review, ply, &comment) {
                claims += 1;
                if let Err(fault) = outcome {
                    false_claims += 1;
                    println!("FALSE: {fault:#}: {}", listing(&coach, ply).unwrap_or_default());
                }
            }
        }
        let commentary = if list { coach.commentary() } else { Default::default() };
        for summary in Color::ALL.into_iter().filter_map(|side| commentary.summary(side)) {
            let sentences =
                words.summary(coach.timeline(), summary, None).into_iter().map(|point| point.text());
            println!("summary: {}", sentences.collect::<Vec<_>>().join(" "));
        }
    }

    let mut commonest: Vec<(usize, String)> =
        shapes.into_iter().map(|(shape, count)| (count, shape)).collect();
    commonest.sort_by(|one, other| other.cmp(one));
    commonest.truncate(COMMONEST);
    let stock = silent + commonest.iter().map(|(count, _)| count).sum::<usize>();
    println!("moves with nothing to say ({silent}) or one of {commonest:?}: {}", share(stock, moves));
    println!("errors with a cause: {caused}, by kind {reasons:?}");
    println!("Mistakes, Misses and Blunders with a cause: {serious}");
    println!("comments that quote over {MOST_QUOTED} plies: {long}");
    println!("claims confirmed by the replay: {}", share(claims - false_claims, claims));
    for (index, what) in ["null-move searches", "the searches round errors"].into_iter().enumerate() {
        let shares = || added.iter().map(|shares| shares[index]);
        let (mean, most) = (shares().sum::<f64>() / added.len().max(1) as f64, shares().fold(0.0, f64::max));
        println!("nodes added by {what}: {mean:.1}% on average, {most:.1}% at most");
    }
    ensure!(false_claims == 0, "a claim is false");
    Ok(())
}
