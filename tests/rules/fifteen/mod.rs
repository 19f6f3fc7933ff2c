//! Tests of fifteen.
