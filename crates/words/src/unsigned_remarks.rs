//! Recognising the coach's remarks in PGN files that were exported without a checksum. Only their wording tells them from the user's.

use kibitz_chess::game::line::Nag;
use kibitz_review::grading::class::Class;

/// What such a remark begins with. These are the words in the files, whatever the catalogues say now.
const CLASSES: [(&str, Class); 12] = [
    ("Brilliant. ", Class::Brilliant),
    ("Brilhante. ", Class::Brilliant),
    ("Great. ", Class::Great),
    ("Ótimo. ", Class::Great),
    ("Inaccuracy. ", Class::Inaccuracy),
    ("Imprecisão. ", Class::Inaccuracy),
    ("Mistake. ", Class::Mistake),
    ("Erro. ", Class::Mistake),
    ("Miss. ", Class::Miss),
    ("Chance perdida. ", Class::Miss),
    ("Blunder. ", Class::Blunder),
    ("Erro grave. ", Class::Blunder),
];

/// How it goes on after its class. Each of these leads to a colon.
const OPENINGS: [&str; 32] = [
    "This loses ",
    "This allows ",
    "This lets ",
    "This leaves too little to mate with:",
    "This costs the right to castle:",
    "This ignores the threat and ",
    "This misses a chance to ",
    "This finds the way to ",
    "This makes the win harder:",
    "This makes a bad position worse:",
    "This leads to a losing position:",
    "This gives up ground:",
    "The opponent ignored the threat, but ",
    "The next best, ",
    "With the next best, ",
    "Taking with ",
    "Este lance perde ",
    "Este lance permite ",
    "Este lance deixa ",
    "Este lance expõe o rei:",
    "Este lance custa o direito ao roque:",
    "Este lance ignora a ameaça e ",
    "Este lance encontra o caminho para ",
    "Este lance dificulta a vitória:",
    "Este lance piora uma posição ruim:",
    "Este lance leva a uma posição perdida:",
    "Este lance cede terreno:",
    "O adversário ignorou a ameaça, mas ",
    "O segundo melhor, ",
    "Com o segundo melhor, ",
    "Capturar com ",
    "Se ",
];

/// Its other sentences, by how they begin and how they end.
const FRAMES: [(&str, &str); 17] = [
    ("This offers the ", "."),
    ("If ", "%."),
    ("With the next best, ", "%."),
    ("The only good move.", ""),
    ("Any other move was much worse.", ""),
    ("A sound sacrifice.", ""),
    ("", ": the game is drawn."),
    ("Este lance oferece ", "."),
    ("Se ", "%."),
    ("Com o segundo melhor, ", "%."),
    ("O único lance bom.", ""),
    ("Qualquer outro lance era bem pior.", ""),
    ("Um sacrifício correto.", ""),
    ("", ": a partida está empatada."),
    ("If ", " and so on."),
    ("Checkmate.", ""),
    ("Xeque-mate.", ""),
];

fn is_coachs(sentence: &str) -> bool {
    let gives_a_reason =
        OPENINGS.iter().any(|opening| sentence.starts_with(opening)) && sentence.contains(": ");
    gives_a_reason
        || sentence.starts_with("If ") && sentence.contains(", the material comes back: ")
        || FRAMES.iter().any(|(start, end)| sentence.starts_with(start) && sentence.ends_with(end))
}

fn names_the_best(sentence: &str) -> bool {
    let named = (sentence.strip_suffix(" was best."))
        .or_else(|| sentence.strip_prefix("O melhor era ")?.strip_suffix('.'));
    named.is_some_and(|san| !san.contains(' '))
}

/// The length of the remark that `text` starts with. Lichess's "Blunder. g6 was best." is not one.
fn remark_length(text: &str) -> Option<usize> {
    let mut sentences = text.split_inclusive(". ").peekable();
    let mut length = sentences.next()?.len();
    length += sentences.next_if(|sentence| is_coachs(sentence.trim_end()))?.len();
    length += sentences.next_if(|sentence| is_coachs(sentence.trim_end())).map_or(0, str::len);
    Some(length + sentences.next_if(|sentence| names_the_best(sentence.trim_end())).map_or(0, str::len))
}

pub(crate) fn without_remarks(comment: &str) -> String {
    CLASSES.iter().fold(comment.to_owned(), |mut comment, (label, _)| {
        if let Some((start, length)) =
            comment.rfind(label).and_then(|start| Some((start, remark_length(&comment[start..])?)))
        {
            comment.replace_range(start..start + length, "");
        }
        comment.trim_end().to_owned()
    })
}

/// Of the class that `comment` names, and that its `own` words, those which are not the coach's, do not.
pub(crate) fn glyph_named(comment: &str, own: &str) -> Option<Nag> {
    let is_coachs = |label: &str| comment.matches(label).count() > own.matches(label).count();
    CLASSES.into_iter().find(|(label, _)| is_coachs(label))?.1.nag()
}
