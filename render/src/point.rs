//! Places and offsets in the plane, measured in cells.

use std::ops::{Add, Mul, Sub};

/// A place or an offset. `x` runs right and `y` down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// By `sqrt`, which rounds alike on every platform; `hypot` does not.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The offset of length 1 in the same direction.
    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// A quarter turn clockwise: the right hand of someone walking this way.
    pub fn right(self) -> Self {
        point(-self.y, self.x)
    }

    /// The top-left and bottom-right corners of the rectangle that has this one opposite `other`.
    pub fn bounds(self, other: Self) -> (Self, Self) {
        let low = point(self.x.min(other.x), self.y.min(other.y));
        (low, point(self.x.max(other.x), self.y.max(other.y)))
    }

    /// The place `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
