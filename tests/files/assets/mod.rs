//! Tests of the assets.
