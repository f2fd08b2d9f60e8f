//! Feature space: positions sorted into classes by their features, and whose turn it is.
//!
//! The class that has had the least attention goes next. So a position of a new kind is followed
//! up at once, no dead end can hold the search, and every class that has moves gets a turn.

use std::collections::BTreeMap;

use super::super::queue::Queue;
use super::super::store::Id;
use super::Style;
use super::features::Features;
use crate::budget::{Budget, Buffer, Lease, Stop};

/// The cost of a node's next move since the start, and the features that it leads to.
pub type Rank = (u32, Features);

pub type ClassId = usize;

pub struct Classes<'a> {
    style: Style,
    budget: &'a Budget<'a>,
    ids: BTreeMap<Key, ClassId>,
    ids_lease: Lease,
    by_id: Buffer<Class>,
    /// The classes that have nodes, by the attention that they have had.
    rota: Queue<u64, ClassId>,
}

type Key = [u16; 4];

struct Class {
    key: Key,
    nodes: Queue<Rank, Id>,
    attention: u64,
    /// What a turn adds to `attention`. A floor in many pieces is most often a hidden deadlock.
    price_of_turn: u64,
    is_on_rota: bool,
}

impl<'a> Classes<'a> {
    pub fn new(style: Style, budget: &'a Budget) -> Self {
        Self {
            style,
            budget,
            ids: BTreeMap::new(),
            ids_lease: budget.account().empty_lease(),
            by_id: budget.buffer(),
            rota: Queue::new(budget),
        }
    }

    /// The class of a position. One that is in no way better than its parent's class stays in it,
    /// so that making things worse earns no turns.
    pub fn classify(
        &mut self,
        features: Features,
        parent: Option<ClassId>,
    ) -> Result<ClassId, Stop> {
        let Features { stranded, unpacked, regions, blockers, .. } = features;
        let key = [stranded.into(), unpacked, regions.into(), blockers.into()];
        let is_no_gain = |&parent: &ClassId| {
            self.by_id[parent].key.iter().zip(key).all(|(&old, new)| old <= new)
        };
        if let Some(id) = parent.filter(is_no_gain).or_else(|| self.ids.get(&key).copied()) {
            return Ok(id);
        }
        let id = self.by_id.len();
        self.ids_lease.resize((id + 1) * 3 * size_of::<(Key, ClassId)>())?;
        let (nodes, price_of_turn) =
            (Queue::new(self.budget), u64::from(regions).pow(self.style.fear_of_regions));
        self.by_id.push(Class { key, nodes, attention: 0, price_of_turn, is_on_rota: false })?;
        self.ids.insert(key, id);
        Ok(id)
    }

    pub fn push(&mut self, id: ClassId, rank: Rank, node: Id) -> Result<(), Stop> {
        let class = &mut self.by_id[id];
        class.nodes.push(rank, node)?;
        if !std::mem::replace(&mut class.is_on_rota, true) {
            let least = self.rota.lowest_rank().unwrap_or(0);
            class.attention = class.attention.max(least.saturating_sub(self.style.catch_up));
            self.rota.push(class.attention, id)?;
        }
        Ok(())
    }

    /// The class whose turn it is, unless all are empty.
    pub fn next_turn(&mut self) -> Result<Option<ClassId>, Stop> {
        while let Some((_, id)) = self.rota.pop() {
            let class = &mut self.by_id[id];
            class.is_on_rota = class.nodes.len() > 0;
            if class.is_on_rota {
                class.attention += class.price_of_turn;
                self.rota.push(class.attention, id)?;
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    pub fn pop(&mut self, id: ClassId) -> Option<(Rank, Id)> {
        self.by_id[id].nodes.pop()
    }
}
