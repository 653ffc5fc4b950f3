//! Finds the legal move that a [`Notation`] means.

use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, attacks, san::San};

use crate::{
    error::MoveProblem,
    letters::Letters,
    lexer::{Kind, Lexer},
    notation::{Notation, Route, Shape},
};

/// Reads one typed move in any notation, with `letters` or else English ones.
///
/// ```
/// use kibitz_pgn::{letters::Letters, resolve::read_move};
/// use shakmaty::{Chess, Square};
///
/// let played = read_move(&Chess::default(), "cf3", Letters::Portuguese)?;
/// assert_eq!(played.from(), Some(Square::G1));
/// # Ok::<_, kibitz_pgn::error::MoveProblem>(())
/// ```
pub fn read_move(position: &Chess, text: &str, letters: Letters) -> Result<Move, MoveProblem> {
    let mut kinds = Lexer::new(text)
        .map(|token| token.kind)
        .filter(|kind| !matches!(kind, Kind::Number(_) | Kind::Nag(_)));
    let (Some(Kind::Move(notation)), None) = (kinds.next(), kinds.next()) else {
        return Err(MoveProblem::Unreadable);
    };
    let piece = notation.route().and_then(|route| route.piece);
    let letters =
        if piece.is_some_and(|symbol| letters.role(symbol).is_none()) { Letters::English } else { letters };
    // With no later moves to go by, `bxc3` is the pawn's, as in standard notation.
    resolve(position, notation, letters).map(|meaning| meaning.usual)
}

#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub usual: Move,
    /// The piece's move, where a letter such as `b` fits both a pawn and a piece.
    pub other: Option<Move>,
}

pub fn resolve(position: &Chess, notation: Notation, letters: Letters) -> Result<Meaning, MoveProblem> {
    meaning(position, notation, letters).map_err(|problem| match problem {
        MoveProblem::Unreachable => explain(position, notation, letters),
        _ => problem,
    })
}

/// Every illegal move is [`MoveProblem::Unreachable`] here: [`explain`] takes the time to say more.
pub fn meaning(position: &Chess, notation: Notation, letters: Letters) -> Result<Meaning, MoveProblem> {
    let only = |usual| Meaning { usual, other: None };
    let route = match notation.shape {
        Shape::Pass => return Err(MoveProblem::Null),
        Shape::Castle(side) => return castle(position, side).map(only).ok_or(MoveProblem::Unreachable),
        Shape::Files { from, to, promotion } => {
            return capture(position, (from, to), promotion, letters).map(only);
        }
        Shape::Route(route) => in_language(route, letters),
    };
    let promotion =
        route.promotion.map(|symbol| promoted(symbol, letters).ok_or(MoveProblem::Unreadable)).transpose()?;
    let search = |role, route| find(position, role, route, promotion, notation.says_capture);
    let named = route.piece.and_then(|symbol| letters.role(symbol));
    if route.certain_piece().is_some() {
        return search(named.ok_or(MoveProblem::Unreadable)?, route).map(only);
    }
    let by_file = search(unnamed_role(position, route), route);
    let Some(role) = named else { return by_file.map(only) };
    let by_piece = search(role, Route { file: None, ..route });
    match (by_file, by_piece) {
        (Ok(usual), _) if route.rank.is_some() => Ok(only(usual)),
        (Ok(usual), other) => Ok(Meaning { usual, other: other.ok() }),
        // `b1c3` is a pair of squares unless two bishops make the rank worth writing.
        (Err(problem), _) if route.rank.is_some() && position.san_candidates(role, route.to).len() < 2 => {
            Err(problem)
        }
        (Err(MoveProblem::Unreachable), by_piece) => by_piece.map(only),
        (Err(problem), by_piece) => by_piece.map(only).or(Err(problem)),
    }
}

fn in_language(route: Route, letters: Letters) -> Route {
    match route.capital_file.filter(|_| route.piece.is_some_and(|symbol| letters.role(symbol).is_none())) {
        Some(file) => Route { piece: None, file: Some(file), ..route },
        None => route,
    }
}

fn capture(
    position: &Chess,
    files: (File, File),
    promotion: Option<char>,
    letters: Letters,
) -> Result<Move, MoveProblem> {
    let promotion =
        promotion.map(|symbol| promoted(symbol, letters).ok_or(MoveProblem::Unreadable)).transpose()?;
    let mut moves = position.capture_moves();
    moves.retain(|one| {
        one.role() == Role::Pawn && one.from().map(|from| (from.file(), one.to().file())) == Some(files)
    });
    let only_promotes = !moves.is_empty() && moves.iter().all(|one| one.is_promotion());
    moves.retain(|one| one.promotion() == promotion);
    match *moves.as_slice() {
        [only] => Ok(only),
        [] if only_promotes && promotion.is_none() => Err(MoveProblem::MissingPromotion),
        [] => Err(MoveProblem::Unreachable),
        _ => Err(ambiguous(position, moves.iter().copied())),
    }
}

