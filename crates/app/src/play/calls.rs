use kibitz_chess::{game::start::Start, timeline::Timeline};
use kibitz_coach::{
    advice::{self, Advice},
    fact::Explained,
};
use kibitz_review::id::GameId;
use shakmaty::uci::UciMove;

use super::{
    Play,
    game::{Action, Match, Terms},
    ladder::Ladder,
    opponent::Stale,
    records::MATCH,
};
use crate::{feature::calls, library::records::is_library_in, profiles::profile::ProfileId};

calls! {
    |play: Play, changes|

    at_start {}

    on_demand {
        /// The latest game against the app.
        ViewMatch {} -> Option<Box<Match>> {
            answer: play.latest().await.map(Box::new),
            follows: MATCH.is_in(changes),
        }
        /// Lets that game go on, also after a failure.
        OpenMatch {} -> () {
            answer: play.open().await,
        }
        /// Takes the place of the latest game, which goes to the library.
        BeginMatch { game: Box<Match> } -> () {
            answer: play.begin(&game).await,
        }
        /// In the game with these terms. `at` is when the user did it, in milliseconds since 1970.
        Act { terms: Terms, action: Action, at: u64 } -> Result<(), Stale> {
            answer: play.act(terms, action, at).await,
        }
        OfferDraw { terms: Terms } -> Result<(), Stale> {
            answer: play.offer_draw(&terms).await,
        }
        /// The user has been shown how that game ended.
        NoteEndSeen { terms: Terms } -> () {
            answer: play.note_end_seen(&terms).await,
        }
        /// In a coached game, lets the opponent answer the move that brought it to so many plies.
        PlayOn { terms: Terms, plies: usize } -> Result<(), Stale> {
            answer: play.play_on(&terms, plies).await,
        }
        /// The coach's estimate of the last of these moves, and its advice on the next.
        JudgeMove { start: Start, moves: Vec<UciMove> } -> Option<Box<Explained>> {
            answer: advice::judge(&Timeline::play(&start, moves), &mut play.human.search()).await.map(Box::new),
        }
        Advise { start: Start, moves: Vec<UciMove> } -> Option<Box<Advice>> {
            answer: Advice::of(&Timeline::play(&start, moves), &mut play.human.search()).await.map(Box::new),
        }
        ViewLadder { profile: ProfileId } -> Ladder {
            answer: play.ladder(&profile).await,
            follows: is_library_in(changes),
        }
        /// Puts the game in the library.
        KeepMatch { game: Box<Match> } -> GameId {
            answer: play.keep(&game).await,
            saves_work: true,
        }
    }
}
