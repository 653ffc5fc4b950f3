//! Taking in what someone else, or another copy, has written in a game.

use std::collections::HashMap;

use kibitz_chess::game::line::Nag;

use super::{Node, NodeId, Tree};
use crate::{
    limits::MAX_NOTE_CHARS,
    note::{Note, sent::Sent},
};

impl Tree {
    /// Adds the side lines of another copy of the game, and all that is written in it.
    pub fn absorb(&mut self, other: &Tree) {
        self.take_notes(NodeId::ROOT, other.node(NodeId::ROOT));
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            let known: HashMap<_, _> = self.steps_after(ours).collect();
            for (step, child) in other.steps_after(theirs) {
                let own = known.get(&step).copied().inspect(|&own| self.take_notes(own, other.node(child)));
                pending.extend(own.or_else(|| self.copy(ours, other.node(child))).map(|own| (own, child)));
            }
        }
    }

    /// Makes every side line, word, glyph and drawing the sender's.
    pub fn mark_as_sent(&mut self) {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let mut note = Note::read(&node.comment).received();
            note.sent.absorb(Sent { glyphs: std::mem::take(&mut node.nags), ..Sent::default() });
            note.sent.is_move = index > self.game_plies;
            node.comment = note.to_string();
            node.lead = Note::read(&node.lead).received().to_string();
        }
    }

    /// Drops the words, glyphs and drawings that links brought, which are not the user's to pass on.
    pub fn drop_sent(&mut self) {
        for node in &mut self.nodes {
            (node.comment, node.lead) = (Sent::take(&node.comment).1, Sent::take(&node.lead).1);
        }
    }

    /// Where the two copies judge a move differently, this one's glyph stands.
    fn take_notes(&mut self, id: NodeId, other: &Node) {
        let node = &mut self.nodes[id.0];
        let is_judged = node.nags.iter().any(|nag| nag.judges_move());
        let new =
            other.nags.iter().filter(|nag| !(node.nags.contains(nag) || is_judged && nag.judges_move()));
        node.nags.extend(Vec::from_iter(new.copied()));
        node.clock = node.clock.or(other.clock);
        node.comment = pooled(&node.comment, &other.comment, &node.nags);
        node.lead = pooled(&node.lead, &other.lead, &[]);
    }

    fn copy(&mut self, parent: NodeId, original: &Node) -> Option<NodeId> {
        let id = self.add_if_it_fits(parent, original.action?)?;
        self.nodes[id.0] = Node { parent: Some(parent), children: Vec::new(), ..original.clone() };
        Some(id)
    }
}

/// Two comments on a move that has these glyphs. What links brought stays apart from the rest.
fn pooled(ours: &str, theirs: &str, glyphs: &[Nag]) -> String {
    if ours == theirs {
        return ours.to_owned();
    }
    let ((mut kept, ours), (new, theirs)) = (Sent::take(ours), Sent::take(theirs));
    let has =
        |whole: &str, part: &str| format!(" {whole} ").contains(&format!(" {part} ")) || part.is_empty();
    let own = match () {
        () if has(&theirs, &ours) => theirs,
        () if has(&ours, &theirs) => ours,
        () => format!("{ours} {theirs}"),
    };
    // The move stays marked as the sender's only if both copies mark it so.
    kept.is_move &= new.is_move;
    let mut all = kept.clone();
    all.absorb(new);
    if all.says_anything() {
        all.drop_echoes(&Note::read(&own), glyphs);
    }
    let with =
        |sent: &Sent| Vec::from_iter(sent.commands().chain([own.clone()])).join(" ").trim_end().to_owned();
    // No number of links can push a note past its limit.
    Some(with(&all)).filter(|both| both.chars().count() <= MAX_NOTE_CHARS).unwrap_or_else(|| with(&kept))
}
