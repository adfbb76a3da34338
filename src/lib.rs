//! Sliding-block levels with proven pars.
