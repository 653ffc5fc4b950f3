//! A tree laid out as a scoresheet: two columns of moves, with notes under each pair.

use kibitz_chess::game::line::Nag;
use shakmaty::Position;

use super::{NodeId, Tree};
use crate::note::Note;

/// A tree with more moves than this is cut into pages, so that only those in view need be drawn.
const MOVES_ON_ONE_PAGE: usize = 1000;
/// A page ends at the next side line, or after twice as many.
const MOVES_A_PAGE: usize = 24;

/// The order of a tree's moves, in pages. Writing a note changes nothing in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pages: Vec<Vec<Block>>,
    /// By node.
    page_of: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    /// White's move and Black's.
    Pair([Option<NodeId>; 2]),
    /// Whatever is written on a move of the main line.
    Comment(NodeId),
    /// A side line with those within it, or the part of it that is on this page.
    Line(Vec<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    /// The move that opens a line.
    First(NodeId),
    Move(NodeId),
    Open,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    Pair {
        number: u32,
        white: Option<Cell>,
        black: Option<Cell>,
    },
    /// A comment or a side line.
    Note(Vec<Token>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub id: NodeId,
    pub san: String,
    /// The annotator's own signs.
    pub glyphs: String,
    /// Those that came with a link.
    pub sent_glyphs: String,
    /// Whether the move came with a link.
    pub is_sent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Move {
        number: Option<String>,
        cell: Cell,
    },
    Comment(String),
    /// Words that came with a link.
    Sent(String),
    /// Stands before a run of moves that came with a link.
    Sender,
    Open,
    Close,
}

impl Listing {
    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn page_of(&self, id: NodeId) -> usize {
        self.page_of.get(id.0).copied().unwrap_or(0)
    }

    /// Roughly how many lines of text a page takes, with so many moves to a line.
    pub fn lines(&self, page: usize, moves_a_line: usize) -> usize {
        let lines = |block: &Block| match block {
            Block::Pair(_) => 1,
            Block::Comment(_) => 0,
            Block::Line(items) => items.len().div_ceil(moves_a_line),
        };
        self.pages.get(page).into_iter().flatten().map(lines).sum()
    }
}

struct Layout<'a> {
    tree: &'a Tree,
    listing: Listing,
    page: Vec<Block>,
    line: Vec<Item>,
    /// How many the page has, and how many make it full.
    moves: usize,
    room: usize,
}

impl Layout<'_> {
    fn place(&mut self, id: NodeId) {
        self.listing.page_of[id.0] = self.listing.pages.len();
        self.moves += 1;
    }

    fn end_line(&mut self) {
        self.page.extend((!self.line.is_empty()).then(|| Block::Line(std::mem::take(&mut self.line))));
    }

    fn turn_after(&mut self, moves: usize) {
        if self.moves >= moves {
            self.end_line();
            self.listing.pages.push(std::mem::take(&mut self.page));
            self.moves = 0;
        }
    }

    fn side_lines(&mut self, firsts: &[NodeId]) {
        for &first in firsts {
            self.turn_after(self.room);
            self.side_line(first);
            self.end_line();
        }
    }

    fn side_line(&mut self, first: NodeId) {
        let tree = self.tree;
        for id in std::iter::successors(Some(first), |&id| tree.next(id)) {
            self.turn_after(self.room.saturating_mul(2));
            self.place(id);
            self.line.push(if id == first { Item::First(id) } else { Item::Move(id) });
            for &sibling in if id == first { &[] } else { tree.alternatives(id) } {
                self.turn_after(self.room);
                self.line.push(Item::Open);
                self.side_line(sibling);
                self.line.push(Item::Close);
            }
        }
    }
}

impl Tree {
    pub fn listing(&self) -> Listing {
        let mut layout = Layout {
            tree: self,
            listing: Listing { pages: Vec::new(), page_of: vec![0; self.nodes.len()] },
            page: vec![Block::Comment(NodeId::ROOT)],
            line: Vec::new(),
            moves: 0,
            room: if self.nodes.len() > MOVES_ON_ONE_PAGE { MOVES_A_PAGE } else { usize::MAX },
        };
        let mut last = NodeId::ROOT;
        while let Some(first) = self.next(last) {
            let is_whites = self.node(first).position.turn().is_black();
            let pair = if is_whites { [Some(first), self.next(first)] } else { [None, Some(first)] };
            layout.turn_after(layout.room);
            layout.page.push(Block::Pair(pair));
            pair.into_iter().flatten().for_each(|id| layout.place(id));
            for id in pair.into_iter().flatten() {
                layout.page.push(Block::Comment(id));
                layout.side_lines(self.alternatives(id));
                last = id;
            }
        }
        layout.side_lines(&self.node(last).children);
        layout.turn_after(0);
        layout.listing
    }

    /// What a page of this tree's listing says now.
    pub fn rows(&self, listing: &Listing, page: usize) -> Vec<Row> {
        let row = |block: &Block| match block {
            Block::Pair(pair) => {
                let [white, black] = pair.map(|id| id.map(|id| self.cell(id, &self.note(id))));
                Some(Row::Pair { number: self.node(pair[0].or(pair[1])?).move_number(), white, black })
            }
            Block::Comment(id) => {
                let tokens = Vec::from_iter(prose(&self.note(*id)));
                (!tokens.is_empty()).then_some(Row::Note(tokens))
            }
            Block::Line(items) => Some(Row::Note(self.tokens(items))),
        };
        listing.pages.get(page).into_iter().flatten().filter_map(row).collect()
    }

    fn note(&self, id: NodeId) -> Note {
        read(&self.node(id).comment)
    }

    fn cell(&self, id: NodeId, note: &Note) -> Cell {
        let (node, signs) =
            (self.node(id), |nags: &[Nag]| nags.iter().filter_map(|nag| nag.symbol()).collect());
        Cell {
            id,
            san: node.san.clone(),
            glyphs: signs(&node.nags),
            sent_glyphs: signs(&note.sent.glyphs),
            is_sent: note.sent.is_move && self.game_ply(id).is_none(),
        }
    }

    fn tokens(&self, items: &[Item]) -> Vec<Token> {
        let (mut tokens, mut was_sent) = (Vec::new(), false);
        for item in items {
            let (Item::First(id) | Item::Move(id)) = *item else {
                tokens.push(if *item == Item::Open { Token::Open } else { Token::Close });
                continue;
            };
            let (node, note) = (self.node(id), self.note(id));
            let cell = self.cell(id, &note);
            if *item == Item::First(id) {
                tokens.extend(prose(&read(&node.lead)));
            }
            if !std::mem::replace(&mut was_sent, cell.is_sent) && cell.is_sent {
                tokens.push(Token::Sender);
            }
            let numbered =
                node.position.turn().is_black() || !matches!(tokens.last(), Some(Token::Move { .. }));
            tokens.push(Token::Move { number: numbered.then(|| node.number_label()), cell });
            tokens.extend(prose(&note));
        }
        tokens
    }
}

/// Most moves have no comment.
fn read(comment: &str) -> Note {
    if comment.is_empty() { Note::default() } else { Note::read(comment) }
}

fn prose(note: &Note) -> impl Iterator<Item = Token> {
    let own = (!note.words().is_empty()).then(|| Token::Comment(note.words().to_owned()));
    own.into_iter().chain(note.sent.words.iter().cloned().map(Token::Sent))
}
