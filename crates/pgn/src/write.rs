//! Writes standard PGN.

use kibitz_chess::game::{
    Game,
    clock::Clock,
    line::{Action, Line},
};
use shakmaty::{Chess, san::SanPlus};

use crate::{comment, error::Place, header::START_TAGS, tag};

/// PGN's export format keeps lines under 80 characters.
const WIDTH: usize = 79;

/// The game in English PGN, which [`read_game`](crate::read::read_game) reads back to an equal game.
pub fn write_game(game: &Game) -> String {
    let mut page = Page::default();
    for (name, value) in game.tags.iter() {
        page.own_tag(name, value);
    }
    let start = game.start();
    if start.is_chess960() {
        page.tag("Variant", "Chess960");
    }
    // Only its FEN tells a position from a game that was never played.
    if !start.is_standard() || game.plies() == 0 {
        page.tag("SetUp", "1");
        page.tag("FEN", &start.fen().to_string());
    }
    if !page.text.is_empty() {
        page.text.push('\n');
    }
    page.line(game.line(), start.position().clone());
    page.word(&game.tags.result().to_string());
    page.flush();
    page.text.push('\n');
    page.text
}

/// Of `line` alone, which starts in `position`.
pub(super) fn movetext(line: &Line, position: Chess) -> String {
    let mut page = Page::default();
    page.line(line, position);
    page.flush();
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Words that stay on one line, held back until their length is known.
    unit: String,
    /// Whether the next word joins `unit` without a space.
    after_bracket: bool,
}

impl Page {
    fn own_tag(&mut self, name: &str, value: &str) {
        let name = tag::clean_name(name);
        if !name.is_empty() && !START_TAGS.iter().any(|start_tag| start_tag.eq_ignore_ascii_case(&name)) {
            self.tag(&name, value);
        }
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        for c in value.chars().map(tag::printable) {
            self.text.extend(matches!(c, '\\' | '"').then_some('\\'));
            self.text.push(c);
        }
        self.text.push_str("\"]\n");
    }

    fn line(&mut self, line: &Line, mut position: Chess) {
        self.comment(None, &line.comment);
        let mut needs_number = true;
        for step in &line.steps {
            let before = position.clone();
            let san = match step.action {
                Action::Move(played) => {
                    SanPlus::from_move_and_play_unchecked(&mut position, played).to_string()
                }
                Action::Pass => {
                    position = Action::Pass.after(&position).unwrap_or(position);
                    "--".to_owned()
                }
            };
            let Place { number, side, .. } = Place::first(&before);
            if side.is_white() || needs_number {
                self.word(&format!("{number}{} {san}", side.fold_wb(".", "...")));
            } else {
                self.word(&san);
            }
            for nag in &step.nags {
                self.word(&format!("${}", nag.0));
            }
            self.comment(step.clock, &step.comment);
            for variation in &step.variations {
                self.word("(");
                self.after_bracket = true;
                self.line(variation, before.clone());
                self.unit.push(')');
            }
            needs_number = step.clock.is_some() || !step.comment.is_empty() || !step.variations.is_empty();
        }
    }

    fn comment(&mut self, clock: Option<Clock>, text: &str) {
        // The clock goes first because the reader takes the first.
        let mut safe = clock.map(|clock| format!("[%clk {clock}]")).unwrap_or_default();
        comment::append(&mut safe, text);
        if safe.is_empty() {
            return;
        }
        self.word("{");
        let mut stays_with_next = true;
        for word in safe.split(' ') {
            // At the start of a line these would pass for an escape, a tag, a comment or a quotation.
            if stays_with_next || word.starts_with(['%', '[', ';', '>']) {
                self.unit.extend([" ", word]);
            } else {
                self.word(word);
            }
            stays_with_next = word.starts_with("[%") && !word.ends_with(']');
        }
        self.unit.push_str(" }");
    }

    fn word(&mut self, word: &str) {
        if !std::mem::take(&mut self.after_bracket) {
            self.flush();
        }
        self.unit.push_str(word);
    }

    fn flush(&mut self) {
        let width = self.unit.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(&self.unit);
        self.column += width;
        self.unit.clear();
    }
}
