//! The state machines behind the screens.

use kibitz_app::{
    import::progress::{Import, Trouble, Waiting},
    play::{
        game::{Action, Match, Terms},
        table::{PlayerView, Premove},
    },
    practice::series::Series,
    screens::{
        bookmarks::Bookmarks,
        place::{Overlay, Place, Tab},
        stepper::Stepper,
        walk::{Itinerary, Stop, Treatment},
    },
    sites::site::Site,
};
use kibitz_chess::{
    game::{clock::Clock, start::Start},
    ply::Ply,
    score::{Loss, Score},
    scoresheet::{Reply, Scoresheet},
};
use kibitz_coach::demonstration::Demonstration;
use kibitz_pgn::{read::read_game, tree::Tree};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Verdict},
    id::GameId,
};
use shakmaty::{CastlingMode, Chess, Color, Role, Square};

#[test]
fn the_walk_goes_on_from_wherever_the_user_is() {
    let moments = [0, 7, 8].map(Ply);
    let after = |moments: &[Ply], plies| Itinerary::default().next(moments, plies, true);
    assert_eq!(after(&moments, Ply::START), Stop::Moment { ply: Ply::START, number: 1 });
    assert_eq!(after(&moments, Ply(1)), Stop::Moment { ply: Ply(7), number: 2 });
    assert_eq!(after(&moments, Ply(8)), Stop::Moment { ply: Ply(8), number: 3 });
    assert_eq!((after(&moments, Ply(9)), after(&[], Ply::START)), (Stop::Lesson, Stop::Lesson));
}

#[test]
fn a_walk_that_began_early_goes_back_at_its_end_for_the_moments_that_were_found_later() {
    let mut walk = Itinerary::default();
    walk.go(Ply::START, walk.next(&[Ply(20)], Ply::START, false), false);
    assert_eq!(walk.next(&[Ply(4), Ply(20)], Ply(21), false), Stop::Lesson);

    let (all, mut plies, mut visited) = ([4, 10, 20, 30].map(Ply), Ply(21), Vec::new());
    while let stop @ Stop::Moment { ply, .. } = walk.next(&all, plies, true) {
        walk.go(plies, stop, true);
        plies = ply + 1;
        visited.push(ply);
    }
    assert_eq!(visited, [30, 4, 10].map(Ply));
    assert_eq!(walk.next(&all, Ply::START, true), Stop::Moment { ply: Ply(4), number: 1 });
}

#[test]
fn a_line_is_stepped_within_its_ends_and_marks_its_key_move() {
    let moves = ["e2e4", "e7e5", "g1f3", "a1a8"].map(|uci| uci.parse().unwrap()).to_vec();
    let mut line = Stepper::new(
        Chess::default(),
        Demonstration { moves, score: Score::LEVEL, key: 2, squares: vec![Square::E5] },
        1,
    );
    assert!(line.marked().is_empty());
    line.step(9);
    assert_eq!((line.frame(), line.coming(), line.marked()), (3, None, &[Square::E5][..]));
    line.step(-9);
    assert_eq!(line.scene(), (Chess::default(), None));
}

#[test]
fn an_address_returns_to_its_side_line_or_as_near_as_is_left() {
    let tree = |text| Tree::of_game(&read_game(text, None).unwrap().game);
    let (whole, cut) =
        (tree("1. e4 e5 (1... c5) (1... c5 2. Nf3) 2. d4"), tree("1. e4 e5 (1... c5) (1... c5) 2. d4"));
    let text = "/1?line=c7c5~1,g1f3&board=black&side=white&tab=people&show=why&step=3&verdicts=hidden";
    let place = Place::read(&text[1..]);
    assert_eq!(
        (place.to_string().as_str(), place.tab, place.overlay),
        (text, Some(Tab::People), Some(Overlay::Why))
    );
    assert_eq!(whole.node(place.node(&whole)).san, "Nf3");
    assert_eq!(Place::of(&whole, place.node(&whole)).line, place.line);
    assert_eq!(Place::of(&cut, place.node(&cut)).to_string(), "/1?line=c7c5~1");

    let nonsense = Place::read("99999999999999999999?line=zz,e2e4&board=&tab&=&show=x");
    assert_eq!(
        (nonsense.to_string(), whole.node(Place::at(Ply(99)).node(&whole)).ply),
        (String::new(), Ply(3))
    );
}

#[test]
fn the_latest_games_are_remembered_where_they_were_left() {
    let id = |number: usize| format!("{number:020x}").parse::<GameId>().unwrap();
    let mut bookmarks = Bookmarks::default();
    for number in 0..=Bookmarks::MOST_GAMES {
        bookmarks.set(&id(number), Place::at(Ply(number + 1)));
    }
    assert_eq!([0, 1].map(|number| bookmarks.place(&id(number))), [Place::default(), Place::at(Ply(2))]);
    for (left, reopened) in [
        (
            "7?line=e2e4&board=black&tab=notes&show=why&step=2&review=1abc",
            "/7?line=e2e4&board=black&tab=notes",
        ),
        ("?board=black&tab=report&verdicts=hidden", "?board=black&verdicts=hidden"),
        ("", ""),
    ] {
        bookmarks.set(&id(5), Place::read(left));
        assert_eq!(bookmarks.place(&id(5)).to_string(), reopened);
    }
    assert_eq!(Bookmarks("nonsense".to_owned()).place(&id(5)), Place::default());
}

