//! Moving AI maps: each `NAME.map` with the queries in `NAME.tsv`.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use crate::plan::{FLOOR, Plan, Query, WALL};

pub const FOLDER_VARIABLE: &str = "MAZED_BENCH_MAPS";
/// How many queries a map without a `.tsv` is given.
const DRAWN_QUERIES: usize = 100;

/// The maps in the folder that the environment names, if it names one.
pub fn paths() -> Option<Vec<PathBuf>> {
    let folder = std::fs::read_dir(std::env::var_os(FOLDER_VARIABLE)?).expect("a folder of maps");
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    Some(paths)
}

pub fn read(path: &Path) -> (Plan, Vec<Query>) {
    let text = read_to_string(path).unwrap();
    let rows: Vec<&str> = text.lines().skip(4).filter(|row| !row.is_empty()).collect();
    let value = |symbol| if b".GS".contains(&symbol) { FLOOR } else { WALL };
    let cells = rows.iter().flat_map(|row| row.bytes().map(value)).collect();
    let plan = Plan { rows: rows.len(), cols: rows[0].len(), cells };
    let queries = match read_to_string(path.with_extension("tsv")) {
        Ok(table) => table.lines().skip(1).map(listed_query).collect(),
        Err(_) => drawn_queries(&plan),
    };
    (plan, queries)
}

fn listed_query(line: &str) -> Query {
    let fields: Vec<usize> = line.split('\t').take(4).map(|field| field.parse().unwrap()).collect();
    Query { start: (fields[0], fields[1]), goal: (fields[2], fields[3]) }
}

fn drawn_queries(plan: &Plan) -> Vec<Query> {
    let floor: Vec<_> = (0..plan.cells.len()).filter(|&index| plan.cells[index] == FLOOR).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut place = || rng.choice(&floor).map(|at| (at / plan.cols, at % plan.cols)).unwrap();
    (0..DRAWN_QUERIES).map(|_| Query { start: place(), goal: place() }).collect()
}