/// Engines write their promotions in English whatever the language around them.
fn promoted(symbol: char, letters: Letters) -> Option<Role> {
    letters.role(symbol).filter(|&role| role != Role::King).or_else(|| Letters::English.role(symbol))
}

fn unnamed_role(position: &Chess, route: Route) -> Role {
    route.origin().and_then(|from| position.board().role_at(from)).unwrap_or(Role::Pawn)
}

fn castle(position: &Chess, side: CastlingSide) -> Option<Move> {
    position.castling_moves(side).first().copied()
}

fn find(
    position: &Chess,
    role: Role,
    route: Route,
    promotion: Option<Role>,
    says_capture: bool,
) -> Result<Move, MoveProblem> {
    // A bare square is a push, never a capture.
    let file = route.file.or((role == Role::Pawn && !says_capture).then_some(route.to.file()));
    let mut moves = position.san_candidates(role, route.to);
    moves.retain(|candidate| {
        candidate.from().is_some_and(|from| {
            file.is_none_or(|file| file == from.file()) && route.rank.is_none_or(|rank| rank == from.rank())
        })
    });
    if promotion.is_none() && moves.iter().any(|candidate| candidate.is_promotion()) {
        return Err(MoveProblem::MissingPromotion);
    }
    moves.retain(|candidate| candidate.promotion() == promotion);
    match *moves.as_slice() {
        [only] => Ok(only),
        [] => castling_side(position, role, route)
            .filter(|_| promotion.is_none())
            .and_then(|side| castle(position, side))
            .ok_or(MoveProblem::Unreachable),
        _ => Err(ambiguous(position, moves.iter().copied())),
    }
}

pub fn ambiguous(position: &Chess, moves: impl Iterator<Item = Move>) -> MoveProblem {
    MoveProblem::Ambiguous(moves.map(|candidate| San::from_move(position, candidate).to_string()).collect())
}

/// Castling written as the king's journey, or as the king taking its own rook.
fn castling_side(position: &Chess, role: Role, route: Route) -> Option<CastlingSide> {
    let color = position.turn();
    let from =
        route.origin().filter(|&from| role == Role::King && position.board().king_of(color) == Some(from))?;
    let by_rook = |&side: &CastlingSide| position.castles().rook(color, side) == Some(route.to);
    let by_king = |&side: &CastlingSide| side.king_to(color) == route.to && from.distance(route.to) > 1;
    let mut sides = CastlingSide::ALL.into_iter();
    sides.clone().find(by_rook).or_else(|| sides.find(by_king))
}

/// Why a move is illegal.
fn explain(position: &Chess, notation: Notation, letters: Letters) -> MoveProblem {
    if position.legal_moves().is_empty() {
        return MoveProblem::GameOver;
    }
    let route = match notation.shape {
        Shape::Pass => return MoveProblem::KingInCheck,
        Shape::Castle(side) => return explain_castling(position, side),
        Shape::Files { .. } => return MoveProblem::Unreachable,
        Shape::Route(route) => in_language(route, letters),
    };
    let named = route.certain_piece().and_then(|symbol| letters.role(symbol));
    let role = named.unwrap_or_else(|| unnamed_role(position, route));
    match castling_side(position, role, route) {
        Some(side) => explain_castling(position, side),
        None if route.promotion.is_none() && can_reach(position, role, route) => MoveProblem::KingInCheck,
        None => MoveProblem::Unreachable,
    }
}

fn explain_castling(position: &Chess, side: CastlingSide) -> MoveProblem {
    if !position.castles().has(position.turn(), side) {
        MoveProblem::NoCastlingRight
    } else if (position.castles().path(position.turn(), side) & position.board().occupied()).any() {
        MoveProblem::CastlingBlocked
    } else {
        MoveProblem::CastlingThroughCheck
    }
}

/// Whether the move would be possible if checks did not count.
fn can_reach(position: &Chess, role: Role, route: Route) -> bool {
    let (color, occupied) = (position.turn(), position.board().occupied());
    let mut origins = position.our(role).into_iter().filter(|from| {
        route.file.is_none_or(|file| file == from.file()) && route.rank.is_none_or(|rank| rank == from.rank())
    });
    let reaches = |from| {
        if role == Role::Pawn && !occupied.contains(route.to) {
            let is_clear = (attacks::between(from, route.to) & occupied).is_empty();
            let ranks = color.fold_wb(1, -1) * (route.to.rank() - from.rank());
            let is_unmoved = color.relative_rank(from.rank()) == Rank::Second;
            from.file() == route.to.file() && is_clear && (ranks == 1 || ranks == 2 && is_unmoved)
        } else {
            attacks::attacks(from, role.of(color), occupied).contains(route.to)
        }
    };
    !position.us().contains(route.to) && origins.any(reaches)
}
