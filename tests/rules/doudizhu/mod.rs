//! Tests of doudizhu.
