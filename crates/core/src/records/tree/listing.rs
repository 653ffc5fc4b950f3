//! A tree laid out as a scoresheet: two columns of moves, with notes under each pair.

use shakmaty::Position;

use super::{NodeId, Tree};
use crate::note::Note;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    /// `None` for the row that only holds the opening comment.
    pub number: Option<u32>,
    pub white: Option<Cell>,
    pub black: Option<Cell>,
    /// Each is a comment or a side line.
    pub notes: Vec<Vec<Token>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub id: NodeId,
    pub san: String,
    /// The annotator's own signs.
    pub glyphs: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Move { number: Option<String>, cell: Cell },
    Comment(String),
    Open,
    Close,
}

impl Tree {
    pub fn listing(&self) -> Vec<Row> {
        let mut rows =
            vec![Row { notes: self.comment_note(NodeId::ROOT).into_iter().collect(), ..Row::default() }];
        let mut parent = NodeId::ROOT;
        while let Some(id) = self.next(parent) {
            let node = self.node(id);
            let number = Some(node.move_number());
            if rows.last().is_none_or(|row| row.number != number) {
                rows.push(Row { number, ..Row::default() });
            }
            if let Some(row) = rows.last_mut() {
                *node.position.turn().fold_wb(&mut row.black, &mut row.white) = Some(self.cell(id));
                row.notes.extend(self.comment_note(id));
                row.notes.extend(self.node(parent).children.iter().skip(1).map(|&side| self.side_line(side)));
            }
            parent = id;
        }
        if let Some(row) = rows.last_mut() {
            row.notes.extend(self.node(parent).children.iter().map(|&sequel| self.side_line(sequel)));
        }
        rows.retain(|row| *row != Row::default());
        rows
    }

    fn cell(&self, id: NodeId) -> Cell {
        let node = self.node(id);
        Cell { id, san: node.san.clone(), glyphs: node.nags.iter().filter_map(|nag| nag.symbol()).collect() }
    }

    fn comment_note(&self, id: NodeId) -> Option<Vec<Token>> {
        prose(&self.node(id).comment).map(|token| vec![token])
    }

    fn side_line(&self, first: NodeId) -> Vec<Token> {
        let mut tokens: Vec<Token> = prose(&self.node(first).lead).into_iter().collect();
        for id in std::iter::successors(Some(first), |&id| self.next(id)) {
            let node = self.node(id);
            let numbered =
                node.position.turn().is_black() || !matches!(tokens.last(), Some(Token::Move { .. }));
            tokens.push(Token::Move { number: numbered.then(|| node.number_label()), cell: self.cell(id) });
            tokens.extend(prose(&node.comment));
            if let Some(parent) = node.parent.filter(|_| id != first) {
                for &sibling in self.node(parent).children.iter().skip(1) {
                    tokens.push(Token::Open);
                    tokens.extend(self.side_line(sibling));
                    tokens.push(Token::Close);
                }
            }
        }
        tokens
    }
}

fn prose(comment: &str) -> Option<Token> {
    let note = (!comment.is_empty()).then(|| Note::read(comment))?;
    (!note.words().is_empty()).then(|| Token::Comment(note.words().to_owned()))
}
