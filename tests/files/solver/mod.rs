//! The Fifteen solver and its cached tables.
