//! A picture of a maze and its route.
