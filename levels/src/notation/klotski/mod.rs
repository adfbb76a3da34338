//! Klotski as other programs publish it. Both forms count moves in the `drag` metric.

pub(super) mod digits;
pub(super) mod gnome;
#[cfg(test)]
mod tests;
