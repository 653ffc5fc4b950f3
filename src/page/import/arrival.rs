//! Telling the user what became of the games that they brought.

use kibitz_app::{import::batch::Queued, library::arrival::Arrival};

use crate::{
    library::{bin, duplicates::go_compare},
    msg,
    status::Status,
    words::{counted, words},
};

/// `before` is what else there is to say of the game.
pub fn tell_of_game(status: Status, arrival: Arrival, before: String) {
    let text = |id| format!("{before} {}", words().get(id)).trim().to_owned();
    match arrival {
        Arrival::New if before.is_empty() => {}
        Arrival::New => status.add(before),
        Arrival::Known => status.add(text(msg::ARRIVAL_KNOWN)),
        Arrival::Restored => status.add(text(msg::ARRIVAL_RESTORED)),
        Arrival::Doubtful => status.offer(text(msg::ARRIVAL_DOUBTFUL), msg::DOUBLES_COMPARE, go_compare),
        Arrival::Merged { copy } => {
            status.offer(text(msg::ARRIVAL_MERGED), msg::ARRIVAL_UNMERGE, move || {
                bin::unmerge(vec![copy.clone()], status)
            })
        }
    }
}

pub fn tell_of_games(status: Status, Queued { new, known, merged }: Queued) {
    let counts = [
        (msg::ARRIVAL_NEW_COUNT, new),
        (msg::ARRIVAL_KNOWN_COUNT, known),
        (msg::ARRIVAL_MERGED_COUNT, merged.len()),
    ];
    let text = Vec::from_iter(
        counts.into_iter().filter(|(_, count)| *count > 0).map(|(id, count)| counted(id, count)),
    )
    .join(" ");
    if !merged.is_empty() {
        status.offer(text, msg::ARRIVAL_UNMERGE, move || bin::unmerge(merged.clone(), status));
    } else if known > 0 {
        status.say(text);
    }
}
