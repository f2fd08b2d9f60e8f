//! Sokoban by brute force, over single moves, on XSB drawings.

use fastrand::Rng;
use mazed::budget::Budget;
use mazed::puzzle::sokoban::{Level, Objective, Tile};
use mazed::puzzle::{Event, Outcome, Puzzle};

use crate::support::*;

/// More than any route here has moves, so that pushes count first.
const PUSH_WEIGHT: u64 = 1 << 32;

pub fn level(drawing: &Drawing, objective: Objective) -> Level {
    let tiles = drawing.grid(|symbol| match symbol {
        '#' => Tile::Wall,
        '$' => Tile::Box,
        '*' => Tile::BoxOnGoal,
        '.' | '+' => Tile::Goal,
        _ => Tile::Floor,
    });
    Level::new(tiles, drawing.cell(drawing.find("@+")[0]), objective)
}

/// Drops the player, boxes and goals on random places. `None` if they do not fit.
pub fn furnish(mut drawing: Drawing, boxes: usize, goals: usize, rng: &mut Rng) -> Option<Drawing> {
    let mut floor = drawing.find(" ");
    rng.shuffle(&mut floor);
    for (&place, symbol) in
        floor.get(..=boxes)?.iter().zip("@".chars().chain(std::iter::repeat('$')))
    {
        drawing.set(place, symbol);
    }
    rng.shuffle(&mut floor);
    for &place in floor.get(..goals)? {
        let on_goal = match drawing.at(place) {
            '@' => '+',
            '$' => '*',
            _ => '.',
        };
        drawing.set(place, on_goal);
    }
    Some(drawing)
}

fn cheapest(drawing: &Drawing, push_weight: u64) -> Option<u64> {
    let successors = |(player, boxes): &(Place, Vec<Place>)| {
        let moves = (0..4).filter_map(|way| {
            let next = drawing.step(*player, way)?;
            let mut boxes = boxes.clone();
            let Some(pushed) = boxes.iter().position(|&place| place == next) else {
                return Some(((next, boxes), 1));
            };
            boxes[pushed] = drawing.step(next, way).filter(|beyond| !boxes.contains(beyond))?;
            boxes.sort_unstable();
            Some(((next, boxes), 1 + push_weight))
        });
        moves.collect::<Vec<_>>()
    };
    let is_solved =
        |(_, boxes): &(Place, Vec<Place>)| boxes.iter().all(|&b| ".*+".contains(drawing.at(b)));
    let start = (drawing.find("@+")[0], drawing.find("$*"));
    pathfinding::prelude::dijkstra(&start, successors, is_solved).map(|(_, cost)| cost)
}

/// Holds all four objectives to the plain search, and returns the fewest pushes.
pub fn check_every_objective(drawing: &Drawing) -> Option<u64> {
    let best = cheapest(drawing, PUSH_WEIGHT).map(|cost| (cost / PUSH_WEIGHT, cost % PUSH_WEIGHT));
    let fewest_pushes = best.map(|(pushes, _)| pushes);
    let solve = |objective| {
        let level = level(drawing, objective);
        match level.solve(&Budget::unlimited()).unwrap() {
            Outcome::Solved { route, optimal } => {
                let steps = replay(&level, &route);
                let pushes = steps.iter().filter(|s| s.event == Event::Push(true)).count() as u64;
                assert!(optimal || objective == Objective::Any, "{drawing}");
                let claims_pushes = optimal && objective != Objective::Moves;
                assert!(!claims_pushes || Some(pushes) == fewest_pushes, "{objective:?}{drawing}");
                Some((pushes, steps.len() as u64))
            }
            Outcome::Unsolvable(_) => None,
            Outcome::GaveUp { .. } => panic!("gave up with no limit{drawing}"),
        }
    };
    assert_eq!(solve(Objective::Pushes).is_some(), best.is_some(), "{drawing}");
    assert_eq!(solve(Objective::Any).is_some(), best.is_some(), "{drawing}");
    assert_eq!(solve(Objective::PushesThenMoves), best, "{drawing}");
    let fewest_moves = best.and_then(|_| cheapest(drawing, 0));
    assert_eq!(solve(Objective::Moves).map(|(_, moves)| moves), fewest_moves, "{drawing}");

    check_bounds_when_starved(&level(drawing, Objective::Pushes), fewest_pushes);
    check_bounds_when_starved(&level(drawing, Objective::PushesThenMoves), fewest_pushes);
    check_bounds_when_starved(&level(drawing, Objective::Moves), fewest_moves);
    fewest_pushes
}
