//! Tests of sheep.
