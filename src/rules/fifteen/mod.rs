//! Fifteen.
