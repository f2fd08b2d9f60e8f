use fastrand::Rng;

use crate::plain_sokoban::*;
use crate::support::*;

#[test]
fn agrees_with_a_plain_search() {
    let levels = (0..1000).filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        furnish(Drawing::random(rng, 5, ' ', &[('#', 20)]), 2, rng.usize(2..6), rng)
    });
    assert!(levels.filter_map(|level| check_every_objective(&level)).count() > 30);
}
