//! Levels from a file or from a seed, as the peer's maps.

use std::path::Path;

use fastrand::Rng;
use soukoban::prelude::{Level, Map};

const SIDE: usize = 10;

pub fn read(file: &Path) -> Vec<Map> {
    let text = std::fs::read_to_string(file).expect("a readable level file");
    // Titles and notes come in many forms, and only the boards matter here.
    let is_board = |line: &str| line.contains('#') && line.chars().all(|c| "#@+$*.-_ ".contains(c));
    let lines: Vec<&str> = text.lines().collect();
    let boards = lines.split(|line| !is_board(line)).filter(|rows| !rows.is_empty());
    boards.map(|rows| parse(&rows.join("\n"))).collect()
}

/// For each level in order, its fewest pushes if they are proved.
pub fn read_known_pushes(file: &Path) -> Vec<Option<u64>> {
    let text = std::fs::read_to_string(file).expect("a readable table");
    let proved = |line: &str| line.strip_suffix("\tyes")?.split_once('\t')?.1.parse().ok();
    text.lines().skip(1).map(proved).collect()
}

pub fn generate() -> Vec<Map> {
    (0..50).map(|seed| parse(&scrambled(&mut Rng::with_seed(seed)))).collect()
}

fn parse(board: &str) -> Map {
    board.parse::<Level>().expect("a valid level").map().clone()
}

/// Digs a cave, puts four boxes on goals, and pulls them about, so that there is a solution.
fn scrambled(rng: &mut Rng) -> String {
    let steps = [1, SIDE, usize::MAX, SIDE.wrapping_neg()];
    let mut floor = vec![SIDE * SIDE / 2 + SIDE / 2];
    let mut digger = floor[0];
    while floor.len() < 36 {
        let next = digger.wrapping_add(steps[rng.usize(..4)]);
        if [next / SIDE, next % SIDE].iter().all(|index| (1..SIDE - 1).contains(index)) {
            digger = next;
            floor.extend((!floor.contains(&next)).then_some(next));
        }
    }
    rng.shuffle(&mut floor);
    let (mut player, goals) = (floor[0], &floor[1..=4]);
    let mut boxes = goals.to_vec();
    for _ in 0..2000 {
        let step = steps[rng.usize(..4)];
        let (ahead, behind) = (player.wrapping_add(step), player.wrapping_sub(step));
        if floor.contains(&ahead) && !boxes.contains(&ahead) {
            if let Some(pulled) = boxes.iter_mut().find(|cell| **cell == behind) {
                *pulled = player;
            }
            player = ahead;
        }
    }
    let symbol = |cell| {
        let pair = match cell {
            _ if cell == player => ['@', '+'],
            _ if boxes.contains(&cell) => ['$', '*'],
            _ if floor.contains(&cell) => [' ', '.'],
            _ => ['#', '#'],
        };
        pair[usize::from(goals.contains(&cell))]
    };
    let row = |row| (row * SIDE..(row + 1) * SIDE).map(symbol).chain(['\n']);
    (0..SIDE).flat_map(row).collect()
}
