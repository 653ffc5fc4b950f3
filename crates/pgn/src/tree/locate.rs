//! Following a [`Path`] through a game's nested lines, with no [`Tree`](super::Tree) to build.

use kibitz_chess::game::{Game, line::Step};
use shakmaty::uci::UciMove;

use super::{
    convert::continues,
    edit::{Path, spelling},
};

/// The move that [`Tree::follow`](super::Tree::follow) would give.
pub(crate) fn step_at<'a>(game: &'a mut Game, path: &Path, is_board: bool) -> Option<&'a mut Step> {
    let plies = if is_board { 0 } else { game.plies() };
    let main = &mut game.line_mut().steps;
    let shared =
        main[..plies].iter().zip(path).take_while(|(own, step)| **step == (spelling(own.action), 0)).count();
    let Some((&(uci, mut nth), later)) = path[shared..].split_first() else {
        return main.get_mut(shared.checked_sub(1)?);
    };
    let mut line = if plies > 0 && shared + 1 >= plies {
        // The last move's side lines are its alternatives, and also the lines that go on after it.
        let Step { action, variations, .. } = main.last_mut()?;
        let goes_on = shared == plies;
        if !goes_on && spelling(*action) == uci {
            nth = nth.checked_sub(1)?;
        }
        let mut sides = variations.iter_mut().filter(|side| continues(side, *action) == goes_on);
        sides.find_map(|side| choose(&mut side.steps[usize::from(goes_on)..], uci, &mut nth))?
    } else {
        choose(&mut main[shared..], uci, &mut nth)?
    };
    for &(uci, mut nth) in later {
        line = choose(line.get_mut(1..)?, uci, &mut nth)?;
    }
    line.first_mut()
}

/// Among `line` and the alternatives to its first move, the one that opens with `uci`, once `nth` such have been passed.
fn choose<'a>(line: &'a mut [Step], uci: UciMove, nth: &mut usize) -> Option<&'a mut [Step]> {
    if spelling(line.first()?.action) == uci {
        match nth.checked_sub(1) {
            Some(left) => *nth = left,
            None => return Some(line),
        }
    }
    line.first_mut()?.variations.iter_mut().find_map(|side| choose(&mut side.steps, uci, nth))
}
