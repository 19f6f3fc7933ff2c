//! The Fifteen solver's tables.
