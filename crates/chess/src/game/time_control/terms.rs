//! What each number of a time control stands for, by the words and signs round it.

use crate::game::clock::Clock;

const MOVES: [&str; 13] = [
    "move", "moves", "mvs", "lance", "lances", "jogada", "jogadas", "jugada", "jugadas", "coup", "coups",
    "zug", "züge",
];
const DELAY: [&str; 5] = ["d", "b", "delay", "bronstein", "atraso"];
const INCREMENT: [&str; 7] = ["inc", "incr", "increment", "incremento", "acréscimo", "bonus", "added"];
const EACH: [&str; 8] = ["/", "a", "per", "each", "every", "por", "par", "pro"];
/// As in `G/60` and `SD/30`, which count in minutes.
const WHOLE_GAME: [&str; 3] = ["g", "game", "sd"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Second = 1,
    Minute = 60,
    Hour = 3600,
    Day = 86_400,
}

impl Unit {
    fn named(word: &str) -> Option<Unit> {
        Some(match word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word) {
            "\"" | "s" | "sec" | "second" | "seconde" | "seg" | "segundo" | "sek" | "sekunden" => {
                Unit::Second
            }
            "'" | "m" | "mn" | "min" | "minute" | "minuto" | "minuten" => Unit::Minute,
            "h" | "hr" | "hour" | "hora" | "heure" | "std" | "stunde" | "stunden" => Unit::Hour,
            "day" | "dia" | "día" | "jour" | "tag" | "tage" => Unit::Day,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// A period's time, and the unit that it was written in.
    Time(Clock, Option<Unit>),
    /// A period's number of moves.
    Moves(u32),
    Increment(Clock),
    Delay(Clock),
    /// The move from which the increment or the delay counts.
    FromMove(u32),
    /// PGN's colon, which no increment reaches across.
    Colon,
}

/// As after the hours of `1:30:00`.
fn is_minutes_and_seconds(text: &str) -> bool {
    let [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', rest @ ..] = text.as_bytes() else {
        return false;
    };
    !matches!(rest, [b'0'..=b'9' | b'/', ..])
}

/// Numbers, words and single signs.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let run = |text: &str, is_in: fn(char) -> bool| text.find(|c| !is_in(c)).unwrap_or(text.len());
        let digits = |text: &str| run(text, |c| c.is_ascii_digit());
        let length = match digits(rest) {
            0 => run(rest, char::is_alphabetic).max(first.len_utf8()),
            whole if is_minutes_and_seconds(&rest[whole..]) => whole + ":00:00".len(),
            whole => match rest[whole..].strip_prefix(['.', ',']).map(digits) {
                // The comma of `40/90,20/60` parts two periods.
                Some(fraction @ 1..) if !rest[whole + 1 + fraction..].starts_with('/') => {
                    whole + 1 + fraction
                }
                _ => whole,
            },
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

fn names(words: &[&str], names: &[&str]) -> bool {
    words.iter().any(|word| names.contains(word))
}

/// The words up to the next part of the sentence.
fn clause<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    words
        .split(|word| [",", ";", ":", "+", "and", "with", "plus", "then", "com"].contains(word))
        .next()
        .unwrap_or(&[])
}

/// `None` if a number makes no sense where it stands.
pub(super) fn read(text: &str) -> Option<Vec<Term>> {
    let text = text.to_lowercase().replace(['’', '′', '´', '`'], "'").replace(['”', '“', '″'], "\"");
    let text = text.replace("''", "\"").replace("move one", "move 1");
    let tokens = tokens(&text);
    // What stands before, between and after the numbers.
    let gaps = Vec::from_iter(tokens.split(|token| is_number(token)));
    let counts_minutes = tokens.contains(&"|")
        || tokens
            .windows(2)
            .any(|pair| WHOLE_GAME.contains(&pair[0]) && (pair[1] == "/" || is_number(pair[1])));
    let numbers = Vec::from_iter(tokens.iter().copied().filter(|token| is_number(token)));

    let (mut terms, mut before) = (Vec::new(), gaps[0]);
    for (index, number) in numbers.iter().enumerate() {
        let after = gaps[index + 1].strip_prefix(&["-"]).unwrap_or(gaps[index + 1]);
        let unit = after.first().and_then(|word| Unit::named(word));
        let after = &after[usize::from(unit.is_some())..];
        let unit = if number.contains(':') { Some(Unit::Second) } else { unit };
        // A word that stands just before the next number is that one's, as in `60 min delay 5`.
        let is_last = index + 1 == numbers.len();
        let own = match after {
            [word] | [word, "/" | "of" | "de"] if !is_last && !MOVES.contains(word) => &[],
            _ => clause(after),
        };
        let lead = before.rsplit(|word| [",", ";"].contains(word)).next().unwrap_or(&[]);
        let time = |unit: Unit| Some(Clock { millis: number.parse::<Clock>().ok()?.millis * unit as u64 });
        let seconds = || time(unit.unwrap_or(Unit::Second));
        let count = || number.parse().ok().filter(|count: &u32| *count > 0);
        let last = terms.last().copied();
        let follows_time = matches!(last, Some(Term::Time(..)));
        let is_each_move = own.windows(2).any(|pair| EACH.contains(&pair[0]) && MOVES.contains(&pair[1]));
        terms.extend((before == [":"]).then_some(Term::Colon));

        let term = match unit {
            None if after == ["/"] && !is_last || after.first().is_some_and(|word| MOVES.contains(word)) => {
                Term::Moves(count()?)
            }
            None if before == ["/"] && matches!(last, Some(Term::Time(_, Some(_)))) => Term::Moves(count()?),
            None if before.ends_with(&["after", "move"]) => Term::FromMove(count()?.checked_add(1)?),
            None if before.last().is_some_and(|word| MOVES.contains(word)) => Term::FromMove(count()?),
            // `1h30`, and `1 hour 30 minutes`.
            None | Some(Unit::Minute)
                if matches!(before, [] | ["and"])
                    && matches!(last, Some(Term::Time(_, Some(Unit::Hour)))) =>
            {
                let Some(Term::Time(hours, _)) = terms.pop() else { return None };
                Term::Time(Clock { millis: hours.millis + time(Unit::Minute)?.millis }, Some(Unit::Minute))
            }
            _ if last.is_none() && is_each_move && is_last => {
                terms.push(Term::Moves(1));
                Term::Time(seconds()?, unit)
            }
            _ if names(lead, &DELAY) && last.is_some() || names(own, &DELAY[2..]) => Term::Delay(seconds()?),
            _ if is_each_move || names(lead, &INCREMENT) && last.is_some() || names(own, &INCREMENT) => {
                Term::Increment(seconds()?)
            }
            None if names(lead, &["+", "|"]) => Term::Increment(seconds()?),
            Some(Unit::Second) if follows_time && before != [":"] || names(lead, &["+"]) => {
                Term::Increment(seconds()?)
            }
            // Seconds after a move count are an increment, unless written in PGN's `MOVES/SECONDS` form.
            Some(Unit::Second) if matches!(last, Some(Term::Moves(_))) && before != ["/"] => {
                Term::Increment(seconds()?)
            }
            Some(unit) => Term::Time(time(unit)?, Some(unit)),
            // `40/2, SD/1` is in hours.
            None if counts_minutes && tokens.contains(&"sd") && seconds()? <= Clock::from_seconds(3) => {
                Term::Time(time(Unit::Hour)?, Some(Unit::Hour))
            }
            None if counts_minutes => Term::Time(time(Unit::Minute)?, Some(Unit::Minute)),
            // A bare number among words could be anything, as in "Round 5".
            None if numbers.len() == 1 && tokens.len() > 1 || before.last() == Some(&"-") => return None,
            None => Term::Time(seconds()?, None),
        };
        terms.push(term);
        // Words that were this number's do not also name the next.
        before =
            if names(own, &DELAY) || names(own, &INCREMENT) { &after[after.len().min(1)..] } else { after };
    }
    Some(terms)
}
