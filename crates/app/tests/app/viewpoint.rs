use kibitz_app::screens::{
    place::{Overlay, Place, Tab},
    viewpoint::{Viewpoint, Way},
};
use kibitz_chess::ply::Ply;
use kibitz_pgn::{read::read_game, tree::Tree};
use shakmaty::Color;

fn opened(address: &str) -> (Tree, Viewpoint) {
    let tree = Tree::of_game(&read_game("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6", None).expect("a game").game);
    let view = Viewpoint::new(&tree, false, Color::White, Place::read(address));
    (tree, view)
}

#[test]
fn an_address_gives_the_viewpoint_that_gives_that_address() {
    for address in
        ["2", "1?line=c7c5,g1f3&board=black&side=white&tab=notes", "3?show=why&step=4&verdicts=hidden"]
    {
        let (tree, view) = opened(address);
        assert_eq!(view.place(&tree).to_string(), format!("/{address}"));
    }
}

#[test]
fn escape_closes_the_overlay_then_the_side_line_then_the_drawer() {
    let (tree, mut view) = opened("1?line=c7c5&tab=notes&show=best");
    let seen = [(); 3].map(|()| {
        view.escape(&tree, true);
        view.place(&tree).to_string()
    });
    assert_eq!(seen, ["/1?line=c7c5&tab=notes", "/1?tab=notes", "/1"]);
}

#[test]
fn a_step_while_a_line_is_on_its_way_does_not_leave_the_move() {
    let (tree, mut view) = opened("2");
    view.toggle(Overlay::Why, false);
    assert_eq!(view.overlay(), None);
    view.toggle(Overlay::Why, true);
    view.step(&tree, Way::Next, true);
    assert_eq!(
        (tree.game_ply(view.at()), view.wanted_line(&tree, false)),
        (Some(Ply(2)), Some(Overlay::Why))
    );
    view.step(&tree, Way::Last, false);
    assert_eq!((tree.game_ply(view.at()), view.overlay()), (Some(Ply(4)), None));
}

#[test]
fn the_report_takes_the_moves_from_nobody_who_is_reading_them() {
    let (tree, mut view) = opened("0");
    assert_eq!([false, true].map(|has_report| view.shown_tab(has_report)), [Tab::Moves, Tab::Report]);
    [Way::Next, Way::First].into_iter().for_each(|way| view.step(&tree, way, false));
    assert_eq!(view.shown_tab(true), Tab::Moves);
}

#[test]
fn the_engine_starts_off_the_game_unless_the_verdicts_are_hidden() {
    let ((tree, on_game), (_, mut off_game)) = (opened("1"), opened("1?line=c7c5&verdicts=hidden"));
    assert!(
        !on_game.is_engine_on(&tree, false)
            && off_game.is_engine_on(&tree, false)
            && !off_game.is_engine_on(&tree, true)
    );
    assert!(off_game.is_hidden(false) && !off_game.toggle_verdicts(false) && !off_game.is_hidden(false));
}

#[test]
fn the_summary_shows_the_deciding_move_and_stands_before_the_first() {
    let (tree, mut view) = opened("0");
    view.offer_summary(tree.game_node(Ply(3)));
    assert_eq!((tree.game_ply(view.at()), view.place(&tree)), (Some(Ply(3)), Place::default()));
    let (mut stepped, mut noted, mut hidden) = (view.clone(), view.clone(), view);
    stepped.step(&tree, Way::Next, false);
    noted.press_tab(Tab::Notes, false);
    hidden.note_hiding(true);
    assert_eq!([stepped, noted, hidden].map(|own| own.place(&tree).ply), [Ply(1), Ply(3), Ply::START]);
}

#[test]
fn a_review_that_ends_moves_nobody_who_has_gone_somewhere() {
    let (tree, mut back_at_start) = opened("0");
    [Way::Next, Way::First].into_iter().for_each(|way| back_at_start.step(&tree, way, false));
    for mut view in [back_at_start, opened("2").1, opened("0?tab=notes").1] {
        let before = view.clone();
        view.offer_summary(tree.game_node(Ply(3)));
        assert_eq!(view, before);
    }
}
