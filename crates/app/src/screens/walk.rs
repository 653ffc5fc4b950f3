//! The walk through a side's key moments. It keeps nothing, so it goes on from wherever the user is.

/// Where the walk's one button leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The move at `ply`, which is the key moment of this `number`, from one.
    Moment { ply: usize, number: usize },
    /// What to practise.
    Lesson,
}

impl Stop {
    /// `moments` are plies in game order, and the board shows the position after `plies` of them.
    pub fn after(moments: &[usize], plies: usize) -> Stop {
        let passed = moments.iter().take_while(|&&ply| ply < plies).count();
        moments.get(passed).map_or(Stop::Lesson, |&ply| Stop::Moment { ply, number: passed + 1 })
    }
}