#[test]
fn a_series_counts_only_first_tries_and_lives_in_its_address() {
    let mut series = Series::default();
    series.record(true);
    series.advance();
    series.advance();
    series.record(false);
    let mut back = Series::read(&series.to_string()[1..]);
    back.record(true);
    assert_eq!((back.index(), back.solved()), (2, 1));
}

#[test]
fn an_import_that_was_replaced_or_left_changes_nothing() {
    let mut import = Import::default();
    let (first, second) = (import.begin("#/".into()), import.begin("#/".into()));
    import.wait(first, Waiting { site: Some(Site::Lichess), share: None });
    import.searched(1, 2);
    import.finish(first, Err(Trouble::File));
    import.arrive("#/");
    assert_eq!((import.running(), import.waiting()), (Some(second), Some(Waiting::default())));

    import.wait(second, Waiting { site: Some(Site::ChessCom), share: None });
    import.searched(1, 3);
    assert_eq!(import.waiting().unwrap().share, Some(0.5));
    import.arrive("#/library");
    import.finish(second, Err(Trouble::File));
    assert_eq!((import.running(), import.trouble()), (None, None));
}

#[test]
fn a_trouble_stays_until_the_next_import() {
    let mut import = Import::default();
    let ticket = import.begin("#/".into());
    import.finish(ticket, Err(Trouble::File));
    import.arrive("#/library");
    assert_eq!(import.trouble(), Some(&Trouble::File));
    import.begin("#/".into());
    assert_eq!(import.trouble(), None);
}

struct Table(Match, PlayerView);

impl Table {
    fn new(fen: &str) -> Table {
        let terms = Terms {
            side: Color::White,
            name: "Me".into(),
            rating: 1500,
            instant: true,
            date: String::new(),
            seed: 1,
        };
        let start = Start::from_fen(fen, CastlingMode::Standard).expect("a position");
        Table(Match::new(terms, Scoresheet::new(start, None), 0), PlayerView::default())
    }

    fn act(&mut self, action: Action) -> Option<shakmaty::Move> {
        self.0.act(action, 0);
        self.1.follow(&self.0)
    }

    fn play(&mut self, uci: &str) {
        self.act(Action::Move(self.0.sheet().plies(), uci.parse().expect("UCI")));
    }

    fn reply(&mut self, uci: &str) -> Option<shakmaty::Move> {
        self.0.answer(&self.0.clone(), Reply { played: uci.parse().ok(), think: Clock::default() }, 0);
        self.1.follow(&self.0)
    }

    fn premove(&mut self, from: Square, to: Square) {
        self.1.set_premove(Premove::Dragged(from, to), &self.0);
    }
}

const ENDING: &str = "8/P6r/8/7k/8/8/8/K7 w - - 0 1";

#[test]
fn a_premove_is_played_after_the_reply_if_it_is_legal_and_promotes_to_a_queen() {
    for (reply, promotion) in [("h5h4", Some(Role::Queen)), ("h7a7", None), ("resigns", None)] {
        let mut table = Table::new(ENDING);
        table.play("a1b1");
        table.premove(Square::A7, Square::A8);
        assert_eq!(table.reply(reply).and_then(|played| played.promotion()), promotion);
        assert_eq!(table.1.premove(), None);
    }
}

#[test]
fn taking_back_or_looking_back_cancels_a_premove() {
    let mut table = Table::new(ENDING);
    table.play("a1b1");
    table.premove(Square::A7, Square::A8);
    assert_eq!((table.act(Action::TakeBack), table.1.premove()), (None, None));
    table.play("a1b1");
    table.premove(Square::A7, Square::A8);
    table.1.look_at(Ply::START);
    assert_eq!(table.reply("h5h4"), None);
}

#[test]
fn a_look_back_ends_for_good_when_the_game_changes() {
    let mut table = Table::new(ENDING);
    table.play("a1b1");
    table.reply("h5h4");
    table.1.look_at(Ply(1));
    assert_eq!((table.1.ply(), table.1.is_current()), (Ply(1), false));
    table.act(Action::TakeBack);
    table.play("a1b2");
    table.reply("h5h4");
    assert_eq!((table.1.ply(), table.1.is_current()), (Ply(2), true));
}

#[test]
fn the_walk_asks_for_what_the_player_could_find_and_passes_over_the_rest() {
    let line = EngineLine { score: Score::Centipawns(0), moves: Vec::new() };
    let treatment = |class, has_remedy, is_out_of_reach| {
        let verdict = Verdict {
            class,
            loss: Loss::NONE,
            best: line.clone(),
            played_best: false,
            played: line.clone(),
            second: None,
            cut_at: None,
        };
        Treatment::of(&verdict, has_remedy, is_out_of_reach)
    };
    assert_eq!(treatment(Class::Mistake, true, false), Treatment::Ask);
    assert_eq!(treatment(Class::Mistake, false, false), Treatment::Explain);
    assert_eq!(treatment(Class::Brilliant, true, false), Treatment::Explain);
    assert_eq!(treatment(Class::Miss, true, true), Treatment::PassOver);
    assert_eq!(treatment(Class::Blunder, true, true), Treatment::Explain);
}
