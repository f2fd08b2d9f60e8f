//! The words under the picture.

use super::Drawable;
use super::drawable::Unit;
use crate::puzzle::{Event, Limit, Obstacle, Outcome, Step};

pub struct Caption {
    pub headline: String,
    pub detail: String,
}

impl Caption {
    pub fn new(puzzle: &impl Drawable, outcome: &Outcome, steps: &[Step]) -> Self {
        let unit = puzzle.unit();
        let (headline, detail) = match outcome {
            Outcome::Solved { route, optimal } => {
                let proof = if *optimal { "Optimal" } else { "Not proved optimal" };
                (unit.count(route.cost), format!("{proof}, {}", summary(steps, unit)))
            }
            Outcome::Unsolvable(obstacle) => ("Unsolvable".into(), explain(*obstacle).into()),
            Outcome::GaveUp { limit, lower_bound, best } => {
                let limit = match limit {
                    Limit::Time => "time",
                    Limit::Memory => "memory",
                };
                let bound = unit.count(*lower_bound);
                let detail = match best {
                    Some(best) => format!("At least {bound}; the route shown has {}", best.cost),
                    None => format!("Any solution takes at least {bound}"),
                };
                (format!("Gave up at the {limit} limit"), detail)
            }
        };
        Self { headline, detail }
    }
}

/// What the cost does not already say of a route.
fn summary(steps: &[Step], unit: Unit) -> String {
    let count =
        |wanted: fn(Event) -> bool| steps.iter().filter(|step| wanted(step.event)).count() as u64;
    let moves = Unit::MOVES.count(steps.len() as u64);
    match steps.last().map(|step| step.event) {
        None => "with no move needed".into(),
        Some(Event::Fight(_)) => {
            let fights = Unit::FIGHTS.count(count(|event| event != Event::Fight(0)));
            format!("with {moves} and {fights}")
        }
        Some(Event::Timer(left)) => format!("with {left} left on the timer"),
        Some(Event::Push(_)) if unit == Unit::MOVES => {
            format!("with {}", Unit::PUSHES.count(count(|event| event == Event::Push(true))))
        }
        Some(Event::Push(_)) => format!("shown here in {moves}"),
    }
}

fn explain(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::StartOnWall => "The start is on a wall",
        Obstacle::GoalOnWall => "The goal is on a wall",
        Obstacle::TooFewGoals => "There are more boxes than goals",
        Obstacle::TimerRunsOut => "The timer runs out on every route",
        Obstacle::NoRoute => "No sequence of moves finishes it",
    }
}
