//! A plan as one of the three problems, and mazed's run on it.

use mazed::budget::{Budget, Stop};
use mazed::puzzle::sokoban::Objective;
use mazed::puzzle::{Outcome, Puzzle, bomb, monster, sokoban};

use crate::plan::{FLOOR, Place, Plan, Query, SPARE_GOAL, WALL};
use crate::race::Lap;

#[derive(Clone, Copy)]
pub enum Rules {
    Monster,
    Bomb { timer: u32 },
    OneBox { box_at: Place, objective: Objective },
}

pub struct Subject {
    pub plan: Plan,
    pub query: Query,
    pub rules: Rules,
}

/// Builds the puzzle from tiles that are already laid out, and solves it.
pub type Solve = Box<dyn FnOnce(&Budget) -> Result<Outcome, Stop>>;

impl Subject {
    pub fn monster(plan: Plan) -> Self {
        Self { query: plan.corner_to_corner(), plan, rules: Rules::Monster }
    }

    pub fn bomb(plan: Plan, timer: u32) -> Self {
        Self { rules: Rules::Bomb { timer }, ..Self::monster(plan) }
    }

    /// The box starts diagonally next to the player.
    pub fn one_box(plan: Plan) -> Self {
        let rules = Rules::OneBox { box_at: (1, 1), objective: Objective::Pushes };
        Self { rules, ..Self::monster(plan) }
    }

    #[must_use]
    pub fn aiming_at(mut self, wanted: Objective) -> Self {
        if let Rules::OneBox { objective, .. } = &mut self.rules {
            *objective = wanted;
        }
        self
    }

    #[expect(clippy::cast_precision_loss, reason = "far below 2⁵²")]
    pub fn cells(&self) -> f64 {
        self.plan.cells.len() as f64
    }

    /// One solve with its moves and no limits.
    pub fn lap(&self) -> Lap {
        let budget = Budget::unlimited();
        let solve = self.prepare(&budget);
        Lap::of(|| solve(&budget).unwrap().route().map(|route| route.cost))
    }

    /// Lays out the tiles, which the peers do not pay for either.
    pub fn prepare(&self, budget: &Budget) -> Solve {
        let plan = &self.plan;
        let (start, goal) = (plan.cell(self.query.start), plan.cell(self.query.goal));
        match self.rules {
            Rules::Monster => {
                let tiles = plan.grid(budget, |value| match value {
                    WALL => monster::Tile::WALL,
                    SPARE_GOAL => monster::Tile::GOAL,
                    strength => monster::Tile::monster(strength.cast_unsigned()).unwrap(),
                });
                let is_marked = tiles[goal] == monster::Tile::GOAL;
                let goal = if is_marked { monster::Goal::Marked } else { monster::Goal::At(goal) };
                Box::new(move |budget| monster::Maze::new(tiles, start, goal).solve(budget))
            }
            Rules::Bomb { timer } => {
                let mut tiles = plan.grid(budget, |value| match value {
                    WALL => bomb::Tile::Wall,
                    FLOOR => bomb::Tile::Floor,
                    SPARE_GOAL => bomb::Tile::Exit,
                    _ => bomb::Tile::Reset,
                });
                tiles[goal] = bomb::Tile::Exit;
                Box::new(move |budget| bomb::Maze::new(tiles, start, None, timer).solve(budget))
            }
            Rules::OneBox { box_at, objective } => {
                let mut tiles = plan.grid(budget, |value| match value {
                    WALL => sokoban::Tile::Wall,
                    SPARE_GOAL => sokoban::Tile::Goal,
                    _ => sokoban::Tile::Floor,
                });
                tiles[plan.cell(box_at)] = sokoban::Tile::Box;
                tiles[goal] = sokoban::Tile::Goal;
                Box::new(move |budget| sokoban::Level::new(tiles, start, objective).solve(budget))
            }
        }
    }
}
